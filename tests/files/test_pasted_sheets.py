"""A fight file's own sheets, pasted where stat blocks are."""

from pathlib import Path

import pytest

from tests.sheet_import.reading import CASES, imported, noted
from turnpost import TurnpostError
from turnpost.files.parsing import load_yaml
from turnpost.files.pasted_sheets import read_sheets
from turnpost.files.yaml_writer import dump_yaml
from turnpost.rulesets import load_ruleset
from turnpost.sheet_import.importing import import_sheets

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.yaml"))
LIST = """\
  - name: Wren
    side: mutants
    hp: 9  # when rested
    weapons:
      - {name: SMG, kind: firearm, damage: 2d6}
  - {name: No, side: law, hp: 12}
"""
SMG = {"name": "SMG", "kind": "firearm", "damage": "2d6"}
WREN = {"name": "Wren", "side": "mutants", "hp": 9, "weapons": [SMG]}
NO = {"name": "No", "side": "law", "hp": 12}


def as_models(sheets, rules):
    return [load_ruleset(rules).sheet.model_validate(sheet) for sheet in sheets]


@pytest.mark.parametrize(
    "text",
    [
        f"fighters:\n{LIST}",
        f"# The party\n---\nfighters:  # all of them\n  # Ben's\n{LIST}",
        LIST,
        LIST.strip(),
        LIST.replace("  ", "\xa0 "),
        f"```yaml\n{LIST}```",
        f"[code]{LIST}[/code]",
        LIST.replace("\n", "\r\n").encode("utf-16"),
        '{"fighters": [{"name": "Wren", "side": "mutants", "hp": 9, "weapons": [{"name": "SMG", '
        '"kind": "firearm", "damage": "2d6"}]}, {"name": "No", "side": "law", "hp": 12}]}',
    ],
)
def test_a_list_is_read_however_it_was_copied(text):
    result = imported(text)
    assert (result.sheets, result.notes) == ([WREN, NO], [])


@pytest.mark.parametrize("text", [dump_yaml(WREN), LIST[4:].rpartition("  - ")[0]])
def test_one_sheet_is_read(text):
    assert imported(text).sheets == [WREN]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_a_whole_fight_file_gives_its_fighters(path):
    file = load_yaml(path.read_text("utf-8"))
    rules, result = file["rules"], imported(path.read_bytes(), file["rules"])
    assert as_models(result.sheets, rules) == as_models(file["fighters"], rules)
    assert noted(result).startswith("Only the fighters were read")


def test_what_import_prints_is_read_back():
    for case in (case for case in CASES if "refused" not in case):
        sheets = imported(case["text"], case["rules"]).sheets
        again = imported(dump_yaml({"fighters": sheets}), case["rules"]).sheets
        assert as_models(again, case["rules"]) == as_models(sheets, case["rules"])


def test_a_missing_side_is_given():
    result = read_sheets("- {name: Wren, hp: 9}", load_ruleset("narnia"), side="crew")
    assert result.sheets == [{"name": "Wren", "side": "crew", "hp": 9}]
    assert 'assumed "crew"' in noted(result)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LIST.replace("hp: 9", "hp: lots"), r'^Line 3 \(Wren\): "hp" should be a whole number'),
        (f"```\n{LIST}```".replace("kind", "knid"), r'^Line 6 \(Wren\): .*Did you mean "kind"'),
        (LIST.replace("2d6}", "2d6"), "^Line 5: This is not valid YAML"),
        ("- name: Wren\n  side: us\n  hpp: 9", r"^Line 3 \(Wren\)"),
        ("fighters:\n- name: Wren\n  hp: 9\n- Moss", r"^Line 4 \(fighter 2\)"),
    ],
)
def test_a_mistake_gives_its_line(text, message):
    with pytest.raises(TurnpostError, match=message):
        imported(text)


@pytest.mark.parametrize(
    "text",
    [
        "name: Thug (25 points)\nhp: 9",
        "name: Wren\nside: us\nhp: 9/16\nweapons: knife 1d6",
        "name: Wren\nside: us\nhp: 9\nweapons:\n- knife 1d6\nskills:\n- Prowl 40%",
        "- name: Wren\n- side: us\n- hp: 9",
        "name: Wren\nhp: 9\n\nname: Moss\nhp: 12",
        "Name: Wren\nHP: 9\nweapons:\n  - name: Uzi\n    damage: 2d6",
        "{{Infobox\n| name = Wren\n| hp = 9\n}}",
    ],
)
def test_a_stat_block_that_looks_like_yaml_is_a_stat_block(text):
    assert imported(text) == import_sheets(text, load_ruleset("narnia"))
