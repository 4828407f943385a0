"""Places in a fight file: reading them, refusing bad ones by line, and writing them back."""

import pytest

import turnpost
from tests.files.fights import played, posts
from tests.files.test_bad_files import refusal
from turnpost.engine.places import Position
from turnpost.files.writing import write_fight_file

DOCKS = """\
rules: narnia
seed: docks
places:
  - {name: dock, near: {yard: 400}}
  - name: yard
    near:
      007: 100
    cover: true
  - {name: 007, exit: true, pin: [1, 0.5]}
  - {name: cellar, near: {yard: 5}, hidden: true}
fighters:
  - {name: Wren, player: Ana, side: mutants, hp: 50}
  - {name: Sarge, side: guards, hp: 50, at: cellar}
steps:
"""


def test_a_file_gives_places_and_positions_and_can_expect_them():
    steps = (
        "  - move_to: {fighter: Wren, place: 007}\nexpect: {Wren: {at: '007'}, Sarge: {at: yard}}"
    )
    result = played(DOCKS + steps)
    assert result.fight.places.ways() == [
        ("dock", "yard", 400),
        ("yard", "007", 100),
        ("yard", "cellar", 5),
    ]
    [difference] = result.differences
    assert "Sarge" in difference
    assert "cellar" in difference


def test_the_opening_post_says_who_is_where_and_keeps_a_hidden_place_secret():
    assert "Dock" in posts(DOCKS)
    assert "cellar" in posts(DOCKS, "gm").lower()
    assert "cellar" not in (posts(DOCKS) + str(played(DOCKS).as_dict("Wren"))).lower()


@pytest.mark.parametrize(
    ("old", "new", "where", "words"),
    [
        ("007: 100", "008: 100", "line 7", 'leads nowhere. There is no place "008". Use "dock", '),
        (
            ", near: {yard: 5}",
            "",
            "line 10",
            '"cellar" cannot be reached. It needs a way to "dock"',
        ),
        ("name: cellar", "name: Yard", "line 10", "Two places are called"),
        ("007: 100", "007: far", "line 7 (place 2)", "whole number"),
        ("007: 100", "007: -1", "line 7 (place 2)", "at least 1"),
        ("cover: true", "cuver: true", "line 8 (place 2)", 'Did you mean "cover"?'),
        ("cover: true", "cover: 21", "line 8 (place 2)", "at most 20"),
        ("[1, 0.5]", "[50, 50]", "line 9 (place 3)", "at most 1"),
        ("[1, 0.5]", "[1]", "line 9 (place 3)", "two numbers"),
        ("name: cellar", f"name: {'c' * 61}", "line 10 (place 4)", "at most 60"),
        ("near: {yard: 400}", "near: [yard]", "line 4 (place 1)", "{yard: 40}"),
        ("at: cellar", "at: loft", "line 13 (Sarge)", 'Use "dock", "yard", "007" or "cellar".'),
        ("steps:", "steps:\n  - reveal_place: loft", "line 15 (step 1)", 'no place "loft". Use'),
    ],
)
def test_a_bad_place_is_refused_by_its_line(old, new, where, words):
    message = refusal(DOCKS.replace(old, new))
    assert message.startswith(f"duel.yaml, {where}: ")
    assert words in message


def test_the_fifty_first_place_is_refused():
    more = "".join(f"  - {{name: p{n}, near: {{dock: 1}}}}\n" for n in range(47))
    message = refusal(DOCKS.replace("fighters:", more + "fighters:"))
    assert message == "duel.yaml, line 57: A fight holds at most 50 places."


def test_a_written_file_needs_resume_only_for_somebody_on_a_way():
    fight = played(DOCKS).fight
    text = write_fight_file(fight, [])
    assert "resume" not in text
    assert played(text).fight == fight
    fight = fight.with_fighters([fight.advance(fight.fighters["Wren"], "yard", 30)])
    text = write_fight_file(fight, [])
    assert played(text).fight.fighters["Wren"].position == Position("dock", "yard", 30)
    assert "no longer fits" in refusal(text.replace("400", "20"))


def test_where_the_gm_puts_people_between_fights_is_not_in_the_players_json():
    places = [{"name": "dock", "near": {"ambush": 30}}, {"name": "ambush"}]
    fighters = [{"name": "Ash", "player": "Ana", "side": "a"}, {"name": "Orc", "side": "b"}]
    steps = ["end", {"move_to": {"fighter": "Orc", "place": "ambush"}}]
    file = {"rules": "freeform", "places": places, "fighters": fighters, "steps": steps}
    played = turnpost.play(file)
    assert "at" not in played.as_dict("Ash")["fighters"]["Orc"]
    assert played.as_dict("gm")["fighters"]["Orc"]["at"] == "ambush"
