"""What a move can spend or adjust: a gauge, a kind of gear, or a number in the profile."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, Gauge
from turnpost.engine.gauges import gauges_of, with_gauge_changed
from turnpost.engine.gear import add_gear, gear_of
from turnpost.engine.models import NUMBER_LIMIT
from turnpost.engine.move import Move
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import keep_kit, kit_of
from turnpost.engine.orders import OrderError
from turnpost.engine.profile import Privacy, entries_of, profile_from, profile_of
from turnpost.errors import quoted


class Counter(NamedTuple):
    name: str
    kind: Literal["gear", "gauge", "profile"]
    value: int
    room: int | None = None
    """For one that is bad when full, such as stress. Spending it fills it."""

    @property
    def to_spend(self) -> int:
        return self.value if self.room is None else self.room


def counters_of(fighter: AnyFighter, fight: AnyFight) -> Iterator[Counter]:
    yield from (Counter(item.name, "gear", item.count) for item in gear_of(fighter.sheet))
    yield from (_from_gauge(name, gauge) for name, gauge in gauges_of(fighter, fight).items())
    yield from _in_profile(fighter)


def find_counter(fighter: AnyFighter, name: str, fight: AnyFight) -> Counter | None:
    """Gear comes first, since a game may show some of it as a gauge too."""
    if item := fighter.sheet.gear and fighter.sheet.find_gear(name):
        return Counter(item.name, "gear", item.count)
    if found := move_rules(fight).gauge(fighter, name, fight):
        return _from_gauge(*found)
    return next((c for c in _in_profile(fighter) if c.name.casefold() == name.casefold()), None)


def _from_gauge(name: str, gauge: Gauge) -> Counter:
    room = gauge.most - gauge.value if gauge.fills and gauge.most is not None else None
    return Counter(name, "gauge", gauge.value, room)


def _in_profile(fighter: AnyFighter) -> Iterator[Counter]:
    for entry in entries_of(profile_of(fighter.sheet)):
        if type(entry.value) is int and entry.privacy is Privacy.OPEN:
            yield Counter(entry.label, "profile", entry.value)


def add_to(fighter: AnyFighter, counter: Counter, amount: int, fight: AnyFight) -> AnyFighter:
    """The fighter with so much added to a counter, as far as it can go."""
    if counter.kind == "gauge":
        return with_gauge_changed(fighter, counter.name, amount, fight)
    value = min(
        max(counter.value + amount, min(0, counter.value)), max(NUMBER_LIMIT, counter.value)
    )
    if counter.kind == "gear":
        changed = add_gear(fighter, counter.name, value - counter.value)
        keep_kit(kit_of(fighter, fight), changed)
        return changed
    entries = list(entries_of(fighter.sheet.profile))
    at = [(e.label, e.value, e.privacy) for e in entries].index(
        (counter.name, counter.value, Privacy.OPEN)
    )
    entries[at] = entries[at]._replace(value=value)
    sheet = fighter.sheet.model_copy(update={"profile": profile_from(entries)})
    return replace(fighter, sheet=sheet)


def can_pay_for(move: Move, fighter: AnyFighter, fight: AnyFight) -> bool:
    for name, amount in move.spends.items():
        counter = find_counter(fighter, name, fight)
        if counter is None or counter.to_spend < amount:
            return False
    return True


def pay_for(move: Move, fighter: AnyFighter, fight: AnyFight) -> AnyFighter:
    """The fighter once the move is paid for. Raises an OrderError if it cannot be."""
    for name, amount in move.spends.items():
        counter = find_counter(fighter, name, fight)
        if counter is None or counter.to_spend < amount:
            left = counter.to_spend if counter and counter.to_spend > 0 else "none"
            raise OrderError(
                f"{quoted(move.name)} spends {amount:,} of {quoted(name)}, and by then "
                f"{fighter.name} has {left} to spend. Choose another action."
            )
        fighter = add_to(fighter, counter, -amount if counter.room is None else amount, fight)
    return fighter
