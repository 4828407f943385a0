"""Places and ways, distances along them, and what each viewer knows of them."""

import json
import math
import random
from dataclasses import replace

import pytest

from tests.engine.toy import ANN, BOB, ORC, SPY, TOY, Toy, ToySheet, eyes_of, fight_of, played
from turnpost.engine.fighter import Condition
from turnpost.engine.maps import visible_map
from turnpost.engine.order_checks import check_basics, legal_actions
from turnpost.engine.orders import Action, Order, OrderError, Takes, Verb
from turnpost.engine.places import Place, Position, link_places
from turnpost.engine.plain_form import plain_form, read_plain
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reports import summaries
from turnpost.engine.saving import load_fight, load_report, save_fight, save_report
from turnpost.engine.secrets import GM, PUBLIC, redact, text_for
from turnpost.engine.validation import Invalid, validate
from turnpost.maps.view import MapPlace

DOCKS = (
    {"name": "dock", "near": {"yard": 40}},
    {"name": "yard", "near": {"street": 100}, "cover": 2},
    {"name": "street", "exit": True},
)
TUNNEL = {"name": "tunnel", "near": {"dock": 5, "street": 5}, "hidden": True}


class Walking(Toy):
    verbs = (*Toy.verbs, Verb("go", Takes.PLACE, link="to"))

    def check_order(self, order, fighter, fight):
        return check_basics(order, fighter, fight)


def places_of(*places):
    return link_places(validate(Place, place) for place in places)


def placed(*sheets, places=DOCKS):
    fight = replace(fight_of(), rules=Walking()).with_places(places_of(*places))
    for sheet in sheets:
        fight = fight.joined_by(ToySheet(**sheet))
    return fight


def moved(fight, name, goal, yards):
    return fight.with_fighters([fight.advance(fight.fighters[name], goal, yards)])


@pytest.mark.parametrize(
    ("places", "message"),
    [
        ([{"name": "a", "near": {"c": 1}}, {"name": "b"}], 'leads nowhere.*"c". Use "a" or "b"'),
        ([*DOCKS, {"name": "isle"}], '"isle" cannot be reached.*"dock", "yard" or "street"'),
        ([{"name": "a", "near": {"A": 1}}], "to itself"),
        ([{"name": "a"}, {"name": "A"}], "Two places"),
        ([{"name": "a", "near": {"b": 1}}, {"name": "b", "near": {"a": 2}}], "both 1 and 2"),
        ([{"name": "a", "near": {"b": 0}}], "at least 1"),
        ([{"name": "a", "near": {"b": 100_001}}], "at most 100,000"),
        ([{"name": "a", "pin": [float("nan"), 0]}], "pin"),
        ([{"name": f"p{n}"} for n in range(51)], "at most 50 places"),
    ],
)
def test_bad_places_are_refused(places, message):
    with pytest.raises(Invalid, match=message):
        places_of(*places)


def test_fighters_start_where_their_sheets_say_or_in_the_first_known_place():
    fight = placed(ANN, ORC | {"at": "YARD"}, places=(TUNNEL, *DOCKS))
    assert [f.position for f in fight.fighters.values()] == [Position("dock"), Position("yard")]
    with pytest.raises(Invalid, match=r'no place "pier". Use "dock", "yard" or "street"'):
        placed(ANN | {"at": "pier"})


def test_distance_carries_over_and_at_changes_only_on_arrival():
    fight = moved(placed(ANN), "Ann", "street", 30)
    assert fight.fighters["Ann"].position == Position("dock", "yard", 30)
    assert redact(summaries(fight), GM)["Ann"]["at"] == "dock"
    fight = moved(fight, "Ann", "street", 30)
    assert text_for(fight.where(fight.fighters["Ann"]), PUBLIC) == (
        "between yard and street, 80 yards from street"
    )
    assert fight.route(fight.fighters["Ann"], "dock") == ("yard", "dock")
    assert moved(fight, "Ann", "street", 999).fighters["Ann"].position == Position("street")


def test_two_who_walk_towards_each_other_meet_on_the_way():
    fight = moved(placed(ANN, ORC | {"at": "yard"}), "Orc", "dock", 15)
    fight = moved(fight, "Ann", fight.fighters["Orc"], 99)
    assert fight.fighters["Ann"].position == Position("dock", "yard", 25)
    assert fight.together(*fight.fighters.values())


@pytest.mark.parametrize("seed", range(20))
def test_every_yard_of_an_advance_brings_the_goal_a_yard_nearer(seed):
    rng = random.Random(seed)
    places = places_of(
        *(
            {
                "name": f"p{n}",
                "near": {f"p{rng.randrange(n)}": rng.randint(1, 30) for _ in "abc" if n},
            }
            for n in range(8)
        )
    )
    spots = [Position(name) for name in places]
    for a, b, yards in places.ways():
        spots += [
            Position(*rng.sample([a, b], 2), rng.randrange(1, yards)) for _ in "ab" if yards > 1
        ]
    for _ in range(100):
        start, goal, yards = rng.choice(spots), rng.choice(spots), rng.randint(0, 50)
        whole, end = places.distance(start, goal), places.advance(start, goal, yards)
        assert whole == places.distance(goal, start)
        assert places.distance(start, end) == min(yards, whole)
        assert places.distance(end, goal) == max(0, whole - yards)
        assert places.settle(end) == end


def test_only_the_best_cover_counts_and_a_way_gives_none():
    fight = placed(ANN | {"at": "yard"})
    ann = fight.fighters["Ann"]
    assert ann.cover == 2
    assert replace(ann, conditions=(Condition("in cover", cover=4),)).cover == 4
    assert replace(ann, conditions=(Condition("prone"),)).cover == 2
    assert fight.advance(ann, "dock", 1).cover == 0


def test_nobody_can_reach_somebody_who_has_escaped():
    fight = placed(ANN, ORC)
    ann, orc = fight.fighters.values()
    assert fight.distance(ann, orc.escaped()) == math.inf
    assert not orc.escaped().can_act


def test_a_hidden_place_shortens_no_players_way():
    fight = placed(ANN, ORC, places=(*DOCKS, TUNNEL))
    ann, orc = fight.fighters.values()
    assert (fight.distance(ann, "street"), fight.distance(orc, "street")) == (140, 10)
    with pytest.raises(OrderError, match=r'no place "tunnel". Use "dock", "yard" or "street".$'):
        fight.check_destination(ann, "tunnel")


def test_a_hidden_place_and_a_hidden_fighter_leave_no_trace():
    secret = placed(ANN, ORC, SPY | {"at": "tunnel"}, places=(TUNNEL, *DOCKS))
    plain = placed(ANN, ORC)
    assert visible_map(secret, PUBLIC) == visible_map(plain, PUBLIC)
    seen, expected = (played(fight)[1].view(eyes_of("Ann")) for fight in (secret, plain))
    assert (seen.map, seen.whereabouts) == (expected.map, expected.whereabouts)
    assert visible_map(secret, GM).places[0] == MapPlace("tunnel", is_hidden=True)


def test_a_hidden_place_is_known_only_to_the_players_who_are_in_it():
    fight = placed(ANN | {"at": "tunnel"}, BOB, places=(*DOCKS, TUNNEL))
    assert fight.distance(fight.fighters["Ann"], "street") == 5
    assert visible_map(fight, eyes_of("Ann")).places[-1].name == "tunnel"
    seen = played(fight)[1].view(eyes_of("Bob"))
    assert seen.map.elsewhere == ("Ann",)
    assert [(token.name, token.spot.place) for token in seen.map.tokens] == [("Bob", "dock")]
    assert "at" not in redact(summaries(fight), eyes_of("Bob"))["Ann"]


def test_an_npcs_words_keep_a_hidden_place_secret_and_a_players_guess_is_left_alone():
    creep = Order((Action("do", text="creep from the dock to the Tunnel"),))
    _, report = played(placed(ANN, ORC, places=(*DOCKS, TUNNEL)), {"Ann": creep, "Orc": creep})
    assert {order.actor: order.text for order in report.view(PUBLIC).orders} == {
        "Ann": "do creep from the dock to the Tunnel",
        "Orc": "do creep from the dock to somewhere unseen",
    }


def test_a_fight_and_a_report_with_places_are_saved_whole():
    fight = moved(placed(ANN, ORC | {"at": "yard"}, places=(*DOCKS, TUNNEL)), "Ann", "yard", 7)
    loaded = load_fight(fight.rules, json.loads(json.dumps(save_fight(fight), sort_keys=True)))
    assert loaded == fight
    assert loaded.fighters["Orc"].cover == 2
    report = played(fight)[1]
    assert (
        load_report(json.loads(json.dumps(save_report(report)))).view(GM).map == report.view(GM).map
    )


def test_a_fight_with_no_places_saves_no_word_of_them():
    fight = fight_of(ANN, ORC)
    text = json.dumps([save_fight(fight), save_report(played(fight)[1])])
    assert not any(f'"{key}"' in text for key in ("at", "places", "position", "map", "picture"))
    assert load_fight(TOY, save_fight(fight)).together(*fight.fighters.values())


@pytest.mark.parametrize(
    "name", ["yard", "Orc", "toward Orc", "a; b", "bay x2", 'the "Ark"', "a or b"]
)
def test_going_somewhere_reads_back_from_its_plain_form(name):
    fight = placed(ANN, ORC, places=({"name": "dock", "near": {name: 3}}, {"name": name}))
    context = OrderContext(fight.fighters["Ann"], fight)
    actions = [*[Action("go", place=name)] * 2, Action("go", ("Orc",)), Action("go")]
    assert read_plain(plain_form(Order(tuple(actions)), context.verbs), context) == actions


def test_the_places_on_offer_are_the_others_that_the_fighter_knows():
    fight = placed(ANN, places=(*DOCKS, TUNNEL))
    assert [a.place for a in legal_actions(fight, "Ann") if a.place] == ["yard", "street"]


def test_two_who_have_met_from_opposite_ends_of_a_way_are_at_one_spot():
    fight = placed(ANN, ORC | {"at": "yard"}, SPY | {"at": "yard"})
    fight = moved(moved(moved(fight, "Ann", "yard", 30), "Orc", "dock", 10), "Spy", "dock", 30)
    assert fight.grouped_by_spot(fight.fighters) == [("Ann", "Orc"), ("Spy",)]
    assert fight.where(fight.fighters["Ann"]) == fight.where(fight.fighters["Orc"])
