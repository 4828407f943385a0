from pathlib import Path

import pytest

from tests.rulesets.coverage import carried_by_tests, manual_of, rules_in_manual, shown_by
from turnpost.rulesets.three_d6 import ThreeD6
from turnpost.testing.cases import load_cases

CASES = load_cases(Path(__file__).parent / "cases")
RULES = rules_in_manual("3d6.md", "M")
HOUSE_RULES = list(ThreeD6.house_rules.model_fields)
# No fight file can show these.
ABOUT_MAIL = ["M5", "M10", "M11", "MR10", "MR11"]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_rule_case_holds(case):
    case.check()


def test_every_rule_of_a_fight_and_every_house_rule_has_a_case_and_no_case_shows_another():
    assert shown_by(CASES) == {*RULES, *HOUSE_RULES} - {*ABOUT_MAIL}


@pytest.mark.parametrize("rule", ABOUT_MAIL)
def test_every_rule_about_mail_has_a_test_that_carries_its_number(rule):
    assert rule in carried_by_tests("mail", "table")


def test_the_manual_leaves_no_number_out():
    assert set(RULES) == {f"M{n}" for n in range(1, 20)} | {f"MR{n}" for n in range(1, 34)}


def test_the_manual_names_every_house_rule_step_and_field():
    manual = manual_of("3d6.md")
    steps = [name for step in ThreeD6.steps for name in (step.key, *step.model_fields)]
    names = [*HOUSE_RULES, *steps, *ThreeD6.sheet.model_fields]
    assert [name for name in names if f"`{name}`" not in manual] == []
