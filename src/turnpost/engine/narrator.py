"""The voice of a game's story: varied phrasings, with nicknames, pronouns and verbs that agree."""

import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import gcd
from string import Formatter
from typing import Any, Self, TypeAlias

from turnpost.engine.events import Event, say
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, Fighter
from turnpost.engine.secrets import Words, secret

Part: TypeAlias = "Words | int | AnyFighter | list[AnyFighter]"

_FORMS = ("they", "them", "their", "own", "themself")
_PRONOUNS = {
    "she": ("she", "her", "her", "her", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "they": ("they", "them", "their", "their", "themself"),
    # A story has other uses for "it": the blow, the weapon, the wound.
    "it": ("", "", "its", "its", "itself"),
    "": ("", "", "", "their", "themself"),
}
_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times"}
_FALLS_SHORT = (
    "{who} cannot reach {target} from there.",
    "{target} is out of {who}'s reach.",
    "{who} is too far from {target}, and holds back.",
)
_ARTICLE = re.compile(r"(?:an?|the) ")
_NEEDS_NO_ARTICLE = re.compile(
    r"(?:an?|the|our|their|behind|under|by|near|in|on|at) |(?:(?:up|down)stairs|(?:in|out)"
    r"(?:side|doors)|home|cover)$|.* \d+$"
)


@dataclass(frozen=True, slots=True)
class Narrator:
    """Chooses among phrasings, so that the story is varied and the choice betrays no secret.

    It takes the phrasings of a list in turn, and starts about half way on each round. Secret
    passages are counted apart, so they never change the wording of open ones.
    """

    round: int
    occasion: tuple[str, ...] = ()
    """It decides where each list starts, so it may hold only what all its readers know."""
    uses: Counter[tuple[str, ...]] = field(default_factory=Counter)
    shared_names: frozenset[str] = frozenset()
    """Nicknames that would not say who is meant, such as that of several copies of one NPC."""

    @classmethod
    def of(cls, fight: AnyFight) -> Self:
        """The narrator for the round that is being played."""
        in_sight = [f for f in fight.fighters.values() if not f.sheet.hidden]
        names = Counter(name for f in in_sight for name in {f.name, f.short_name})
        shared = frozenset(name for name, count in names.items() if count > 1)
        return cls(fight.rounds, (in_sight[0].name if in_sight else "",), shared_names=shared)

    def aside(self, *labels: str) -> Self:
        """A narrator whose choices are counted apart from this one's, under the given labels."""
        return replace(self, occasion=(*self.occasion, *labels))

    def about(self, *fighters: AnyFighter) -> Self:
        """The narrator for a passage that is read only by those who know of all these fighters."""
        return self.aside(*(fighter.name for fighter in fighters if fighter.sheet.hidden))

    def pick(self, phrasings: Sequence[str]) -> str:
        """Returns the next of the phrasings."""
        occasion = (*self.occasion, phrasings[0])
        self.uses[occasion] += 1
        count = len(phrasings)
        stride = next(n for n in range(count // 2, count + 1) if gcd(n, count) == 1)
        start = zlib.crc32(repr(list(occasion)).encode()) + self.round * stride
        return phrasings[(start + self.uses[occasion]) % count]

    def tell(self, phrasings: Sequence[str], /, **parts: Part) -> Words:
        """Picks a phrasing and fills it in. A part may be a fighter, a list of them, or a count.

        "{a:they} {a:ducks|duck} {n:times}." gives "She ducks twice.", "They duck twice." or, where
        no pronoun is known or it could mean another of the parts, "Wren ducks twice."
        """
        cast = [part for part in parts.values() if isinstance(part, Fighter)]
        template, filled = "", dict[str, Any]()
        for literal, name, form, _ in Formatter().parse(self.pick(phrasings)):
            template += literal.replace("{", "{{").replace("}", "}}")
            if not name:
                continue
            part, key = parts[name], f"part{len(filled)}"
            opens = not template or template.endswith((". ", "! ", "? "))
            if isinstance(part, Fighter):
                filled[key] = self._refer_to(part, form or "", cast, opens)
            elif isinstance(part, list):
                filled[key] = self._refer_to_all(part, form or "", opens)
            elif isinstance(part, int) and form == "times":
                filled[key] = _TIMES.get(part, "again and again")
            else:
                filled[key] = part
            template += f"{{{key}}}"
        return say(template, **filled)

    @staticmethod
    def place(name: str) -> str:
        """For a story: "dock" gives "the dock", while "Pier 9" and "upstairs" stay as they are."""
        return name if _NEEDS_NO_ARTICLE.match(name) or not name[0].islower() else f"the {name}"

    def out_of_reach(self, fighter: AnyFighter, target: AnyFighter, means: str) -> Event:
        """For an action that is not taken. `means` is its weapon or move, if it has one."""
        text = say(
            "{who} cannot reach {target}{means}, and holds.",
            who=fighter.name,
            target=target.called,
            means=means and f" with {means}",
        )
        story = self.about(fighter).tell(_FALLS_SHORT, who=fighter, target=target)
        return Event("out_of_reach", fighter.audience, text, story=story, actor=fighter.actor)

    def _refer_to(
        self, fighter: AnyFighter, form: str, cast: Sequence[AnyFighter], opens: bool
    ) -> Words:
        pronoun = "" if fighter.sheet.hidden else fighter.pronoun
        others = (f.pronoun for f in cast if f.name != fighter.name and not f.sheet.hidden)
        if form not in ("own", "themself") and any(other in ("", pronoun) for other in others):
            pronoun = ""
        if "|" in form:
            return form.split("|")[pronoun == "they"]
        if word := form and dict(zip(_FORMS, _PRONOUNS[pronoun], strict=True))[form]:
            return word.capitalize() if opens else word
        name = fighter.name if fighter.short_name in self.shared_names else fighter.short_name
        if opens and _ARTICLE.match(name):
            name = name[0].upper() + name[1:]
        called: Words = secret(fighter.audience, name, f"{'S' if opens else 's'}omeone unseen")
        return say("{name}'s", name=called) if form == "their" else called

    def _refer_to_all(self, group: Sequence[AnyFighter], form: str, opens: bool) -> Words:
        if "|" in form:
            return form.split("|")[len(group) > 1]
        words: list[Words] = []
        for index, fighter in enumerate(group):
            joint = "" if not index else " and " if index == len(group) - 1 else ", "
            words += [joint, self._refer_to(fighter, "", (), opens and not index)]
        return tuple(words)


def leave_out_described(events: Iterable[Event], described: Collection[str]) -> Iterator[Event]:
    """Keeps only the outcome of an action that its player has described in their own words.

    A hidden fighter's is told in full, since not all who read it can read their description.
    """
    for event in events:
        if event.story_if_described is not None:
            is_described = isinstance(event.actor, str) and event.actor in described
            story = event.story_if_described if is_described else event.story
            event = replace(event, story=story, story_if_described=None)
        yield event
