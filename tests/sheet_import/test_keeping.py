"""Importing keeps everything."""

import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.sheet_import.reading import CASES, imported, noted
from turnpost import TurnpostError
from turnpost.sheet_import.phrases import SheetText

WHOLE = Path(__file__).with_name("whole-sheets.txt").read_text("utf-8")
# A word put inside a tag, a template or a style sheet is markup, and no part of the sheet.
PLAIN = [case for case in CASES if "expect" in case and not re.search(r"[{<]", case["text"])]
ROSTER = "Name, HP, HT, Skills, Weapon, Damage, Gear, Motto\n"
ROSTER += "Wren , 14, 12, Prowl 40% , axe , 1d6 , rope , on "
TEXTS = [(case["text"], case["rules"]) for case in PLAIN]
TEXTS += [(WHOLE, "narnia"), (ROSTER, "narnia"), (ROSTER, "3d6")]


def words_of(text):
    return set(re.findall(r"[^\W_]+", str(text).lower()))


def test_every_word_of_a_whole_sheet_is_on_it_or_was_understood():
    understood = (
        "b s d c hit points spd xp attacks per melee payload rounds round clip speedloaders bursts "
        "equipment coma fall a r x2 and with"
    )
    assert words_of(WHOLE) - words_of(imported(WHOLE).sheets) <= words_of(understood)


@given(st.sampled_from(TEXTS), st.data())
def test_a_word_that_is_no_label_ends_up_on_a_sheet_wherever_it_is_put(sample, data):
    text, rules = sample
    at = data.draw(st.sampled_from([gap.start() for gap in re.finditer(r"(?<=\s)\S|$", text)]))
    try:
        result = imported(f"{text[:at]} zorb {text[at:]}", rules)
    except TurnpostError:
        assume(False)
    assume("Not imported" not in noted(result))
    assert "zorb" in str(result.sheets)


def test_whole_sheets_have_their_profiles_and_gear():
    result = imported(WHOLE)
    brisket, vesper, juniper = result.sheets
    assert brisket["profile"]["Attributes"]["P.S."] == 24
    assert brisket["profile"]["Other skills"] == "Boxing, Wrestling, Body Building"
    assert brisket["gear"][1] == "50 ft rope"
    assert {"name": "fragmentation grenades", "count": 3} in brisket["gear"]
    assert brisket["weapons"][-1]["spends"] == "fragmentation grenades"
    assert vesper["profile"]["Psionics"].endswith("Telepathic Transmission, See Aura")
    assert juniper["nickname"] == "June"
    numbers = [(s["profile"]["Experience"], s["profile"]["Money"]) for s in result.sheets]
    assert numbers == [("4,350 / 8,001", "$212"), ("4,100", "$40"), ("2,900", "$1,150")]
    assert "not used" not in noted(result).lower()


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("12 shotgun shells", "shotgun shells", 12),
        ("2x flare", "flare", 2),
        ("walkie-talkie x2", "walkie-talkie", 2),
        ("torches (3)", "torches", 3),
        ("50 ft rope", "50 ft rope", None),
        ("12 gauge shotgun", "12 gauge shotgun", None),
        ("Glock 17", "Glock 17", None),
    ],
)
def test_a_count_is_told_from_a_measure(text, name, count):
    assert SheetText(text).split_count() == (name, count)


def test_more_labels_and_gear_than_a_sheet_holds_are_still_kept():
    labels = "".join(f"Fact {n}: item{n}\n" for n in range(600))
    gear = ", ".join(f"thing{n}" for n in range(400))
    sheet = imported(f"Name: A\nHP: 9\n{labels}Gear: {gear}").sheets[0]
    assert {"item599", "thing399"} <= words_of(sheet)


def test_more_text_than_a_profile_holds_is_refused():
    with pytest.raises(TurnpostError, match="50,000 characters"):
        imported("Name: A\nHP: 9\nHistory: " + "long " * 11_000)
