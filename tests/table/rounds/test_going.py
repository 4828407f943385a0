"""`go` in a hosted fight of the games that have it."""

import pytest

from tests.table.fights import make_fight
from turnpost.files import play_bytes
from turnpost.table.rounds.history import fight_as_file
from turnpost.table.rounds.steps import take_gm_step

AXE = {"name": "axe", "range": 0, "hit": {"damage": 1}}
GAMES = {
    "3d6": ({"ht": 30, "weapons": [{"name": "axe", "skill": 12, "damage": 1}]}, "attack Orc"),
    "freeform": ({"moves": [AXE]}, "use axe on Orc"),
}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def table(db, game):
    sheet, _ = GAMES[game]
    crew = [{"name": "Ash", "side": "us", "player": "Ana"}, {"name": "Orc", "side": "them"}]
    table = make_fight(game, [fighter | sheet for fighter in crew])
    take_gm_step(table.gm, "add_place", {"name": "dock"})
    take_gm_step(table.gm, "add_place", {"name": "yard", "near": {"dock": 40}})
    take_gm_step(table.gm, "move_to", {"fighter": "Orc", "place": "yard"})
    return table


def places_in(fight):
    return {name: fighter.position.at for name, fighter in fight.fighters.items()}


def test_an_order_that_goes_is_saved_published_and_exported(table, game):
    table.order("Ash", f"go to yard; {GAMES[game][1]}", lock=True)
    table.order("Orc", "pass", by=table.gm)
    table.publish()
    assert "Ash goes from dock to yard (40 yards)." in table.last_post()
    take_gm_step(table.gm, "end")
    exported = play_bytes(fight_as_file(table.gm, 1).encode(), "fight.yaml")
    assert places_in(table.play.fight) == {"Ash": "yard", "Orc": "yard"}
    assert places_in(exported.fight) == places_in(table.play.fight)


def test_its_attack_stands_when_the_gm_has_moved_the_fighter_there_meanwhile(table, game):
    table.order("Ash", f"go to yard; {GAMES[game][1]}")
    table.order("Orc", "pass", by=table.gm)
    take_gm_step(table.gm, "move_to", {"fighter": "Ash", "place": "yard"})
    table.publish()
    assert ("Ash attacks Orc" if game == "3d6" else "Ash uses axe on Orc") in table.last_post()


def test_an_npc_who_is_left_to_itself_closes_in(table):
    table.order("Ash", "pass")
    table.publish()
    assert places_in(table.play.fight) == {"Ash": "dock", "Orc": "dock"}
