"""Finds `go to PLACE` or `go toward FIGHTER` in an order of a game whose orders are prose.

Only these words are sure. Other ways to say it, such as "heads for the van", are proposed.
"""

import re

from turnpost.engine.orders import GO, Action, OrderError
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.move_text import Use
from turnpost.engine.reader.place_text import PlaceText
from turnpost.errors import listed, quoted

_CLAUSE = re.compile(
    r"(?:\A|[;.!\n]|\bthen\b)[ \t]*+(?P<clause>(?P<subject>I )?go (?P<link>to|towards?) "
    r"(?P<rest>[^;\n]{1,130}))",
    re.IGNORECASE,
)
_END = r"(?=\s*+(?:[;.!,\n]|\Z)| and\b| then\b)"
_SPEECH = re.compile(r'(?<!go to )(?<!toward )"[^"\n]*"|“[^”\n]*”|\[\[.*?\]\]')
_LONGEST_UNKNOWN = 4
"""In words, of a name that is taken for a place which does not exist."""


def find_going(text: str, context: OrderContext) -> Use | None:
    """Finds the first in "I duck. Go to the Yard, and shout", where the place is "yard"."""
    if context.verbs or not context.places:
        return None
    text = _SPEECH.sub(lambda said: "•" * len(said[0]), text)
    at = 0
    while clause := _CLAUSE.search(text, at):
        at = clause.start("rest")
        for name in sorted({*context.places, *context.known}, key=len, reverse=True):
            said = re.compile(rf'(?:the )?"?{re.escape(name)}"?{_END}', re.IGNORECASE)
            if found := said.match(text, at):
                is_place = name in context.places and (
                    clause["link"].lower() == "to" or name not in context.known
                )
                action = Action(GO.name, place=name) if is_place else Action(GO.name, (name,))
                return Use([action], clause.start("clause"), found.end())
        # A bare "go to cellar" is meant as an order, while "I go to sleep" is prose.
        name = re.split(_END, clause["rest"])[0]
        if not (clause["subject"] or "•" in name or len(name.split()) > _LONGEST_UNKNOWN):
            action = _loosely_named(name, clause["link"].lower() == "to", context)
            return Use([action], clause.start("clause"), at + len(name))
    return None


def _loosely_named(name: str, is_place: bool, context: OrderContext) -> Action:
    """Takes "cafe" for "Café", as the other games do, and refuses a name that fits none."""
    words = PlaceText(name, context)
    first = int(words.word(0) == "the")
    found = words.place_at(first) if is_place else words.fighter_at(first)
    if found and found.end == len(words.tokens) and len(found.names) == 1:
        return Action(GO.name, place=found.names[0]) if is_place else Action(GO.name, found.names)
    kind, names = ("place", context.places) if is_place else ("fighter", context.known)
    raise OrderError(
        f"There is no {kind} {quoted(name)}. Use {listed(map(quoted, names), 'or')}. "
        'For the GM to judge it, write "I go ...".'
    )
