"""Finds the names of places in a post, and tells them from fighters' names that are like them."""

from collections.abc import Iterator
from typing import NamedTuple

from turnpost.engine.reader import movement_words as words
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import Sense
from turnpost.text.names import NameFit, NameMatch
from turnpost.text.words import Token, tokenize


class Scenery(NamedTuple):
    """A place's name that is no destination."""

    start: int
    end: int
    places: tuple[str, ...]


def find_scenery(text: str, context: OrderContext) -> list[Scenery]:
    """Finds "guard post" in "fires from the guard post", which might pass for the Guard."""
    return list(PlaceText(text, context).scenery()) if context.places else []


class PlaceText:
    """Some text as tokens. Methods take a token's index."""

    def __init__(self, text: str, context: OrderContext) -> None:
        self.text, self.context = text, context
        self.tokens = tokenize(text)
        self.bare = [_without_possessive(token) for token in self.tokens]

    def word(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self.tokens) else "\n"

    def scenery(self) -> Iterator[Scenery]:
        for index, token in enumerate(self.tokens):
            place = self.place_at(index)
            if not place or place.fit > NameFit.WHOLE:
                continue
            is_noun = place.end > index + 1 or self.word(index - 1) in ("the", "from", "by")
            names = (one.at(self.text, self.bare, index) for one in self.context.names.values())
            is_another = any(n and (-n.end, n.fit) <= (-place.end, NameFit.WHOLE) for n in names)
            if is_noun and not is_another:
                yield Scenery(token.start, self.tokens[place.end - 1].end, place.names)

    def place_at(self, index: int) -> NameMatch | None:
        if index >= len(self.tokens):
            return None
        names = self.context.place_names
        place = names.at(self.text, self.tokens, index) or names.at(self.text, self.bare, index)
        # "The guard" is the fighter, even beside a place called Guard Post.
        if place and (fighter := self.fighter_at(index)):
            return None if (-fighter.end, fighter.fit) < (-place.end, place.fit) else place
        return place

    def fighter_at(self, index: int) -> NameMatch | None:
        if index >= len(self.tokens):
            return None
        return self.context.names[Sense.FIGHTER].at(self.text, self.bare, index)

    def is_here(self, places: tuple[str, ...]) -> bool:
        return any(self.context.yards_to(name) == 0 for name in places)

    def place_after(self, index: int) -> NameMatch | None:
        return self.place_at(index + 1 + (self.word(index + 1) in words.POINTING))

    def is_the_writer(self, index: int) -> bool:
        named = self.fighter_at(index)
        is_owner = self.word(index).endswith("'s")
        return bool(named and named.names == (self.context.fighter.name,) and not is_owner)


def _without_possessive(token: Token) -> Token:
    if token.text.endswith("'s"):
        return Token(token.text[:-2], token.start, token.end - 2)
    return token
