"""An event is one thing that happened, with its audience. The helpers here write its words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from turnpost.engine.secrets import Audience, Secret, Words


@dataclass(frozen=True, slots=True)
class Event:
    """An event carries its own words, so a stored one reads the same under later rules or none.

    Any part of its words or facts may be a Secret, with a smaller audience than the event has.
    """

    kind: str
    audience: Audience
    text: Words
    """The line for the OOG post."""
    details: tuple[Words, ...] = ()
    """Lines shown under the text. A line that is empty for a viewer is left out."""
    story: Words = ""
    """The line for the IG post, without numbers."""
    actor: str | Secret | None = None
    """Whose action it is: `Fighter.actor`."""
    phase: str = ""
    """The heading that it stands under, if any."""
    touches: tuple[str, ...] = ()
    """The fighters whose wounds it changes or depends on. Only `redaction` reads this."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """JSON data, for programs."""
    story_if_described: "Words | None" = None
    """Only the outcome, for when the player has told the attempt. With None, `story` stands."""


def check_events(events: Iterable[object]) -> list[Event]:
    """Returns the events as a list. Raises a TypeError for one that could not be saved or shown."""
    found = []
    for event in events:
        if not (isinstance(event, Event) and isinstance(event.audience, Audience)):
            raise TypeError(f"This should be an Event with an audience: {event!r}")
        words: tuple[Any, ...] = (event.kind, event.text, event.details, event.story, event.actor)
        words += (event.story_if_described,)
        if isinstance(event.details, str) or not _holds_only(words, str):
            raise TypeError(f"An event's words are text, and its details a tuple: {event!r}")
        if not _holds_only(event.facts, (str, int, float)):
            raise TypeError(f"An event's facts are JSON data: {event!r}")
        found.append(event)
    return found


def _holds_only(value: Any, plain: type | tuple[type, ...]) -> bool:
    """Whether the value is a container that holds nothing but `plain` values, at any depth."""
    parts: Iterable[Any]
    if isinstance(value, tuple | list):
        parts = value
    elif isinstance(value, Secret) and isinstance(value.audience, Audience):
        parts = value.shown, value.otherwise
    elif plain is not str and isinstance(value, Mapping):
        parts = value.values()
    else:
        return False
    return all(
        part is None or isinstance(part, plain) or _holds_only(part, plain) for part in parts
    )


def say(template: str, /, **parts: "Words | int") -> Words:
    """Like `str.format`, for parts that may be secret. Users' text belongs in the parts."""
    words: list[Words] = []
    for literal, name, _, _ in Formatter().parse(template):
        words.append(literal)
        if name:
            part = parts[name]
            words.append(part if isinstance(part, Secret | tuple) else format_number(part))
    if all(isinstance(word, str) for word in words):
        return "".join(map(str, words))
    return tuple(word for word in words if word)


def arithmetic(start: str, bonuses: Iterable[tuple[int, str]], total: int) -> str:
    """Writes a sum that its reader can check: "11 + 1 burst = 12". A bonus of 0 is left out."""
    terms = (f"{'−' if n < 0 else '+'} {abs(n)} {why}".rstrip() for n, why in bonuses if n)
    working = " ".join((start, *terms))
    return working if working == format_number(total) else f"{working} = {format_number(total)}"


def end_sentence(text: str) -> str:
    """Adds a full stop, unless the text already ends a sentence."""
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


def format_number(value: int | str, *, signed: bool = False) -> str:
    """Writes a number with a real minus sign, and if `signed` a plus. Text is returned as it is."""
    if isinstance(value, str):
        return value
    return (f"{value:+}" if signed else str(value)).replace("-", "−")
