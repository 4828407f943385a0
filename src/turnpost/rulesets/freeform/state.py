"""A fighter's state: their counters, and whether those or a condition put them out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from turnpost.ruleset import Fight, Fighter, Gauge, fold_name
from turnpost.rulesets.freeform.sheet import FreeformHouse, FreeformSheet, counters_of


class CounterState(NamedTuple):
    """One counter, as one fighter has it."""

    name: str
    kind: Literal["pool", "track", "tally"]
    size: int
    vital: bool
    value: int

    def at(self, value: int) -> "CounterState":
        """The counter at this value, or as near to it as a pool or a track can go."""
        value = value if self.kind == "tally" else min(max(value, 0), self.size)
        return CounterState(self.name, self.kind, self.size, self.vital, value)

    @property
    def gauge(self) -> Gauge:
        most = None if self.kind == "tally" else self.size
        return Gauge(self.name, self.value, most, fills=self.kind == "track")

    @property
    def start(self) -> int:
        return 0 if self.kind == "track" else self.size

    @property
    def left(self) -> int:
        """How far a pool or a tally is from 0, or a track from full."""
        return self.size - self.value if self.kind == "track" else self.value


@dataclass(frozen=True, slots=True)
class FreeformState:
    counters: tuple[CounterState, ...] = ()

    def with_counter(self, new: CounterState) -> "FreeformState":
        return FreeformState(tuple([new if c.name == new.name else c for c in self.counters]))


FreeformFighter: TypeAlias = Fighter[FreeformSheet, FreeformState]
FreeformFight: TypeAlias = Fight[FreeformSheet, FreeformState, FreeformHouse]


def is_up(fighter: FreeformFighter) -> bool:
    for counter in fighter.state.counters:
        if counter.vital and counter.left <= 0:
            return False
    return not (fighter.conditions and fighter.is_out)


def health_words(fighter: FreeformFighter) -> str:
    """Broad enough for players to be told of an NPC."""
    vital = [counter for counter in fighter.state.counters if counter.vital]
    if not (is_up(fighter) or fighter.has_escaped):
        return "out"
    if any(counter.left * 2 <= counter.size for counter in vital):
        return "badly hurt"
    return "hurt" if any(counter.left < counter.size for counter in vital) else "unhurt"


def fresh_state(sheet: FreeformSheet, house: FreeformHouse) -> FreeformState:
    counters = (CounterState(c.name, c.kind, c.size, c.vital, 0) for c in counters_of(sheet, house))
    return FreeformState(tuple(counter.at(counter.start) for counter in counters))


def refit_state(state: FreeformState, sheet: FreeformSheet, house: FreeformHouse) -> FreeformState:
    """The same losses and gains on counters of a new size."""
    old = {fold_name(counter.name): counter for counter in state.counters}
    fresh = fresh_state(sheet, house).counters
    counters = (_carry_over(old.get(fold_name(new.name)), new) for new in fresh)
    return FreeformState(tuple(counters))


def rename_things(fighter: FreeformFighter, key: str, names: Mapping[str, str]) -> FreeformFighter:
    """The fighter with counters or stats under new names, at the same sizes and values."""
    if key not in ("counters", "stats"):
        return fighter
    new = {fold_name(was): now for was, now in names.items()}
    own = {new.get(fold_name(name), name): n for name, n in getattr(fighter.sheet, key).items()}
    state = fighter.state
    if key == "counters":
        counters = (c._replace(name=new.get(fold_name(c.name), c.name)) for c in state.counters)
        state = FreeformState(tuple(counters))
    return replace(fighter, sheet=fighter.sheet.model_copy(update={key: own}), state=state)


def _carry_over(old: CounterState | None, new: CounterState) -> CounterState:
    if old is None:
        return new
    lost = old.size - old.left
    return new.at(lost if new.kind == "track" else new.size - lost)
