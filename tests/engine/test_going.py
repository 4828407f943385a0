"""Going and reach beyond the rule cases: suggested orders, odds, secrets and a hosted round."""

from pathlib import Path
from random import Random

import pytest

import turnpost
from tests.rulesets.coverage import ROOT
from turnpost.dice import SeededDice
from turnpost.engine.initiative import roll_initiative
from turnpost.engine.moves.odds import move_odds
from turnpost.engine.order_checks import legal_actions
from turnpost.engine.orders import Order
from turnpost.engine.reader.approach import follow_standing_order
from turnpost.engine.round import RoundInput, play_round, read_order
from turnpost.engine.secrets import PUBLIC
from turnpost.files.parsing import load_yaml
from turnpost.forecast.chances import chances_of, own_odds

EXAMPLES = {game: Path(ROOT, "examples", f"{game}-places.yaml") for game in ("3d6", "freeform")}
HURT = {"counter": "HP", "to": 4}


def start(game, *steps, **changes):
    file = load_yaml(EXAMPLES[game].read_text()) | {"steps": list(steps), "expect": {}}
    return turnpost.play(file | changes).fight


def move_to(fighter, place):
    return {"move_to": {"fighter": fighter, "place": place}}


def suggested(fight, name):
    order = fight.rules.suggest(fight.fighters[name], fight)
    assert fight.rules.check_order(order, fight.fighters[name], fight).actions == order.actions
    return fight.rules.write_order(order)


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_example_comes_out_as_it_expects(game):
    played = turnpost.play(EXAMPLES[game])
    assert (played.differences, played.warnings) == ([], [])


@pytest.mark.parametrize(
    ("game", "steps", "name", "order"),
    [
        ("3d6", [], "Courier", "go toward Marlow; attack Marlow or Juno with baton"),
        ("3d6", [move_to("Courier", "ramp")], "Courier", "go toward Marlow"),
        ("3d6", [move_to("Juno", "hangar")], "Courier", "attack Juno with baton"),
        ("3d6", [], "Sentry", "go to cargo stacks; attack Juno or Marlow with carbine"),
        ("3d6", [move_to("Juno", "hangar")], "Sentry", "attack Juno or Marlow with carbine"),
        ("3d6", [{"set": {"fighter": "Sentry", "ht": 5}}], "Sentry", "go to shuttle"),
        ("freeform", [], "Chief", "go toward Torvald; use axe on Torvald or Isaude"),
        ("freeform", [], "Archer", "go to mill; use bow on Isaude or Torvald"),
        ("freeform", [move_to("Archer", "road")], "Isaude", "use flame fan on Archer"),
        ("freeform", [{"adjust": {"fighter": "Chief", "by": -8}}], "Chief", "go to woods"),
    ],
)
def test_suggested_orders_close_in_take_cover_and_flee(game, steps, name, order):
    assert suggested(start(game, *steps), name) == order


@pytest.mark.parametrize(
    ("game", "healer", "patient", "wound", "at", "order"),
    [
        ("3d6", "Sentry", "Courier", {"ht": 4}, "ramp", "go toward Courier"),
        ("3d6", "Sentry", "Courier", {"ht": 4}, "hangar", "use mend on Courier"),
        ("freeform", "Archer", "Chief", HURT, "mill", "go toward Chief; use mend on Chief"),
        ("freeform", "Archer", "Chief", HURT, "woods", "go toward Chief"),
    ],
)
def test_a_healer_goes_to_a_patient(game, healer, patient, wound, at, order):
    steps = {"set": {"fighter": patient, **wound}}, move_to(patient, at)
    mend = {"name": "mend", "hit": {"heal": 3}}
    sheets = load_yaml(EXAMPLES[game].read_text())["fighters"]
    sheets = [one | {"moves": [mend]} if one["name"] == healer else one for one in sheets]
    assert suggested(start(game, *steps, fighters=sheets), healer) == order


@pytest.mark.parametrize(
    ("game", "name", "foe", "text", "at", "order"),
    [
        ("3d6", "Marlow", "Sentry", "attack Sentry", "hangar", "go toward Sentry; {} with cutlass"),
        ("3d6", "Marlow", "Sentry", "attack Sentry", "ramp", "go toward Sentry"),
        ("freeform", "Torvald", "Chief", "use axe on Chief", "ford", "go toward Chief; {}"),
        ("freeform", "Torvald", "Chief", "use axe on Chief", "mill", "go toward Chief"),
    ],
)
def test_a_standing_order_closes_in(game, name, foe, text, at, order):
    standing = read_order(start(game, move_to(name, at), move_to(foe, at)), name, text)
    fight = start(game, move_to(foe, at))
    followed = follow_standing_order(standing, fight.fighters[name], fight)
    assert fight.rules.write_order(followed) == order.format(text)


def test_a_healer_does_not_go_to_a_hidden_patient():
    sheets = load_yaml(EXAMPLES["3d6"].read_text())["fighters"]
    sheets[2] |= {"moves": [{"name": "mend", "hit": {"heal": 3}}]}
    hidden = move_to("Courier", "ramp"), {"hide": "Courier"}
    hurt = start("3d6", *hidden, {"set": {"fighter": "Courier", "ht": 4}}, fighters=sheets)
    assert suggested(hurt, "Sentry") == suggested(start("3d6", *hidden, fighters=sheets), "Sentry")


def test_the_hint_takes_off_for_going_only_if_the_fighter_will_move():
    def hint(fight, text):
        return own_odds(fight, "Marlow", read_order(fight, "Marlow", text))

    charge, beside = "go toward Sentry; attack Sentry", start("3d6", move_to("Marlow", "hangar"))
    assert hint(beside, charge) == hint(beside, "attack Sentry") == "95% to hit, 2–12 damage"
    assert hint(start("3d6"), charge) == hint(beside, "attack Sentry (-4)")


def test_the_odds_count_the_going_and_the_cover():
    def chance(fight, name, text):
        return chances_of(fight, name, read_order(fight, name, text))[0].outcomes["missed"]

    fight = start("3d6", move_to("Sentry", "cargo stacks"))
    in_the_open = chance(fight, "Juno", "attack Courier")
    at_four_less = chance(fight, "Juno", "attack Courier (-4)")
    assert in_the_open < at_four_less == chance(fight, "Juno", "attack Sentry")
    assert chance(fight, "Juno", "go to hangar; attack Courier") == at_four_less

    fight = start("freeform", move_to("Torvald", "mill"))
    from_afar = chance(fight, "Archer", "use bow on Torvald")
    assert (from_afar, chance(fight, "Archer", "go to mill; use bow on Torvald")) == (
        0.5,
        pytest.approx(0.4),
    )


def test_the_odds_are_of_the_first_target_in_reach():
    fight = start("3d6", move_to("Courier", "airlock"))
    order = read_order(fight, "Marlow", "attack Sentry or Courier")
    assert [odds.target for odds in chances_of(fight, "Marlow", order)] == ["Courier"]


def test_a_move_can_be_tried_out_on_somebody_who_is_far_off():
    fight = start("freeform")
    assert move_odds(fight.house.moves[0], "Torvald", "Chief", fight).outcomes["hit"] > 0


def test_the_dice_shown_on_locking_belong_to_the_attack_and_not_to_the_going():
    for game, name, text, expected in (
        ("3d6", "Marlow", "go to hangar; attack Sentry", ("Marlow/attack", 1, 11)),
        ("freeform", "Torvald", "go to ford; use axe on Chief", ("Torvald/1/roll", 1, None)),
    ):
        fight = start(game)
        [own] = fight.rules.own_dice(read_order(fight, name, text), fight.fighters[name], fight)
        assert (own.key, own.action, own.against) == expected


def test_a_free_form_round_of_going_and_moves_needs_no_outcome():
    fight = start("freeform")
    for text, needs_story in (("go to ford", False), ("go to ford; I wave", True)):
        orders = RoundInput({"Torvald": read_order(fight, "Torvald", text)})
        assert play_round(fight, orders, SeededDice("seed", ""))[1].needs_story == needs_story


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_hidden_place_and_a_hidden_fighter_who_roams_change_nothing_that_players_read(game):
    file = load_yaml(EXAMPLES[game].read_text())
    lair = {"name": "lair", "hidden": True, "near": {file["places"][1]["name"]: 1}}
    lurker = file["fighters"][-1] | {"name": "Lurker", "hidden": True, "at": "lair"}
    plain = start(game)
    secret = start(game, places=[*file["places"], lair], fighters=[*file["fighters"], lurker])
    choose = Random(1).choice
    for number in range(8):
        dice = SeededDice("roaming", str(number))
        plain, secret = roll_initiative(plain, dice), roll_initiative(secret, dice)
        orders = {f.name: Order((choose(legal_actions(plain, f.name)),)) for f in plain.standing()}
        orders = {
            n: plain.rules.check_order(o, plain.fighters[n], plain) for n, o in orders.items()
        }
        roams = [a for a in legal_actions(secret, "Lurker") if a.place]
        hidden = {"Lurker": Order((choose(roams),))} if roams else {}
        plain, without = play_round(plain, RoundInput(orders), dice)
        secret, with_them = play_round(secret, RoundInput(orders | hidden), dice)
        assert with_them.view(PUBLIC) == without.view(PUBLIC)
