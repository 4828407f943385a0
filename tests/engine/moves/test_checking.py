import pytest

import turnpost
from tests.engine.moves.fights import start, written
from tests.engine.toy import dice_of
from turnpost.engine.saving import load_fight, save_fight
from turnpost.engine.steps import play_step, read_step
from turnpost.engine.validation import Invalid
from turnpost.errors import TurnpostError


def step(fight, key, value):
    return play_step(fight, read_step(fight.rules, key, value), dice_of())[0]


@pytest.mark.parametrize(
    ("move", "message", "field"),
    [
        ({"roll": "1d20+@mihgt", "against": 10}, 'Did you mean "might"?', "roll"),
        ({"save": "1d20+@luck", "against": 10}, 'no stat "luck"', "save"),
        ({"spends": {"Slot": 1}}, 'Did you mean "Slots"?', "spends"),
        ({"hit": {"adjust": {"Mana": 1}}}, 'no counter or gear "Mana"', "adjust"),
        ({"hit": {"condition": "hled"}}, 'Did you mean "held"?', "condition"),
        ({"hit": {"damage": "6/@might"}}, "divides by a stat", "damage"),
        ({"hit": {"damage": "6/(1d2-1)"}}, "divide by zero", "damage"),
        ({"roll": "d20 + might", "against": 10}, 'its name: "d20 + @might"', "roll"),
        ({"roll": "1d20", "against": "ac"}, 'its name: "@ac"', "against"),
        ({"hit": {"damage": "1d6+dex+@might"}}, 'its name: "1d6+@dex+@might"', "damage"),
        ({"hit": {"damage": "1d6+"}}, "a number or dice should come here", "damage"),
        ({"hit": {"damage": "6/0"}}, "zero", "damage"),
        ({"roll": "1d20", "against": "1d6"}, "has dice", "against"),
        ({"hit": {"damage": "__import__('os')"}}, '"damage"', "damage"),
        ({"attack": "ranged", "hit": {"damage": 1}}, "no attack that a move can use", "attack"),
        ({"roll": "1d20"}, '"against"', 0),
        ({"hit": {"damage": "half"}}, "worked out from the hit's damage", 0),
        ({"roll": "2d6", "bands": [{"against": 7}, {"against": 10}]}, "best one first", 0),
    ],
)
def test_a_faulty_move_is_refused_with_its_field_and_what_would_work(move, message, field):
    changes = {"moves": [{"name": "trick", **move}]}
    with pytest.raises(Invalid) as refusal:
        step(start(), "sheet", {"fighter": "Torvald", "changes": changes})
    assert message in str(refusal.value)
    assert refusal.value.path[-1] == field


def test_a_file_s_faulty_move_is_refused_before_any_round():
    file = written()
    file["fighters"][1]["moves"][0]["roll"] = "1d20+@brawn"
    with pytest.raises(TurnpostError, match='"axe", under "roll": There is no stat "brawn"'):
        turnpost.play(file)


def test_a_move_with_a_pool_of_no_dice_rolls_only_its_bonus():
    file = written()
    file["fighters"][1]["moves"][0]["roll"] = "@{dex}d6kh1+3"
    file["steps"] = [{"orders": {"Torvald": "use axe on Chief"}}]
    assert "Torvald uses axe on Chief: 0 (no dice) + 3 = 3." in str(turnpost.play(file).as_dict())


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        (
            "sheet",
            {"fighter": "Torvald", "changes": {"stats": {"might": None}}},
            '"axe" uses the stat "might"',
        ),
        ("house_rules", {"stats": {"ac": 10, "dex": 0}}, 'Ilse\'s move "bind" uses the stat "wis"'),
        ("house_rules", {"conditions": []}, 'uses the condition "held"'),
    ],
)
def test_removing_what_a_move_uses_says_so(key, value, message):
    with pytest.raises(Invalid, match=message):
        step(start(), key, value)


def test_moves_follow_what_the_house_rules_rename():
    changes = {
        "counters": [{"name": "HP", "size": 10, "vital": True}, {"name": "Mana"}],
        "stats": {"ac": 10, "dex": 0, "Iron Will": 0},
        "conditions": [{"name": "bound", "out": True}],
    }
    renames = {
        "counters": {"Slots": "Mana"},
        "stats": {"wis": "Iron Will"},
        "conditions": {"held": "bound"},
    }
    fight = step(start(), "house_rules", {"changes": changes, "renames": renames})
    bind = fight.fighters["Ilse"].sheet.moves[1]
    assert (bind.spends, bind.save, bind.hit.condition) == ({"Mana": 1}, "1d20+@Iron_Will", "bound")


@pytest.mark.parametrize("rules", ["freeform", "narnia", "3d6"])
def test_a_fight_with_moves_is_saved_whole(rules):
    fight = start(rules)
    assert load_fight(fight.rules, save_fight(fight)) == fight
