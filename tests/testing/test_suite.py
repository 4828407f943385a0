"""Our games pass the suite, and each of its checks fails for a game that deserves it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

import pytest

from tests.engine.toy import Hurt, Toy, ToySheet
from tests.files.fights import EXAMPLES
from turnpost.ruleset import (
    EVERYONE,
    GM_ALONE,
    Action,
    Event,
    Fighter,
    Order,
    Outcome,
    common_verb,
    secret,
)
from turnpost.testing import conformance

OURS = [
    pytest.param(check, id=f"{name}: {check}")
    for name in ("narnia", "3d6", "freeform")
    for check in conformance(name, *(path for path in EXAMPLES if path.name.startswith(name)))
]


@pytest.mark.parametrize("check", OURS)
@pytest.mark.slow
def test_our_own_games_conform(check):
    check.check()


class Sound(Toy):
    starter = (
        "fighters: [{name: Wren, side: us, player: Ana}, {name: Orc, side: them}]\n"
        "steps: [{orders: {Wren: poke Orc}}]"
    )


def telling(event_of):
    """A game that tells one more event each round."""

    class Telling(Sound):
        def resolve(self, fight, orders, dice, rulings):
            after, events = super().resolve(fight, orders, dice, rulings)
            return Outcome(after, [*events, event_of(fight, dice)])

    return Telling


def changed(**attributes):
    return type("Changed", (Sound,), attributes)


class OddSheet(ToySheet):
    trick: Callable[[], int] | None = None


class Remembering(Sound):
    def resolve(self, fight, *rest):
        self.__dict__.setdefault("first", str(rest[0]))
        after, events = super().resolve(fight, *rest)
        return Outcome(after, [*events, Event("memory", GM_ALONE, f"First: {self.first}")])


@dataclass(frozen=True)
class Diary:
    taken: int = 0
    days: list[int] = field(default_factory=list)


class Scribbling(Sound):
    state = Diary

    def fresh(self, sheet, house):
        return Diary()

    def resolve(self, fight, *_):
        fight.fighters["Orc"].state.days.append(1)
        return Outcome(fight, [])


class Vague(NamedTuple):
    taken: int = 0
    place: Any = (1, 2)


def own_dice_with(**changes):
    class Promising(Sound):
        def own_dice(self, *args):
            return [own._replace(**changes) for own in Toy.own_dice(self, *args)]

        def resolve(self, *args):
            return Toy().resolve(*args)

    return Promising


def rolling(key, times, words="A roll."):
    def event(fight, dice):
        return Event(
            "roll", EVERYONE, words, facts={"n": [dice.roll(key, "d6").total for _ in range(times)]}
        )

    return telling(event)


class Walking(Sound):
    verbs = (*Sound.verbs, common_verb("go"))

    def is_up(self, fighter):
        return super().is_up(fighter) and not fighter.has_escaped


class Forgetful(Walking):
    def resolve(self, *args):
        after, events = super().resolve(*args)
        anew = (Fighter(fighter.sheet, fighter.state) for fighter in after.fighters.values())
        return Outcome(after.with_fighters(anew), events)


class Surveying(Walking):
    def resolve(self, *args):
        after, events = super().resolve(*args)
        return Outcome(after, [*events, Event("survey", EVERYONE, f"See {[*after.places]}.")])


class Lingering(Walking):
    def is_up(self, fighter):
        return fighter.has_escaped or super().is_up(fighter)

    def suggest(self, fighter, fight):
        return Order((Action("go", place="back lane"),) * bool(fight.places and fighter.can_act))


TICKS = count()
DESERVING = [
    ("places are kept and stay secret", Forgetful, "lost where somebody is"),
    ("places are kept and stay secret", Surveying, "priest hole is hidden"),
    ("places are kept and stay secret", Lingering, "is still up"),
    ("the starter plays", changed(starter="fighters: [{name: Orc}]"), '"side" is missing'),
    ("the starter plays", changed(starter=Sound.starter.split("\n")[0]), "needs a round"),
    ("the starter plays", changed(starter="fighters: [{name: A, side: b}]"), "with a player"),
    ("every form can be drawn", changed(sheet=OddSheet), "OddSheet has a field"),
    ("every form can be drawn", changed(blank_sheet=lambda *_: {"luck": 1}), "luck"),
    (
        "same inputs give the same result",
        telling(lambda *_: Event("tick", EVERYONE, f"Tick {next(TICKS)}")),
        "comes out differently",
    ),
    ("same inputs give the same result", Remembering, "comes out differently"),
    ("a round changes nothing that it is given", Scribbling, "changed in place"),
    (
        "state survives saving",
        changed(state=Vague, fresh=lambda *_: Vague(), resolve=lambda _, f, *r: Outcome(f, [])),
        "place=[1, 2]",
    ),
    ("state survives saving", changed(fresh=lambda *_: Hurt(0.5)), "saving a fighter"),
    (
        "every offered option is a legal order",
        changed(suggest=lambda *_: Order((Action("sweep", ("Orc",)),) * 2)),
        "which is refused: That is too much",
    ),
    (
        "every offered option is a legal order",
        changed(read_order=lambda *_: Order((Action("pass"),))),
        'is read as "pass"',
    ),
    (
        "every event has an audience and words",
        telling(lambda *_: Event("lost", None, "To whom?")),
        "failed while playing a round",
    ),
    (
        "every event has an audience and words",
        telling(lambda *_: Event("mute", EVERYONE, "")),
        '"mute" reaches the GM with no words',
    ),
    (
        "every event has an audience and words",
        telling(lambda *_: Event("aside", EVERYONE, secret(GM_ALONE, "Hush."))),
        '"aside" reaches the public with no words',
    ),
    *(
        ("every event has an audience and words", telling(event), "playing a round (TypeError)")
        for event in (
            lambda *_: Event("odd", EVERYONE, ("Hit for ", 3)),
            lambda *_: Event("odd", EVERYONE, "Hit.", "Not a tuple."),
            lambda *_: Event("odd", EVERYONE, "Hit.", facts={"areas": {"head"}}),
        )
    ),
    ("every fighter can be summed up", changed(open_facts=("mood",)), "lacks ['mood']"),
    (
        "every fighter can be summed up",
        changed(status=lambda *args: replace(Toy.status(*args), condition="")),
        "no condition in words",
    ),
    ("no dice key is used twice", rolling("weather", 2), '"weather" is rolled 2 times'),
    ("hidden fighters stay hidden", rolling("weather", 1, "Orc sneezes."), "Orc sneezes."),
    ("hidden fighters stay hidden", rolling("Orc/luck", 1), "the open dice Orc/luck"),
    ("locked dice are the dice that count", own_dice_with(dice="1d8"), "rolled as ('1d6'"),
    ("locked dice are the dice that count", own_dice_with(is_secret=True), "('1d6', True) on"),
    ("locked dice are the dice that count", own_dice_with(key="other"), "No round rolls any"),
]


@pytest.mark.parametrize("check", conformance(Sound), ids=str)
def test_the_game_from_which_the_broken_ones_are_made_passes(check):
    check.check()


@pytest.mark.parametrize(("title", "game", "says"), DESERVING)
def test_a_check_fails_for_a_game_that_deserves_it(title, game, says):
    [check] = (check for check in conformance(game) if check.title == title)
    with pytest.raises(AssertionError) as raised:
        check.check()
    assert says in str(raised.value)


def test_every_check_has_a_game_that_fails_it():
    assert {title for title, _, _ in DESERVING} == {check.title for check in conformance(Sound)}
