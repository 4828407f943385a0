"""The guide's tables list exactly what `turnpost.ruleset` promises, and all of it is there."""

import inspect
import re

import pytest

from tests.plugins.conftest import ROOT
from turnpost import ruleset

GUIDE = (ROOT / "docs" / "write-a-ruleset.md").read_text()
TABLES = GUIDE[GUIDE.index("## Importing sheets") : GUIDE.index("### What stays")]
# In the guide, `draft.note` is a member of `SheetDraft`. Others are named after their class.
CLASS_OF = {
    "draft": "SheetDraft",
    "field": "LabelledValue",
    "formula": "DiceFormula",
    "text": "SheetText",
}
FIRST_RELEASE = """
    EVERYONE GM_ALONE PASS Action Amount Dice DiceText Event Fight Fighter FighterName Gauge
    HouseRules Imported Importer Initiative Invalid Model Name Number Order OrderError Outcome
    OwnRoll Positive Roll Ruleset Ruling Sheet Status Step Tactics Takes Verb Words arithmetic named
    only picks say secret
"""


def listed_in_guide():
    """(name, member, parameters) for each entry in a first column: `fight.route(a, b)` is one."""
    owner = ""
    for cell in re.findall(r"^\| (.*?) \|", TABLES, re.M):
        if heading := re.fullmatch(r"Name|Member of `(\w+)`", cell):
            owner = heading[1] or ""
            continue
        for first, second, parameters in re.findall(r"`(\w+)(?:\.(\w+))?(\(.*?\))?`", cell):
            if owner:
                first, second = owner, first
            elif second and first.islower():
                first = CLASS_OF.get(first, first.capitalize())
            yield first, second, parameters


LISTED = list(listed_in_guide())


def has_member(kind, name):
    is_field = any(name in inspect.get_annotations(base) for base in kind.__mro__)
    return is_field or hasattr(kind, name) or f"self.{name}" in inspect.getsource(kind.__init__)


def test_the_guide_lists_every_name_and_no_other():
    assert {name for name, _, _ in LISTED} == set(ruleset.__all__)


def test_the_guide_lists_every_member_that_a_game_can_override():
    bases = ruleset.Ruleset.__mro__[:2]
    members = {name for base in bases for name in (*vars(base), *inspect.get_annotations(base))}
    promised = {member for name, member, _ in LISTED if name == "Ruleset"}
    assert promised == {name for name in members if not name.startswith("_")}


def test_no_name_of_the_first_release_is_lost():
    assert set(FIRST_RELEASE.split()) <= set(ruleset.__all__)


@pytest.mark.parametrize(("name", "member", "parameters"), LISTED)
def test_what_is_listed_is_there_and_takes_those_parameters(name, member, parameters):
    found = getattr(ruleset, name)
    assert not member or has_member(found, member)
    if parameters:
        signature = inspect.signature(getattr(found, member) if member else found)
        shown = re.findall(r"[\w=]+", parameters)
        by_place = [word for word in ("self", *shown) if not word.endswith("=")]
        by_name = {word[:-1]: None for word in shown if word.endswith("=")}
        signature.bind(*by_place["self" not in signature.parameters :], **by_name)
