"""Fights with places: what must hold on any map, what stays secret, and the suggested orders."""

import json
import random
import re
from contextlib import suppress
from itertools import pairwise, product

import pytest
from hypothesis import given

import turnpost
from tests.rulesets.narnia.fights import (
    BOW,
    MAUL,
    MOSS,
    SARGE,
    SEEDS,
    SNIPER,
    WREN,
    after,
    any_action,
    random_fight,
)
from turnpost.dice import RecordedDice, SeededDice
from turnpost.engine.fight import Fight
from turnpost.engine.initiative import roll_initiative
from turnpost.engine.orders import Action, Order, OrderError
from turnpost.engine.places import Place, link_places
from turnpost.engine.round import RoundInput, play_round, read_order, resolve_round
from turnpost.engine.saving import load_fight, save_fight
from turnpost.engine.secrets import GM, PUBLIC
from turnpost.forecast.chances import chances_of
from turnpost.forecast.report import findings_of, sections
from turnpost.forecast.scenario import Scenario
from turnpost.forecast.simulator import play_fights
from turnpost.rulesets import load_ruleset
from turnpost.rulesets.narnia.actions import yards_run
from turnpost.rulesets.narnia.tactics import TEMPERAMENTS, NarniaTactics

RULES = load_ruleset("narnia")
"""As the product loads it, with the engine's checks of moves."""

DOCKS = [
    {"name": "dock", "near": {"yard": 40, "crates": 20}},
    {"name": "crates", "cover": 4},
    {"name": "yard", "near": {"street": 100}},
    {"name": "street", "exit": True},
]
BRUTE = {"name": "Brute", "side": "foes", "hp": 20, "weapons": [MAUL]}
MOVES = [
    {"name": "grenade", "targets": "many", "range": 30, "attack": "ranged", "hit": {"damage": 9}},
    {"name": "zap", "range": 40, "hit": {"damage": 4}},
    {"name": "mend", "targets": "many", "range": 0, "hit": {"heal": 2}},
]


def on_the_docks(*sheets):
    fight = Fight(RULES, RULES.house_rules(), {}).with_places(
        link_places(Place(**place) for place in DOCKS)
    )
    for sheet in sheets:
        fight = fight.joined_by(RULES.sheet(**sheet))
    return fight


def suggested(fight, name):
    return RULES.write_order(RULES.suggest(fight.fighters[name], fight))


# On any map


def on_a_random_map(seed):
    rng, base = random.Random(f"map {seed}"), random_fight(seed)
    names = [f"zone{letter}" for letter in "ABCDE"[: rng.randint(1, 5)]]
    places = (
        Place(
            name=name,
            near={n: rng.randint(1, 90) for n in rng.sample(names[:count], min(count, 2))},
            cover=rng.choice([0, 0, 4]),
            exit=rng.random() < 0.3,
            hidden=count > 0 and rng.random() < 0.25,
        )
        for count, name in enumerate(names)
    )
    fight = Fight(RULES, base.house, {}).with_places(link_places(places))
    for fighter in base.fighters.values():
        sheet = fighter.sheet.model_dump(exclude_defaults=True)
        for weapon in sheet.get("weapons", ()):
            weapon["range"] = rng.choice([None, None, 2, 60])
        sheet |= {"at": rng.choice(names), "speed": rng.choice([0, 4, 10, 10, 23])}
        sheet["moves"] = rng.sample(MOVES, rng.choice([0, 0, 2]))
        fight = fight.joined_by(RULES.sheet(**sheet))
    return fight


def any_move_or_action(fight, fighter, rng):
    others = tuple(rng.sample(list(fight.fighters), 2))
    return rng.choice(
        [
            *(any_action(fight, fighter, rng) for _ in range(4)),
            Action("run", place=rng.choice(list(fight.places))),
            Action("run", others[:1]),
            Action("use", others[: rng.randint(1, 2)], move=rng.choice(MOVES)["name"]),
        ]
    )


def any_order(fight, name, rng):
    fighter, order = fight.fighters[name], Order()
    for _ in range(rng.randint(0, 14)):
        action = any_move_or_action(fight, fighter, rng)
        with suppress(OrderError):
            order = read_order(fight, name, RULES.write_order(Order((*order.actions, action))))
    return order


def rounds(seed, count=4):
    fight, rng = on_a_random_map(seed), random.Random(seed)
    for number in range(count):
        up = [name for name, fighter in fight.fighters.items() if RULES.is_up(fighter)]
        orders = {name: any_order(fight, name, rng) for name in up}
        dice = RecordedDice(SeededDice(str(seed), str(number)))
        before, (fight, report) = fight, play_round(fight, RoundInput(orders), dice)
        yield before, fight, orders, report, dice.rolls


@given(SEEDS)
def test_nobody_outruns_their_speed_and_an_action_out_of_reach_rolls_nothing(seed):
    for before, fight, orders, report, rolls in rounds(seed):
        for name, fighter in fight.fighters.items():
            actions = orders.get(name, Order()).actions
            runs = sum(action.verb in ("run", "chase whoever flees") for action in actions)
            moved = fight.places.distance(before.fighters[name].position, fighter.position)
            assert moved <= runs * yards_run(fighter.sheet)
            assert not fighter.has_escaped or fight.place_of(fighter).exit
        for event in report.view(GM).events:
            if "Nothing is rolled or spent." in event.details:
                key = f"{event.actor}/{event.facts['action']}/"
                assert not any(rolled.startswith(key) for rolled in rolls)
        assert load_fight(RULES, json.loads(json.dumps(save_fight(fight)))) == fight


@given(SEEDS)
def test_initiative_has_no_say_in_where_anyone_ends(seed):
    for before, fight, orders, _, _ in rounds(seed, 2):
        again, _ = play_round(before, RoundInput(orders), SeededDice("other", "dice"))
        assert [f.position for f in again.fighters.values()] == [
            f.position for f in fight.fighters.values()
        ]


@given(SEEDS)
def test_a_checked_order_is_never_out_of_reach_if_nobody_else_moves(seed):
    for before, _, orders, _, _ in rounds(seed, 2):
        for name, order in orders.items():
            assert RULES.check_order(order, before.fighters[name], before) == order
            _, report = play_round(before, RoundInput({name: order}), SeededDice("alone", ""))
            lines = [line for event in report.view(GM).events for line in event.details]
            assert "Nothing is rolled or spent." not in lines


@given(SEEDS)
def test_the_order_that_a_refusal_offers_is_accepted(seed):
    fight, rng = on_a_random_map(seed), random.Random(seed)
    for fighter, _ in product(fight.fighters.values(), range(15)):
        try:
            RULES.check_order(Order((any_move_or_action(fight, fighter, rng),)), fighter, fight)
        except OrderError as error:
            for offered in re.findall(r'[Ww]rite "(run to(?:ward)? [^"]+)"', str(error)):
                assert read_order(fight, fighter.name, offered).actions


@given(SEEDS)
def test_the_public_reads_no_hidden_name(seed):
    for before, _, _, report, _ in rounds(seed):
        hidden = [*before.places.hidden, *(n for n, f in before.fighters.items() if f.sheet.hidden)]
        seen = repr([event.as_dict() for event in report.view(PUBLIC).events])
        assert [name for name in hidden if name in seen] == []


@given(SEEDS)
def test_every_temperament_gives_legal_orders_and_makes_for_nothing_hidden(seed):
    fight, rng = on_a_random_map(seed), random.Random(seed)
    tactics = NarniaTactics({side: rng.choice(list(TEMPERAMENTS)) for side in ("crew", "foes")})
    for number in range(8):
        dice = SeededDice(str(seed), str(number))
        fight = roll_initiative(fight, dice)
        orders = tactics.orders(fight)
        for name, order in orders.items():
            assert RULES.check_order(order, fight.fighters[name], fight) == order
            named = {target for action in order.actions for target in action.targets} - {name}
            assert not any(fight.fighters[target].sheet.hidden for target in named)
            assert fight.places.hidden.isdisjoint(action.place for action in order.actions)
        fight = resolve_round(fight, orders, dice).fight
    assert not any(f.state.needs_aid for f in after(fight, "aftermath").fighters.values())


def test_a_chain_of_two_hundred_followers_keeps_together():
    names = [f"Goose {number}" for number in range(200)]
    fight = on_the_docks(*({**BRUTE, "name": name} for name in names))
    orders = {name: Order((Action("run", (ahead,)),)) for name, ahead in pairwise(names)}
    orders[names[-1]] = Order((Action("run", place="yard"),))
    fight, _ = play_round(fight, RoundInput(orders), SeededDice("geese", ""))
    assert {fighter.position.at for fighter in fight.fighters.values()} == {"yard"}


# Secrets


def seen(places, fighters, orders, viewer):
    steps = [{"orders": orders}, {"orders": {}}, "aftermath"]
    file = {"rules": "narnia", "seed": "s", "places": places, "fighters": fighters, "steps": steps}
    played = turnpost.play(file)
    return [(p.oog, p.ig) for p in played.posts(viewer, "all")], played.as_dict(viewer)


@pytest.mark.parametrize("viewer", ["public", "Wren"])
@pytest.mark.parametrize(
    "lurking",
    [
        "run to street x7",
        "run toward Wren x7",
        "run to cellar; attack Moss rolled 2",
        "chase whoever flees x2",
    ],
)
def test_a_hidden_runner_and_a_hidden_place_leave_no_trace(viewer, lurking):
    fighters = [WREN, MOSS, {**BRUTE, "at": "yard"}, {**SARGE, "speed": 7}]
    orders = {
        "Wren": "run toward Brute; attack Brute with maul",
        "Brute": "run toward Wren; attack Wren",
        "Moss": "chase whoever flees x2",
        "Sarge": "dodge; run to crates",
    }
    cellar = {"name": "cellar", "near": {"crates": 5}, "hidden": True}
    lurker = {**SNIPER, "actions": 7, "speed": 30}
    assert seen(DOCKS, fighters, orders, viewer) == seen(
        [*DOCKS, cellar], [lurker, *fighters], orders | {"Sniper": lurking}, viewer
    )


def test_a_run_into_a_hidden_place_tells_nothing_of_its_distance_or_cover():
    def into(cellar):
        places = [*DOCKS, {"hidden": True, **cellar}]
        posts, data = seen(places, [WREN, BRUTE], {"Brute": f"run to {cellar['name']}"}, "Wren")
        return posts, data["events"]

    assert into({"name": "cellar", "near": {"dock": 5}, "cover": 6}) == into(
        {"name": "loft", "near": {"dock": 300}}
    )


# Suggested orders, odds and the simulator


@pytest.mark.parametrize(
    ("brute", "order"),
    [
        ({}, "attack Wren with maul x2"),
        ({"at": "yard"}, "run toward Wren; attack Wren with maul"),
        ({"at": "street"}, "run toward Wren x2"),
        ({"at": "street", "weapons": [MAUL, BOW]}, "attack Wren with bow x2"),
        (
            {"at": "street", "weapons": [{**BOW, "range": 90}]},
            "run toward Wren; attack Wren with bow",
        ),
        ({"at": "yard", "now": {"hp": 5}}, "run to street x2"),
        ({"at": "yard", "now": {"hp": 6}}, "run toward Wren; attack Wren with maul"),
        ({"at": "yard", "speed": 0}, "pass"),
    ],
)
def test_a_suggested_order_closes_in_or_flees(brute, order):
    assert suggested(on_the_docks(WREN, BRUTE | brute), "Brute") == order


def test_a_healer_runs_to_a_patient():
    fight = on_the_docks(WREN, BRUTE | {"moves": MOVES[2:]}, SARGE | {"side": "foes", "at": "yard"})
    assert suggested(fight, "Brute") == "attack Wren with maul x2"
    sarge = fight.fighters["Sarge"]
    fight = fight.with_fighters([sarge.with_state(sarge.state._replace(hp=2, sdc=0))])
    assert suggested(fight, "Brute") == "run toward Sarge; use mend on Sarge"


def test_a_run_says_how_far_short_it_falls():
    fight = on_the_docks(BRUTE | {"speed": 10})
    assert read_order(fight, "Brute", "run to street").notes == (
        "This leaves Brute 90 yards short of street. It takes 2 more runs to get there.",
    )
    assert read_order(fight, "Brute", "run to yard").notes == ()


def test_a_suggested_order_takes_the_nearest_foe():
    fight = on_the_docks(WREN, {**MOSS, "at": "yard"}, {**BRUTE, "at": "yard"})
    assert suggested(fight, "Brute") == "attack Moss with maul x2"


@pytest.mark.parametrize(
    ("archer", "wren", "order"),
    [
        ({}, {}, "run to crates; attack Wren with bow"),
        ({"at": "crates"}, {}, "attack Wren with bow x2"),
        ({"weapons": [{**BOW, "range": 40}]}, {}, "attack Wren with bow x2"),
        ({}, {"weapons": [MAUL]}, "attack Wren with bow x2"),
    ],
)
def test_a_shooter_takes_cover_if_it_helps_and_keeps_the_target_in_range(archer, wren, order):
    fight = on_the_docks({**WREN, "at": "yard", **wren}, {**BRUTE, "weapons": [BOW], **archer})
    assert suggested(fight, "Brute") == order


def test_the_odds_are_for_whoever_is_in_reach_and_count_their_cover():
    def odds(fight, text):
        return chances_of(fight, "Brute", read_order(fight, "Brute", text))[0]

    archer = {**BRUTE, "weapons": [{**BOW, "range": 30}]}
    fight = on_the_docks({**WREN, "at": "yard"}, {**MOSS, "at": "crates"}, archer)
    covered = odds(fight, "attack Wren or Moss")
    assert (covered.target, covered.hits * 20) == ("Moss", 11)
    in_the_open = odds(fight, "run to yard; attack Wren or Moss")
    assert (in_the_open.target, in_the_open.hits * 20) == ("Wren", 15)


def test_a_shot_from_outside_cover_and_one_from_within_it_have_their_own_odds():
    fight = on_the_docks({**MOSS, "at": "crates"}, {**BRUTE, "actions": 3, "weapons": [BOW]})
    order = read_order(fight, "Brute", "attack Moss; run to crates; attack Moss")
    found = [c.hits * 20 for c in chances_of(fight, "Brute", order) if c.defence == "no dodge"]
    assert found == [11, 15]


def test_the_simulator_counts_an_escape_as_no_fall_and_the_ground_as_a_win():
    hurt = {**MOSS, "at": "yard", "now": {"hp": 2}}
    scenario = Scenario(on_the_docks(hurt, BRUTE), "seed", fights=10)
    found = findings_of(scenario, play_fights(scenario, range(10)), "")
    moss = found.fighters["Moss"]
    assert (moss.escaped.count, moss.down.count, found.party.everyone_down.count) == (10, 0, 0)
    assert found.wins["foes"].count == 10
    assert [row.label for row in dict(sections([found]))["Escapes"]] == ["Moss"]


def test_the_gm_is_told_when_an_escape_decides_the_fight():
    fight = on_the_docks({**MOSS, "at": "street"}, BRUTE)
    orders = {"Moss": read_order(fight, "Moss", "run to street")}
    _, report = play_round(fight, RoundInput(orders), SeededDice("s", ""))
    told = report.view(GM).events[-1].text
    assert told.startswith("Only one side is still in the fight: foes. Escaped: Moss.")
