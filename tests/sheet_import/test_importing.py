import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sheet_import.reading import CASES, RULES, imported, noted
from turnpost import TurnpostError
from turnpost.engine.fight import FIGHTER_LIMIT
from turnpost.engine.models import NAME_LIMIT
from turnpost.rulesets import load_ruleset
from turnpost.sheet_import.importing import FILE_LIMIT, LINE_LIMIT, TEXT_LIMIT

WORDS = sorted({word for case in CASES for word in re.findall(r"\S+", case["text"])})
PIECES = st.sampled_from(WORDS) | st.sampled_from('\n\n\n   \t,;|:()[]"0²٣İſ') | st.text(max_size=3)


def gives_valid_sheets_or_a_message(data, rules):
    try:
        sheets = imported(data, rules).sheets
    except TurnpostError as error:
        return bool(str(error))
    names = {load_ruleset(rules).sheet.model_validate(sheet).name.casefold() for sheet in sheets}
    return len(names) == len(sheets) > 0


@given(st.sampled_from(RULES), st.binary() | st.text())
def test_no_bytes_or_text_crash_a_reader(rules, data):
    assert gives_valid_sheets_or_a_message(data, rules)


@given(
    st.sampled_from(RULES), st.sampled_from(["", "HP 9\nHT 9\n", "Name,HP,HT\n"]), st.lists(PIECES)
)
def test_no_jumble_of_a_sheets_words_crashes_a_reader(rules, start, pieces):
    assert gives_valid_sheets_or_a_message(start + " ".join(pieces), rules)


@given(st.sampled_from(CASES), st.integers(0, 400), st.integers(0, 20), PIECES)
def test_no_slip_in_a_stat_block_crashes_a_reader(case, at, length, piece):
    text = case["text"][:at] + piece + case["text"][at + length :]
    assert gives_valid_sheets_or_a_message(text, case["rules"])


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"PK\x03\x04\x14\0", "Save a spreadsheet as CSV"),
        (b"%PDF-1.7", "Copy the sheet's text"),
        (b"\x89PNG\r\n", "cannot read pictures"),
        (b" \n", "nothing to import"),
    ],
)
def test_other_files_get_advice(data, advice):
    with pytest.raises(TurnpostError, match=advice):
        imported(data)


def test_input_past_a_limit_is_refused():
    crowd = "Name,HP\n" + "Rat,3\n" * FIGHTER_LIMIT
    assert len(imported(crowd).sheets) == FIGHTER_LIMIT
    for data, limit in [
        (crowd + "Rat,3", "more than 200 fighters"),
        ("a" * (TEXT_LIMIT + 1), "200,000 characters"),
        ("a\n" * (LINE_LIMIT + 1), "10,000 lines"),
        (b"a" * (FILE_LIMIT + 1), "10 MB"),
    ]:
        with pytest.raises(TurnpostError, match=limit):
            imported(data)


def test_long_names_are_cut_and_still_told_apart():
    result = imported(f"Name,HP\n{'a' * 80},3\n{'A' * 90},4")
    names = [sheet["name"] for sheet in result.sheets]
    assert names == ["a" * NAME_LIMIT, "A" * (NAME_LIMIT - 2) + " 2"]
    assert noted(result).count("renamed") == 2
