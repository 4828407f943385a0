"""Importing for the free-form game. The monsters are invented."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import turnpost
from tests.sheet_import.reading import imported, kept, noted
from tests.table.fights import make_party
from tests.web.test_sheets import send, sheet_of, url

OLDER = """\
Bog Tollman
Medium fey, neutral evil
Armor Class 13 (reed coat)
Hit Points 11 (2d8 + 2)
Speed 30 ft., swim 20 ft.
STR DEX CON INT WIS CHA
15 (+2) 12 (+1) 13 (+1) 7 (−2) 10 (+0) 9 (−1)
Skills Stealth +3
Senses darkvision 60 ft., passive Perception 10
Languages Common, Sylvan
Challenge 1/2 (100 XP) Proficiency Bonus +2
Mud Walker. Bogs never slow the tollman.
Actions
Multiattack. The tollman swings twice.
Punt Pole. Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 5 (1d6 + 2) \
bludgeoning damage plus 2 (1d4) cold damage.
Marsh Gas (Recharge 5–6). Each creature in a 15-foot cone must make a DC 11 Constitution saving \
throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.
Eel Net. Ranged Weapon Attack: +3 to hit, range 5/15 ft., one target. Hit: The target is restrained.
"""
MARKDOWN = """\
___
> ## Bog Tollman
> *Medium fey, neutral evil*
> ___
> - **Armor Class** 13 (reed coat)
> - **Hit Points** 11 (2d8 + 2)
> - **Speed** 30 ft., swim 20 ft.
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:---:|:---:|:---:|:---:|:---:|:---:|
> |15 (+2)|12 (+1)|13 (+1)|7 (-2)|10 (+0)|9 (-1)|
>
> ***Mud Walker.*** Bogs never slow the tollman.
> ### Actions
> ***Punt Pole.*** *Melee Weapon Attack:* +4 to hit, reach 10 ft., one target. *Hit:* 5 (1d6 + 2) \
bludgeoning damage plus 2 (1d4) cold damage.
>
> ***Marsh Gas (Recharge 5-6).*** Each creature within 15 feet must make a DC 11 Constitution \
saving \
throw. On a failed save, it takes 7 (2d6) poison damage. On a success, it takes half as much damage.
"""
NEWER_PDF = """\
Bog Tollman
Medium Fey, Neutral Evil
AC 13 Initiative +1 (11)
HP 11 (2d8 + 2)
Speed 30 ft., Swim 20 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 15 +2 +4 D ex 12 +1 +1 Con 13 +1 +1
Int 7 −2 −2 WIS 10 +0 +0 Cha 9 −1 −1
Gear Reed Coat, Eel Nets (3)
Senses Darkvision 60 ft.; Passive Perception
10
CR 1/2 (XP 100; PB +2)
Traits
Mud Walker. Bogs never slow the toll-
man.
Actions
Punt Pole. Melee Attack Roll: +4, reach 10 ft. Hit: 5
(1d6 + 2) Bludgeoning damage plus 2 (1d4) Cold
damage, plus 3 (1d6) Acid damage if the roll had
Advantage.
Marsh Gas (Recharge 5–6). Constitution Saving
Throw: DC 11, each creature in a 15-foot Cone.
Failure: 7 (2d6) Poison damage. Success: Half damage.
"""
ONE_TO_A_LINE = re.sub(
    r"STR DEX.*\n.*\n",
    "STR\n15 (+2)\nDEX\n12 (+1)\nCON\n13 (+1)\nINT\n7 (-2)\nWIS\n10 (+0)\nCHA\n9 (-1)\n",
    OLDER,
)
WITH_TABS = re.sub(r"(?<=[A-Z]{3}) (?=[A-Z]{3})|(?<=\d\)) (?=\d+ \([+−])", "\t", OLDER)
LAYOUTS = [OLDER, MARKDOWN, NEWER_PDF, ONE_TO_A_LINE, WITH_TABS]
STATS = {"ac": 13, "str": 2, "dex": 1, "con": 1, "int": -2, "wis": 0, "cha": -1}
MOVES = [
    {
        "name": "Punt Pole",
        "roll": "1d20+4",
        "against": "@ac",
        "hit": {"damage": "1d6+2+1d4"},
        "range": 3,
    },
    {
        "name": "Marsh Gas",
        "targets": "many",
        "save": "1d20+@con",
        "against": 11,
        "range": 5,
        "hit": {"damage": "2d6"},
        "miss": {"damage": "half"},
    },
]


def read(text):
    return imported(text, "freeform")


@pytest.mark.parametrize("text", LAYOUTS, ids=range(len(LAYOUTS)))
def test_each_layout_gives_the_same_numbers_and_moves(text):
    [sheet] = read(text).sheets
    assert (sheet["name"], sheet["counters"], sheet["stats"]) == ("Bog Tollman", {"HP": 11}, STATS)
    assert sheet["moves"] == MOVES
    assert sheet["profile"]["Traits"] == {"Mud Walker": "Bogs never slow the tollman."}


@pytest.mark.parametrize(
    ("words", "yards"),
    [
        ("Melee Weapon Attack: +4 to hit, reach 5 ft.", 2),
        ("Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft.", 20),
        ("Ranged Spell Attack: +4 to hit, range 120 ft.", 40),
        ("Melee Weapon Attack: +4 to hit", 0),
        ("Ranged Weapon Attack: +4 to hit", None),
    ],
)
def test_an_attack_keeps_its_farthest_reach_or_range_in_yards(words, yards):
    [sheet] = read(OLDER.replace("Melee Weapon Attack: +4 to hit, reach 10 ft.", words)).sheets
    assert sheet["moves"][0].get("range") == yards


def test_what_cannot_be_a_move_is_in_the_profile():
    result = read(OLDER)
    for words in ("swings twice", "restrained", "reed coat", "STR: 15", "Common, Sylvan", "100 XP"):
        assert words in kept(result)
    assert '"Eel Net" does no damage' in noted(result)
    assert '"Marsh Gas" only does its damage' in noted(result)
    assert 'nothing holds "Marsh Gas" to "Recharge 5-6"' in noted(result)


def test_gear_and_proficient_saves_are_kept():
    [sheet] = read(NEWER_PDF).sheets
    assert sheet["gear"] == ["Reed Coat", {"name": "Eel Nets", "count": 3}]
    assert sheet["profile"]["Abilities"]["STR"] == "15 (save +4)"


@pytest.mark.parametrize(
    "head", ["Torvald\nPlayer: Ann", "Name: Torvald\nPlayer: Ann\nMedium humanoid"]
)
def test_a_player_under_the_name_does_not_hide_it(head):
    block = "Armor Class 15\nHit Points 20\nAxe. +5 to hit. Hit: 7 (1d8+3) slashing damage."
    [sheet] = read(f"{head}\n{block}").sheets
    assert (sheet["name"], sheet["player"]) == ("Torvald", "Ann")


def test_a_home_made_block_may_be_looser():
    block = """Name: Imp
Hit Points: 9
Armor Class: 11
STR 8 (-1), DEX 14 (+2), CON 10 (+0), INT 10 (+0), WIS 8 (-1), CHA 8 (-1)
Sting: Melee Weapon Attack: +4 to hit. Hit: 1 piercing damage.
Claw. +0 to hit. Hit: 1d4+1 slashing.
GM notes: it is the mayor.
"""
    first, second = read(block + block.replace("Imp", "Gnat")).sheets
    assert second == first | {"name": "Gnat"}
    assert (first["name"], first["counters"], first["stats"]["dex"]) == ("Imp", {"HP": 9}, 2)
    moves = [(move["roll"], move["hit"]["damage"]) for move in first["moves"]]
    assert moves == [("1d20+4", "1"), ("1d20", "1d4+1")]
    assert first["profile"]["GM notes (GM only)"] == "it is the mayor."


def test_several_monsters_are_told_apart():
    sheets = read(OLDER + NEWER_PDF.replace("Bog", "Fen") + MARKDOWN).sheets
    assert [sheet["name"] for sheet in sheets] == ["Bog Tollman", "Fen Tollman", "Bog Tollman 2"]
    assert [sheet["moves"] for sheet in sheets] == [MOVES] * 3


@given(st.sampled_from(LAYOUTS), st.data())
def test_a_stray_word_is_kept_wherever_it_is_put(text, data):
    at = data.draw(st.sampled_from([gap.start() for gap in re.finditer(r"\s", text)]))
    changed = f"{text[:at]} zorb {text[at:]}"
    assume(re.search(r"(?s)(Armor Class|AC)\W+13.*(Hit Points|HP)\W+11", changed))
    assert "zorb" in str(read(changed).sheets)


def test_a_roster_gives_counters_stats_moves_and_gear():
    text = (
        "Name,Player,HP,AC,Grit,Bow,Max Slots,Level,Weapon,To hit,Damage,Gear,Motto\n"
        'Ash,Ana,12,14,+2,1d8+1,3,4,axe,5,1d8+3,"rope, 2 potions",Onward'
    )
    assert read(text).sheets[0] == {
        "name": "Ash",
        "side": "party",
        "player": "Ana",
        "profile": {"Level": 4, "Motto": "Onward"},
        "gear": ["rope", {"name": "potions", "count": 2}],
        "moves": [{"name": "axe", "roll": "1d20+5", "against": "@ac", "hit": {"damage": "1d8+3"}}],
        "counters": {"HP": 12, "Slots": 3},
        "stats": {"ac": 14, "Grit": 2, "Bow": "1d8+1"},
    }


def test_a_roster_needs_no_column_that_is_known_but_the_name():
    assert read("Name,Hot,Cold\nAsh,2,-1\nBryn,0,1").sheets[0]["stats"] == {"Hot": 2, "Cold": -1}


@pytest.mark.parametrize("row", ["15,12,13,7,10,9", "+2,+1,+1,-2,0,-1", "2,1,1,-2,0,-1"])
def test_a_rosters_abilities_may_be_scores_or_modifiers(row):
    assert read(f"Name,AC,STR,DEX,CON,INT,WIS,CHA\nAsh,13,{row}").sheets[0]["stats"] == STATS


def test_a_short_block_is_read_too():
    [sheet] = read("Rat\nHP 3, AC 11\nGrit: 1\nAttacks: bite +2 (1d4), squeak").sheets
    assert (sheet["name"], sheet["stats"]) == ("Rat", {"ac": 11, "Grit": 1})
    assert sheet["moves"][0]["hit"] == {"damage": "1d4"}
    assert sheet["profile"] == {"Other attacks": "squeak"}


def test_text_that_is_no_sheet_is_refused():
    with pytest.raises(turnpost.TurnpostError, match="no hit points"):
        read("See you all on Friday")


def test_a_pasted_monster_is_saved_whole_through_the_form(db):
    party = make_party("freeform", fighters=[{"name": "Ash", "side": "crew"}])
    page = send(party.gm, url(party, "paste-sheets"), {"text": OLDER})
    assert send(party.gm, url(party, "correct-sheets"), page=page).status_code == 302
    sheet, [wanted] = sheet_of(party, "Bog Tollman"), read(OLDER).sheets
    assert sheet == type(sheet).model_validate(wanted)
