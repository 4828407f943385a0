import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sheet_import.reading import imported, noted
from turnpost import TurnpostError


def attack(usage, level, damage):
    return {"usage": usage, "calc": {"level": level, "damage": damage}}


def character(**changes):
    return {
        "version": 5,
        "profile": {"name": "Odile"},
        "attributes": [
            {"attr_id": "st", "calc": {"value": 14}},
            {"attr_id": "ht", "adj": 1, "calc": {"value": 13}},
        ],
        "calc": {"dodge": [9, 8, 7, 6, 5]},
    } | changes


def read(file):
    result = imported(json.dumps(file, indent="\t").encode(), "3d6")
    return result.sheets[0], noted(result)


@pytest.mark.parametrize(("version", "traits"), [(2, "advantages"), (4, "traits"), (5, "traits")])
def test_computed_numbers_are_taken_from_nested_lists(version, traits):
    guns = {"name": "Guns", "specialization": "Pistol", "calc": {"level": 14}}
    sword = {
        "description": "Sabre",
        "equipped": True,
        "weapons": [attack("Swung", 12, "2d cut"), attack("Thrust", 12, "1d+1 imp")],
    }
    lists = {
        "skills": [{"name": "Combat", "children": [guns]}],
        "spells": [{"name": "Spark", "calc": {"level": 11}}],
        "equipment": [{"description": "Belt", "children": [sword]}],
        traits: [
            {"name": "Natural Attacks", "weapons": [attack("Punch", 10, "1d-1 cr")]},
            {"name": "Claws", "disabled": True, "weapons": [attack("Slash", 10, "1d cut")]},
        ],
    }
    sheet, _ = read(character(version=version, **lists))
    assert sheet == {
        "name": "Odile",
        "side": "foes",
        "profile": {
            "Weapons": {"Sabre": "cut", "Sabre (Thrust)": "imp", "Punch": "cr"},
            "Attributes": {"ST": 14},
            "Traits": "Natural Attacks",
        },
        "gear": ["Belt", "Sabre"],
        "ht": 13,
        "dodge": 9,
        "skills": {"Guns (Pistol)": 14, "Spark": 11},
        "weapons": [
            {"name": "Sabre", "skill": 12, "damage": "2d"},
            {"name": "Sabre (Thrust)", "skill": 12, "damage": "1d+1"},
            {"name": "Punch", "skill": 10, "damage": "1d-1", "natural": True},
        ],
    }


@pytest.mark.parametrize(
    ("stored", "damage"),
    [
        ("1d(0.5) pi-", "1d"),
        ("2 burn", "2"),
        ("6dx2(10) cr ex [2d cut]", "6dx2"),
        ("2d+1x3 cr", "(2d+1)x3"),
        ("1d3 tox", "1d3"),
    ],
)
def test_odd_damage_keeps_its_dice(stored, damage):
    sheet, _ = read(character(traits=[{"name": "Ray", "weapons": [attack("", 12, stored)]}]))
    assert sheet["weapons"] == [{"name": "Ray", "skill": 12, "damage": damage}]


@pytest.mark.parametrize(
    ("stated", "yards"),
    [
        ({"reach": "C"}, 0),
        ({"reach": "1-3*"}, 3),
        ({"reach": "C,1"}, 1),
        ({"range": "150/1,850"}, 1850),
        ({"range": "x0.8/x1.5"}, 21),
        ({"range": "x10/x15", "calc": {"level": 12, "damage": "1d", "range": "120/180"}}, 180),
        ({"range": "Special"}, None),
    ],
)
def test_a_weapon_keeps_its_farthest_reach_or_range(stated, yards):
    sheet, _ = read(character(traits=[{"name": "Ray", "weapons": [attack("", 12, "1d") | stated]}]))
    assert sheet["weapons"][0].get("range") == yards


def test_a_sheet_with_no_name_and_odd_weapons_imports_with_notes():
    net = {"description": "Net", "weapons": [attack("", 12, "Special")]}
    axe = {"description": "Axe", "weapons": [{"calc": {"damage": "2d cut"}}]}
    sheet, notes = read(character(profile={}, calc={}, equipment=[net, axe]))
    assert sheet.pop("profile")["Other attacks"] == "Net Special\nAxe 2d cut"
    assert sheet == {"name": "Unnamed", "side": "foes", "gear": ["Net", "Axe"], "ht": 13}
    for words in ("no name", "no Dodge", '"Net", whose damage, "Special"', 'level: "Axe"'):
        assert words in notes


@pytest.mark.parametrize(("body", "dr"), [("body_type", {"all": 3}), ("hit_locations", 3)])
def test_dr_is_the_torsos(body, dr):
    locations = [{"id": "skull", "calc": {"dr": {"all": 7}}}, {"id": "torso", "calc": {"dr": dr}}]
    assert read(character(settings={body: {"locations": locations}}))[0]["dr"] == 3


def test_blanks_in_a_name_are_filled_in():
    skill = {"name": "@Craft@", "replacements": {"Craft": "Smith"}, "calc": {"level": 12}}
    assert read(character(skills=[skill]))[0]["skills"] == {"Smith": 12}


def test_a_hidden_way_to_attack_is_left_out():
    ways = [attack("Butt", 9, "1d cr") | {"hide": True}, attack("Fire", 13, "5d pi")]
    sheet, _ = read(character(equipment=[{"description": "Rifle", "weapons": ways}]))
    assert sheet["weapons"] == [{"name": "Rifle", "skill": 13, "damage": "5d"}]


def test_an_optional_specialization_tells_skills_apart():
    skills = [
        {"name": "Law", "specialization": "Guild", "calc": {"level": 11}} | more
        for more in ({}, {"optional_specialization": "Debts", "calc": {"level": 13}})
    ]
    assert read(character(skills=skills))[0]["skills"] == {
        "Law (Guild)": 11,
        "Law (Guild, Debts)": 13,
    }


def test_traits_notes_and_equipment_are_kept():
    sheet, _ = read(
        character(
            profile={"name": "Odile", "age": "31", "portrait": "AAAA"},
            traits=[{"name": "Acute Hearing", "levels": 2, "local_notes": "left ear"}],
            equipment=[{"description": "Chalk", "quantity": 4}],
            other_equipment=[{"description": "Canoe", "quantity": 1}],
            notes=[{"markdown": "Owes the guild."}],
        )
    )
    assert sheet["gear"] == [{"name": "Chalk", "count": 4}]
    assert sheet["profile"] == {
        "Age": 31,
        "Attributes": {"ST": 14},
        "Traits": "Acute Hearing 2 (left ear)",
        "Notes": "Owes the guild.",
        "Other equipment": "1 Canoe",
    }


def cells(**classes):
    return "\n".join(f'<div class="{kind}">\n{text}</div>' for kind, text in classes.items())


def table(name, *rows):
    body = "".join(f'<div class="entry-parent"></div>{row}' for row in rows)
    return f'<div id="{name}"><div class="header desc">{name}</div>{body}</div>'


def test_the_exported_web_page_is_read_by_its_cells():
    page = f"""<!DOCTYPE html><html><head><style>.portrait {{ {"A" * 300_000} }}</style></head>
        <body>
        <div id="identity">{cells(label="Name", field="Odile")}</div>
        <div id="attributes"><div id="primary-attributes">
          {cells(points="[20]", field=12, label="Strength (ST)")}
          {cells(points="[10]", field=11, label="Health (HT)")}</div></div>
        {table("hit-locations", cells(location="Skull", dr=4), cells(location="Torso", dr=2))}
        <div class="dodge ">9</div><div class="dodge current">8</div>
        {table("melee", cells(desc="Sabre", usage="Swung", level=12, block="No", damage="2d cut"))}
        {table("traits", cells(desc='Duty<div class="item-notes">the guild</div>', points=-5))}
        {table("skills", cells(desc="Stealth", level=13, rsl="DX+1"))}
        {table("equipment", cells(quantity=4, desc="Chalk"))}</body></html>"""
    assert imported(page, "3d6").sheets[0] == {
        "name": "Odile",
        "side": "foes",
        "profile": {
            "Attributes": {"ST": 12},
            "Traits": "Duty (the guild)",
            "Weapons": {"Sabre": "cut, Swung"},
        },
        "gear": [{"name": "Chalk", "count": 4}],
        "ht": 11,
        "dodge": 8,
        "dr": 2,
        "skills": {"Stealth": 13},
        "weapons": [{"name": "Sabre", "skill": 12, "damage": "2d"}],
    }


def test_format_1_gives_what_it_stores_and_says_what_is_missing():
    file = {"version": 1, "profile": {"name": "Eel"}, "HT": 11, "skills": [{"name": "Swimming"}]}
    sheet, notes = read(file)
    assert sheet == {
        "name": "Eel",
        "side": "foes",
        "profile": {"Other skills": "Swimming"},
        "ht": 11,
    }
    for words in ("format 1", "no Dodge", '"Swimming"'):
        assert words in notes


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ('{"version": 5,\n"profile": {', "3d6", "cut short at line 2"),
        ('{"version": 5, "rows": []}', "3d6", "not a GCS character"),
        ('{"a":' * 100_000, "3d6", "too deep"),
        ('<?xml version="1.0"?><character/>', "3d6", "old versions of GCS"),
        (json.dumps(character()), "narnia", "choose the rules"),
    ],
    ids=range(5),
)
def test_other_files_are_refused_with_the_cause(text, rules, cause):
    with pytest.raises(TurnpostError, match=cause):
        imported(text, rules)


KEYS = st.sampled_from(["name", "children", "weapons", "calc", "level", "damage", "usage", "dodge"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(st.sampled_from(["profile", "calc", "skills", "equipment", "settings", "version"]), JUNK)
def test_junk_elsewhere_in_a_file_does_not_cost_the_character(key, junk):
    assert read(character(**{key: junk}))[0]["ht"] == 13


@pytest.mark.parametrize("posted", ["```json\n%s\n```\n", "[code]%s[/code]", "// Odile\n%s"])
def test_a_file_may_be_pasted_with_its_code_block(posted):
    assert imported(posted % json.dumps(character()), "3d6").sheets[0]["ht"] == 13
