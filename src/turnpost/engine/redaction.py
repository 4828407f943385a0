"""Keeps what is hidden from a viewer: in a list of events, and in the free text of an order.

`secrets.redact` removes what is marked secret. This module closes the leaks that no mark can:
the position of a hidden fighter's event in a list, and a hidden name that somebody typed.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.orders import Order, Takes
from turnpost.engine.secrets import PUBLIC, Viewer, redact, text_for


@dataclass(frozen=True, slots=True)
class SeenEvent:
    """An event as one viewer knows it."""

    kind: str
    text: str
    details: tuple[str, ...]
    story: str
    actor: str | None
    phase: str
    facts: Mapping[str, Any]

    def as_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "actor": self.actor,
            "text": self.text,
            "details": list(self.details),
            "story": self.story,
            "facts": dict(self.facts),
        }


def visible_events(events: Iterable[Event], viewer: Viewer) -> tuple[SeenEvent, ...]:
    """The events that the viewer may see, with their secrets redacted."""
    known = [
        (event, _redact_event(event, viewer)) for event in events if event.audience.includes(viewer)
    ]
    return tuple(_delay_unseen_actors(known))


def _redact_event(event: Event, viewer: Viewer) -> SeenEvent:
    details = (text_for(line, viewer) for line in event.details)
    return SeenEvent(
        event.kind,
        text_for(event.text, viewer),
        tuple(line for line in details if line),
        text_for(event.story, viewer),
        redact(event.actor, viewer),
        event.phase,
        redact(event.facts, viewer),
    )


def _delay_unseen_actors(known: list[tuple[Event, SeenEvent]]) -> Iterable[SeenEvent]:
    """Delays a hidden fighter's events, whose position would give away their initiative.

    Such an event moves to the end of its phase, or to just before the next event that touches the
    same fighter, whichever comes first.
    """
    held: list[tuple[Event, SeenEvent]] = []

    def release(due: list[tuple[Event, SeenEvent]]) -> list[SeenEvent]:
        for pair in due:
            held.remove(pair)
        return [seen for _, seen in sorted(due, key=lambda pair: pair[0].touches)]

    for event, seen in known:
        yield from release([pair for pair in held if pair[0].phase != event.phase])
        if event.actor is not None and seen.actor is None:
            held.append((event, seen))
            continue
        yield from release([pair for pair in held if set(pair[0].touches) & set(event.touches)])
        yield seen
    yield from release(held[:])


def redact_order(order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
    """Removes hidden names from an order's free text and reasons, which posts repeat."""
    if fighter.sheet.hidden:
        return order
    free_text_verbs = {verb.name for verb in fight.rules.verbs if verb.takes is Takes.TEXT}

    def public(text: str) -> str:
        return text and text_for(fight.hide_names(text, fighter), PUBLIC)

    actions = (
        a._replace(
            text=public(a.text) if a.verb in free_text_verbs else a.text, reason=public(a.reason)
        )
        for a in order.actions
    )
    return order._replace(actions=tuple(actions))
