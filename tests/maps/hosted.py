"""A hosted fight with places."""

from tests.table.fights import make_party
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step

FIGHTERS = [
    {"name": "Wren", "side": "crew", "player": "Ann", "ht": 12},
    {"name": "Finch", "side": "crew", "player": "Bob", "ht": 12},
    {"name": "Sarge", "side": "guards", "ht": 12},
]
DOCKS = [
    {"name": "dock", "pin": [0.2, 0.3]},
    {"name": "yard", "near": {"dock": 40}, "cover": True},
    {"name": "street", "near": {"yard": 100}, "exit": True},
]


def add_places(table, places=DOCKS):
    for place in places:
        take_gm_step(table.gm, "add_place", place)


def fight_at_the_docks(before=lambda table: None):
    table = make_party("3d6", FIGHTERS)
    add_places(table)
    before(table)
    start_fight(table.gm)
    return table


def wren_goes_to_the_yard(table):
    """Plays a round, in which everyone else stays where they are."""
    for fighter in table.play.fight.standing():
        table.order(fighter.name, "go to yard" if fighter.name == "Wren" else "hold")
    return table.publish()
