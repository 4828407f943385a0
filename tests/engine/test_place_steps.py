"""The GM's steps on the map: what they change, who is told, and how they are put in words."""

import pytest

from tests.engine.test_places import DOCKS, TUNNEL, moved, placed
from tests.engine.toy import ANN, BOB, ORC, SPY, eyes_of, fight_of, lines, stepped
from turnpost.engine.places import Position
from turnpost.engine.secrets import GM, PUBLIC
from turnpost.engine.step_words import read_step_words
from turnpost.engine.validation import Invalid
from turnpost.files.writing import fields_of


def told(report, viewer=PUBLIC):
    return lines(report.view(viewer).events)


def positions(fight):
    return {name: fighter.position for name, fighter in fight.fighters.items()}


def test_the_first_place_takes_everyone_in_and_the_last_lets_them_go():
    fight, _ = stepped(fight_of(ANN, ORC), "add_place", "dock")
    assert positions(fight) == {"Ann": Position("dock"), "Orc": Position("dock")}
    assert stepped(fight, "remove_place", "dock")[0] == fight_of(ANN, ORC)
    assert stepped(fight, "clear_places")[0] == fight_of(ANN, ORC)


def test_a_new_place_is_told_without_its_ways_to_hidden_ones():
    pier = {"name": "pier", "near": {"Dock": 9, "tunnel": 2}, "cover": True}
    fight, report = stepped(placed(ANN, places=(*DOCKS, TUNNEL)), "add_place", pier)
    assert fight.places["dock"].near["pier"] == 9
    assert told(report) == ["A new place: pier.", "9 yards from dock.", "Cover: −4 to be shot."]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("add_place", "pier", '"pier" cannot be reached. It needs a way to "dock", "yard" or'),
        ("add_place", {"name": "Dock", "near": {"yard": 1}}, "Two places"),
        ("add_place", {"name": "pier", "near": {"sea": 1}}, 'leads nowhere.*Use "dock"'),
        ("change_place", {"place": "dock", "name": "Yard"}, "Two places"),
        ("change_place", {"place": "dock", "name": "yard"}, "Two places"),
        ("change_place", {"place": "dock", "near": {"dock": 3}}, '"dock" to itself'),
        ("change_place", {"place": "street", "near": {"yard": 0}}, '"street" cannot be reached'),
        ("remove_place", "yard", 'Without "yard", "street" cannot be reached'),
        ("reveal_place", "yard", "not hidden"),
        ("move_to", {"fighter": "Ann", "place": "sea"}, 'Use "dock", "yard" or "street"'),
    ],
)
def test_a_step_that_would_break_the_map_is_refused(key, value, message):
    with pytest.raises(Invalid, match=message):
        stepped(placed(ANN), key, value)


def test_positions_and_cover_follow_a_changed_place():
    fight = moved(placed(ANN, BOB | {"at": "yard"}, ORC | {"at": "yard"}), "Ann", "yard", 30)
    fight, _ = stepped(fight, "leave", "Bob")
    fight, report = stepped(fight, "change_place", {"place": "yard", "name": "court", "cover": 6})
    fight, _ = stepped(fight, "rejoin", "Bob")
    assert list(fight.places) == ["dock", "court", "street"]
    assert positions(fight)["Ann"] == Position("dock", "court", 30)
    assert [f.cover for f in fight.fighters.values()] == [0, 6, 6]
    assert len(report.events) == 1


def test_somebody_whose_way_is_shortened_arrives_and_one_whose_way_is_closed_is_back():
    fight = moved(placed(ANN), "Ann", "yard", 30)
    short, report = stepped(fight, "change_place", {"place": "dock", "near": {"yard": 20}})
    assert (positions(short)["Ann"], told(report)[-1]) == (Position("yard"), "Ann is now at yard.")
    closed, _ = stepped(fight, "change_place", {"place": "dock", "near": {"yard": 0, "street": 5}})
    assert positions(closed)["Ann"] == Position("dock")


def test_those_in_a_removed_place_go_to_the_nearest_open_one():
    fight = placed(ANN | {"at": "street"}, SPY | {"at": "street"}, places=(*DOCKS, TUNNEL))
    fight, report = stepped(fight, "remove_place", "street")
    assert set(positions(fight).values()) == {Position("yard")}
    assert told(report) == ["A place is gone: street.", "Ann is now at yard."]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("add_place", {"name": "loft", "near": {"dock": 3}, "hidden": True}),
        ("change_place", {"place": "tunnel", "name": "drain", "cover": 2}),
        ("change_place", {"place": "dock", "near": {"tunnel": 7}}),
        ("change_place", {"place": "dock", "pin": [0.5, 0.5]}),
        ("remove_place", "tunnel"),
        ("move_to", {"fighter": "Spy", "place": "yard"}),
    ],
)
def test_a_change_that_players_cannot_see_is_told_to_the_gm_alone(key, value):
    _, report = stepped(placed(ANN, SPY, places=(*DOCKS, TUNNEL)), key, value)
    assert told(report, GM)
    assert (report.view(eyes_of("Ann")).title, told(report, eyes_of("Ann"))) == ("", [])


def test_nobody_is_told_of_an_npc_whom_a_removal_sends_from_one_hidden_place_to_another():
    vault = {"name": "vault", "near": {"tunnel": 5}, "hidden": True}
    fight = placed(ANN, ORC | {"at": "vault"}, places=(*DOCKS, TUNNEL, vault))
    _, report = stepped(fight, "remove_place", "vault")
    assert told(report, GM) == ["A place is gone: vault.", "Orc is now at tunnel."]
    assert told(report, eyes_of("Ann")) == []


@pytest.mark.parametrize("place", ["tunnel", "vault"])
def test_a_sheets_at_leaves_no_trace_of_a_move_between_hidden_places(place):
    vault = {"name": "vault", "near": {"tunnel": 5}, "hidden": True}
    fight = placed(ANN, ORC | {"at": "vault"}, places=(*DOCKS, TUNNEL, vault))
    edit = {"fighter": "Orc", "changes": {"at": place}, "reason": "he creeps on"}
    _, report = stepped(fight, "sheet", edit)
    assert told(report, GM) == [f"Orc is at {place}.", "Reason: he creeps on"]
    assert (report.view(eyes_of("Ann")).title, told(report, eyes_of("Ann"))) == ("", [])

    _, report = stepped(fight, "sheet", {"fighter": "Orc", "changes": {"at": place, "side": "us"}})
    assert told(report, eyes_of("Ann")) == ["Orc's sheet has changed."]
    _, report = stepped(fight, "sheet", {"fighter": "Orc", "changes": {"at": "yard"}})
    assert told(report, eyes_of("Ann")) == ["Orc is at yard."]


def test_between_fights_only_the_gm_is_told_of_the_map():
    fight = placed(ANN).ended()
    assert told(stepped(fight, "move_to", {"fighter": "Ann", "place": "yard"})[1]) == []
    assert told(stepped(fight, "sheet", {"fighter": "Ann", "changes": {"at": "yard"}})[1]) == []
    assert told(stepped(fight, "join", ORC | {"at": "yard"})[1]) == ["Orc joins. Side: them."]


def test_a_revealed_place_is_told_with_its_ways():
    fight, report = stepped(placed(ANN, places=(*DOCKS, TUNNEL)), "reveal_place", "Tunnel")
    assert told(report)[:2] == ["A place is revealed: tunnel.", "5 yards from dock."]
    assert fight.distance(fight.fighters["Ann"], "street") == 10


def test_somebody_who_joins_or_is_moved_into_a_hidden_place_is_somewhere_unseen():
    fight, report = stepped(placed(ANN, places=(*DOCKS, TUNNEL)), "join", ORC | {"at": "tunnel"})
    assert told(report)[1] == "Orc is somewhere unseen."
    _, report = stepped(fight, "move_to", {"fighter": "Ann", "place": "tunnel"})
    assert told(report) == ["The GM moves Ann to somewhere unseen."]
    assert told(report, eyes_of("Ann")) == ["The GM moves Ann to tunnel."]


def test_an_escape_ends_with_the_fight_or_when_the_gm_moves_them():
    fight = placed(ANN | {"at": "street"}, ORC)
    fight = fight.with_fighters([fight.fighters["Ann"].escaped()])
    ended, report = stepped(fight, "end")
    assert (positions(ended), told(report)) == (positions(fight), ["The GM ends the fight."])
    back, _ = stepped(fight, "move_to", {"fighter": "Ann", "place": "yard"})
    assert not ended.fighters["Ann"].has_escaped
    assert not back.fighters["Ann"].has_escaped


@pytest.mark.parametrize(
    ("words", "key", "fields"),
    [
        ("Ann moves to the Yard", "move_to", {"fighter": "Ann", "place": "yard"}),
        ("Ann is in the tunnel", "move_to", {"fighter": "Ann", "place": "tunnel"}),
        ("put Orc at dock", "move_to", {"fighter": "Orc", "place": "dock"}),
        ("Ann runs to the old mill", "move_to", {"fighter": "Ann", "place": "old mill"}),
        (
            "Ann is thrown to dock from the blast",
            "move_to",
            {"fighter": "Ann", "place": "dock", "reason": "from the blast"},
        ),
        (
            "add old pier, 30 yards from dock",
            "add_place",
            {"name": "old pier", "near": {"dock": 30}},
        ),
        (
            "dock is 9 yards from the street",
            "change_place",
            {"place": "dock", "near": {"street": 9}},
        ),
        ("the dock gives cover", "change_place", {"place": "dock", "cover": 4}),
        ("dock is an exit", "change_place", {"place": "dock", "exit": True}),
        ("reveal the tunnel", "reveal_place", {"place": "tunnel"}),
        ("remove tunnel", "remove_place", {"place": "tunnel"}),
        ("clear the map", "clear_places", {}),
    ],
)
def test_steps_on_the_map_in_words(words, key, fields):
    [step] = read_step_words(words, placed(ANN, ORC, places=(*DOCKS, TUNNEL)))
    assert (step.key, fields_of(step)) == (key, fields)


def test_a_move_in_words_can_be_one_step_of_several():
    steps = read_step_words("Ann and Orc move to yard and are prone", placed(ANN, ORC))
    assert [step.key for step in steps] == ["move_to", "add_condition"] * 2
