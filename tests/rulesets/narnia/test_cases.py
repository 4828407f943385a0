from pathlib import Path

import pytest

from tests.rulesets.coverage import manual_of, rules_in_manual, shown_by
from turnpost.rulesets.narnia import Narnia
from turnpost.testing.cases import load_cases

CASES = load_cases(Path(__file__).parent / "cases")
RULES = rules_in_manual("narnia.md", "N")
HOUSE_RULES = list(Narnia.house_rules.model_fields)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_rule_case_holds(case):
    case.check()


def test_every_rule_and_house_rule_has_a_case_and_no_case_shows_another():
    assert shown_by(CASES) == {*RULES, *HOUSE_RULES}


def test_the_manual_leaves_no_number_out():
    assert set(RULES) == {f"N{n}" for n in range(1, 33)} | {f"NR{n}" for n in range(1, 54)}


def test_the_manual_names_every_house_rule_step_and_field():
    manual = manual_of("narnia.md")
    decisions = (*Narnia.steps, *Narnia.rulings)
    steps = [name for step in decisions for name in (step.key, *step.model_fields)]
    names = [*HOUSE_RULES, *steps, *Narnia.sheet.model_fields, *Narnia.modifiable]
    assert [name for name in names if f"`{name}`" not in manual] == []
