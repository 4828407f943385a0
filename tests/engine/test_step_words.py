import pytest

from tests.engine import toy
from tests.table.fights import example
from turnpost.dice import TRIAL_DICE, WrittenDice
from turnpost.engine.fight import Fight
from turnpost.engine.gauges import AdjustGauge, gauges_of
from turnpost.engine.step_words import read_step_words
from turnpost.engine.steps import take_step
from turnpost.engine.validation import Invalid, validate
from turnpost.files.writing import fields_of
from turnpost.rulesets import load_ruleset

COUNTERS = [
    {"name": "Arrows", "size": 6},
    {"name": "Harm", "size": 8, "kind": "track", "vital": True},
]


def make_fight(game, sheets, house=()):
    rules = load_ruleset(game)
    fight = Fight(rules, validate(rules.house_rules, dict(house)), {})
    for sheet in sheets:
        fight = fight.joined_by(validate(rules.sheet, sheet))
    return fight


def fight_of(game):
    if game == "freeform":
        names = ("Guard 1", "Guard 12", "Salt and Pepper")
        return make_fight(game, [{"name": n, "side": "a"} for n in names], {"counters": COUNTERS})
    if game == "toy":
        return toy.fight_of(toy.ORC)
    return make_fight(game, example(game)["fighters"])


def read(game, line):
    steps = read_step_words(line, fight_of(game))
    return " + ".join(" ".join([s.key, *map(str, fields_of(s).values())]) for s in steps)


@pytest.mark.parametrize(
    ("game", "line", "steps"),
    [
        ("narnia", "Sarge takes 12", "damage Sarge 12"),
        ("narnia", "- the sarge takes 2d6+1 points of damage.", "damage Sarge 2d6+1"),
        ("narnia", "Sarge takes 3 from the fall", "damage from the fall Sarge 3"),
        (
            "narnia",
            "Sarge takes 3 from the fall and is knocked prone",
            "damage from the fall Sarge 3 + add_condition from the fall Sarge prone",
        ),
        ("narnia", "Sarge takes 3 from smoke and fire", "damage from smoke and fire Sarge 3"),
        ("narnia", "Guard surrenders", "add_condition Guard captive True"),
        ("narnia", "Guard and Sarge take 5", "damage Guard 5 + damage Sarge 5"),
        ("narnia", "Wren heals 2d6", "adjust Wren HP 2d6"),
        ("narnia", "Wren regains 1d4+1 sdc", "adjust Wren SDC 1d4+1"),
        ("narnia", "Wren loses 3 SMG", "adjust Wren SMG -3"),
        ("narnia", "Wren's HP is 4", "set Wren 4"),
        ("narnia", "Wren stops bleeding", "set Wren False"),
        ("narnia", "Guard dies", "set Guard dead"),
        (
            "narnia",
            "Wren gets +2 to strike (luck)",
            "add_modifier Wren strike 2 luck",
        ),
        ("narnia", "Wren −1 dodge", "add_modifier Wren dodge -1"),
        ("narnia", "Wren gets +2 to strike for 2 rounds", "add_modifier Wren strike 2 2"),
        ("narnia", "Sarge is disarmed", "disarm Sarge"),
        ("narnia", "Moss guards Wren", "guard Wren Moss"),
        ("narnia", "Guard guards Sarge for 2 rounds", "guard Sarge Guard 2"),
        ("narnia", "Wren takes cover", "cover Wren"),
        ("narnia", "Sarge is knocked down", "add_condition Sarge prone"),
        ("narnia", "Guard flees", "leave Guard"),
        ("narnia", "The party rests for two hours", "rest 2"),
        ("narnia", "aftermath", "aftermath"),
        ("3d6", "Sniper is dead", "add_condition Sniper dead True"),
        ("3d6", "reveal Sniper", "reveal Sniper"),
        ("3d6", "Sniper takes 4 to the left arm", "damage Sniper 4 left arm"),
        ("3d6", "Sniper heals 2d6", "adjust Sniper HT 2d6"),
        ("freeform", "Guard 12 takes 3", "adjust Guard 12 Harm 3"),
        ("freeform", "Guard 1 heals 3", "adjust Guard 1 Harm -3"),
        ("freeform", "Salt and Pepper spends 2 arrows", "adjust Salt and Pepper Arrows -2"),
        ("freeform", "Guard 1 has 2 arrows left", "set Guard 1 Arrows 2"),
        ("freeform", "Guard 1 is stunned for 2 rounds", "add_condition Guard 1 stunned 2"),
        ("freeform", "Guard 1 is no longer stunned", "clear_condition Guard 1 stunned"),
        (
            "freeform",
            "Guard 1 takes 2 and is dazed for a round",
            "adjust Guard 1 Harm 2 + add_condition Guard 1 dazed 1",
        ),
        ("toy", "Orc takes 2", "adjust Orc HP -2"),
        ("toy", "Orc has 1 hp", "set Orc 4"),
    ],
)
def test_a_step_is_read_from_words(game, line, steps):
    assert read(game, line) == steps


@pytest.mark.parametrize(
    "line",
    [
        "Sarge takes",
        "Sarge takes 12 unless he ducks",
        "Sarge takes 12 and sings",
        "Nobody takes 12",
        "Wren gets +2 for 2 rounds",
        "Sarge is stunned for a while",
        "Sarge is stunned for 0 rounds",
        "Sarge is stunned and prone until dawn",
        "Sarge takes " + "1+" * 200,
    ],
)
def test_a_line_is_read_whole_or_refused(line):
    with pytest.raises(Invalid):
        read("narnia", line)


@pytest.mark.parametrize("game", ["narnia", "3d6", "freeform", "toy"])
def test_every_gauge_of_every_game_can_be_moved(game):
    fight = fight_of(game)
    for name, fighter in fight.fighters.items():
        for counter, gauge in gauges_of(fighter, fight).items():
            by = -1 if gauge.value else 1
            step = validate(
                type(read_step_words(f"{name} {by:+} {counter}", fight)[0]),
                {"fighter": name, "counter": counter, "by": by},
            )
            after = take_step(fight, step, TRIAL_DICE).fight
            assert gauges_of(after.fighters[name], after)[counter].value == gauge.value + by


def test_a_gauge_stops_at_its_ends():
    fight = fight_of("narnia")
    for by, value in (("-999", 0), ("+999", fight.fighters["Wren"].sheet.sdc)):
        step = AdjustGauge(fighter="Wren", counter="sdc", by=by)
        fight = take_step(fight, step, WrittenDice({}, TRIAL_DICE)).fight
        assert fight.fighters["Wren"].state.sdc == value


@pytest.mark.parametrize(
    ("line", "left"), [("Ash spends 2 Arrows", 10), ("Ash finds 3 arrows", 15)]
)
def test_gear_is_spent_and_found_in_the_same_words_as_a_counter(line, left):
    ash = {"name": "Ash", "side": "a", "gear": [{"name": "arrows", "count": 12}]}
    fight = make_fight("freeform", [ash])
    (step,) = read_step_words(line, fight)
    after = step.apply(fight, TRIAL_DICE).fight
    assert [item.count for item in after.fighters["Ash"].sheet.gear] == [left]
