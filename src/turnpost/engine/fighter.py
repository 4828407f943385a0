"""A fighter: their sheet and state, and the status that a game shows for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, get_args

from turnpost.dice import Dice, DiceError, Roll, WrittenDiceError
from turnpost.engine.models import Pronouns
from turnpost.engine.orders import OrderError, OwnRoll
from turnpost.engine.places import Position
from turnpost.engine.secrets import EVERYONE, Audience, Secret, Words, only
from turnpost.engine.sheet import Sheet
from turnpost.engine.validation import Invalid
from turnpost.errors import listed, quoted

SheetT = TypeVar("SheetT", bound=Sheet)
StateT = TypeVar("StateT")


@dataclass(frozen=True, slots=True)
class Modifier:
    """A lasting bonus or penalty."""

    name: str
    to: str
    amount: int
    rounds: int | None = None
    """How many more rounds it lasts. With None, until the GM clears it."""

    @property
    def roll(self) -> str:
        """The kind of roll that it changes, as a post writes it."""
        return self.to.replace("_", " ")


@dataclass(frozen=True, slots=True)
class Condition:
    """Something that a fighter is for a while, such as stunned, and what that does."""

    name: str
    rounds: int | None = None
    """How many more rounds it lasts. With None, until the GM clears it."""
    modifier: int = 0
    to: tuple[str, ...] = ()
    """The kinds of roll that the modifier is added to. Left empty, the game's `condition_rolls`."""
    no_actions: bool = False
    no_defence: bool = False
    out: bool = False
    """They are not up."""
    cover: int = 0
    """How much harder they are to shoot."""
    guard: str | None = None
    """Who takes the attacks that are meant for them."""
    dropped: tuple[str, ...] = ()
    """The weapons that they are without."""
    successes: int = 0
    """The hits so far of a move that needs several."""


ESCAPED = Condition("escaped", out=True)
"""Of somebody who has left by an exit. It ends with the fight."""


@dataclass(frozen=True, slots=True)
class Fighter(Generic[SheetT, StateT]):
    """A sheet, which says what they are, and a state, which says what has happened to them."""

    sheet: SheetT
    state: StateT
    modifiers: tuple[Modifier, ...] = ()
    conditions: tuple[Condition, ...] = ()
    position: Position | None = None
    """None in a fight that has no places."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def short_name(self) -> str:
        """Their nickname, or else their name. A game's own `nickname` field may hold anything."""
        nickname = self.sheet.nickname
        return nickname.strip() if isinstance(nickname, str) and nickname.strip() else self.name

    @property
    def pronoun(self) -> str:
        """One of "she", "he", "they" and "it", or empty if the sheet gives none of those."""
        first = str(self.sheet.pronouns).partition("/")[0].strip().lower()
        return first if first in get_args(Pronouns) else ""

    @property
    def is_npc(self) -> bool:
        return self.sheet.player is None

    @property
    def audience(self) -> Audience:
        """Who knows that this fighter is there."""
        return only(self.name) if self.sheet.hidden else EVERYONE

    @property
    def actor(self) -> str | Secret:
        """The name for an event's actor or facts. Those who may not know it get nothing."""
        return Secret(self.audience, self.name) if self.sheet.hidden else self.name

    @property
    def called(self) -> Words:
        """The name for a sentence that everyone reads: "someone unseen", if they are hidden."""
        return (
            Secret(self.audience, self.name, "someone unseen") if self.sheet.hidden else self.name
        )

    def with_state(self, state: StateT) -> "Fighter[SheetT, StateT]":
        return Fighter(self.sheet, state, self.modifiers, self.conditions, self.position)

    def with_position(self, position: Position | None) -> "Fighter[SheetT, StateT]":
        return Fighter(self.sheet, self.state, self.modifiers, self.conditions, position)

    def escaped(self) -> "Fighter[SheetT, StateT]":
        """The fighter having left by an exit: no longer up, and out of everyone's reach."""
        return self if self.has_escaped else replace(self, conditions=(*self.conditions, ESCAPED))

    def returned(self) -> "Fighter[SheetT, StateT]":
        """The fighter back from an escape, at the exit by which they left."""
        return replace(self, conditions=tuple(c for c in self.conditions if c != ESCAPED))

    def without_gear(self, name: str, count: int = 1) -> "Fighter[SheetT, StateT]":
        """The fighter with so many fewer. Raises Invalid if they have too few."""
        if (held := self.sheet.count_gear(name)) < count:
            how_many = f"only {held:,} of" if held else "no"
            raise Invalid(f"{self.name} has {how_many} {quoted(name)}.")
        spent = self.sheet.find_gear(name)
        gear = tuple(
            item.model_copy(update={"count": held - count}) if item is spent else item
            for item in self.sheet.gear
        )
        return replace(self, sheet=self.sheet.model_copy(update={"gear": gear}))

    def after_attack_spending(self, gear: str | None) -> "Fighter[SheetT, StateT]":
        """The fighter after an attack with a weapon that spends this gear, if it spends any.

        Raises an OrderError if none is left.
        """
        if gear and not self.sheet.count_gear(gear):
            raise OrderError(
                f"{self.name} would have no {quoted(gear)} left for that attack. "
                "Use another weapon, or add some to the sheet's gear."
            )
        return self.without_gear(gear) if gear else self

    def roll(self, own: OwnRoll, dice: Dice) -> Roll:
        """Makes one of their own rolls, which falls as they saw it on locking their order."""
        return dice.roll(own.key, own.dice, secret=own.is_secret or self.sheet.hidden)

    def try_roll(self, own: OwnRoll, dice: Dice) -> Roll | None:
        """Like `roll`, but None if the dice fall so as to divide by zero or explode too often."""
        try:
            return self.roll(own, dice)
        except WrittenDiceError:
            raise
        except DiceError:
            return None

    def lasting(self, roll: str) -> list[tuple[int, str]]:
        """The lasting modifiers to one kind of roll, each with its name. Conditions give some."""
        if not (self.modifiers or self.conditions):
            return []
        own = [(m.amount, m.name) for m in self.modifiers if m.to == roll]
        return own + [(c.modifier, c.name) for c in self.conditions if roll in c.to]

    # What conditions do. A simulation asks often, so each first looks whether there are any.

    @property
    def is_out(self) -> bool:
        return bool(self.conditions) and any(c.out for c in self.conditions)

    @property
    def has_escaped(self) -> bool:
        return ESCAPED in self.conditions

    @property
    def can_act(self) -> bool:
        return not (self.conditions and any(c.no_actions or c.out for c in self.conditions))

    @property
    def can_defend(self) -> bool:
        return not (self.conditions and any(c.no_defence or c.out for c in self.conditions))

    @property
    def cover(self) -> int:
        """How much harder they are to shoot. Only the best cover counts, their place's included."""
        here = self.position.cover if self.position else 0
        return max(here, *(c.cover for c in self.conditions)) if self.conditions else here

    def cover_from(self, attacker: "AnyFighter") -> int:
        """Their cover against one attacker. A place gives none from somebody who is in it too."""
        is_shared = self.position is not None and self.position == attacker.position
        return self.with_position(None).cover if is_shared else self.cover

    def has_dropped(self, weapon: str) -> bool:
        dropped = (name.casefold() for c in self.conditions for name in c.dropped)
        return weapon.casefold() in dropped

    def check_not_dropped(self, weapon: str | None) -> None:
        """Refuses an order that uses a weapon of which they have been disarmed."""
        if weapon and self.has_dropped(weapon):
            raise OrderError(
                f"{self.name} is disarmed, and does not have {quoted(weapon)}. "
                'Use another weapon, or try for it with "do".'
            )

    def hindrance(self, *, to_defence: bool = False) -> str:
        """The conditions that take their actions, or their defence: "stunned and paralyzed"."""
        return listed(
            c.name
            for c in self.conditions
            if c.out or (c.no_defence if to_defence else c.no_actions)
        )

    def counted_down(self, was: "AnyFighter") -> "Fighter[SheetT, StateT]":
        """The fighter with a round taken off each duration that they had before the round too."""
        conditions = _older(self.conditions, was.conditions)
        return replace(self, conditions=conditions, modifiers=_older(self.modifiers, was.modifiers))

    def knows_of(self, other: "AnyFighter") -> bool:
        """Whether an order of this fighter may name the other."""
        if not other.sheet.hidden or other.name == self.name:
            return True
        return self.is_npc or self.sheet.player == other.sheet.player


AnyFighter: TypeAlias = Fighter[Any, Any]
_Timed = TypeVar("_Timed", Condition, Modifier)


def _older(now: Sequence[_Timed], then: Sequence[_Timed]) -> tuple[_Timed, ...]:
    older = (
        replace(one, rounds=one.rounds - 1) if one.rounds and any(one is t for t in then) else one
        for one in now
    )
    return tuple(one for one in older if one.rounds != 0)


class Gauge(NamedTuple):
    """A pool, drawn as a bar. Gauges that share a column are told apart by their labels."""

    column: str
    value: int
    most: int | None = None
    label: str = ""
    fills: bool = False
    """It is bad when full, as stress is."""

    @property
    def text(self) -> str:
        amount = str(self.value).replace("-", "−") + ("" if self.most is None else f"/{self.most}")
        return f"{self.label} {amount}".lstrip()


class FigurePart(NamedTuple):
    """One part of the drawing of a body: an SVG path in a box 100 wide and 200 high."""

    label: str
    path: str
    harm: float
    """From 0, unhurt, to 1, lost."""


@dataclass(frozen=True, slots=True)
class Status:
    """How a fighter is, in terms that a table or a page can draw for any game."""

    condition: str
    """In words, for everyone: "badly wounded"."""
    notes: tuple[Words, ...] = ()
    """Other things that show, such as "bleeding"."""
    gauges: tuple[Gauge, ...] = ()
    figure: tuple[tuple[str, str, float], ...] = ()
    """The parts of a drawing of their body, each with the fields of a `FigurePart`."""
