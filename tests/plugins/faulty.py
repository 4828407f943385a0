"""A game that works until a variable names a part of it, which then raises."""

import os

from pydantic import field_validator

from tests.engine.toy import Hurt, Toy, ToySheet
from turnpost.ruleset import Outcome, Step, common_verb

VARIABLE = "FAIL_IN"
SECRET = "the sniper is on the roof"
METHODS = [
    *("fresh", "is_up", "status", "summary", "choices", "initiative", "initiative_dice"),
    *("actions", "read_order", "write_order", "check_order", "own_dice", "suggest", "resolve"),
    *("blank_sheet", "order_help", "is_dead", "refit", "check_skill"),
    *("usual_conditions", "upgrade_saved", "set_gauge"),
    *("follow_renames", "player_counters", "add_to_counter", "reach_of", "closing_actions"),
]
STARTER = """\
fighters:
  - {name: Wren, side: us, player: Ana, hp: 50, skills: {Climb: 3}}
  - {name: Orc, side: them, hp: 50}
steps:
  - orders: {Wren: poke Orc}
  - shrug
"""


def trip(part):
    if os.environ.get(VARIABLE) in (part, "everything"):
        raise KeyError(SECRET)


class FaultySheet(ToySheet):
    @field_validator("hp")
    @classmethod
    def _checked(cls, hp):
        trip("sheet")
        return hp


class Shrug(Step):
    key = "shrug"
    title = "A shrug"

    def apply(self, fight, dice):
        trip("step")
        return Outcome(fight, [])


class Faulty(Toy):
    name = "faulty"
    starter = STARTER
    sheet = FaultySheet
    verbs = (*Toy.verbs, common_verb("go"))
    steps = (Shrug,)

    def reach_of(self, action, fighter, fight):
        return 0

    def player_counters(self, fighter):
        return {"Bruises": fighter.state.taken}

    def add_to_counter(self, fighter, name, amount):
        return Hurt(fighter.state.taken + amount)

    def resolve(self, *args):
        def lazily(events):
            trip("events")
            yield from events

        after, events = super().resolve(*args)
        return Outcome(after, lazily(events))


def _tripping(name, method):
    def tripping(*args):
        trip(name)
        return method(*args)

    return tripping


for _name in METHODS:
    setattr(Faulty, _name, _tripping(_name, getattr(Faulty, _name)))


class Unfinished(Toy.__base__):
    name = title = starter = "unfinished"


class Untitled(Faulty):
    title = None
