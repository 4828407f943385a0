"""Splits an order into terms: at each point the longest thing known, with all that it can mean."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from string import digits
from typing import Any, NamedTuple

from turnpost.engine.models import NAME_LIMIT
from turnpost.engine.reader import english
from turnpost.engine.reader.context import Meaning, OrderContext
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.movement import find_movements
from turnpost.text.names import NameFit, NameIndex, NameMatch
from turnpost.text.rolls import roll_at
from turnpost.text.words import NUMBER_WORDS, ORDINALS, Token, tokenize


class Term(NamedTuple):
    """A stretch of the text (`said`), with every meaning that it can have."""

    said: str
    start: int
    end: int
    meanings: list[Meaning]

    def can_be(self, *senses: Sense) -> bool:
        if len(self.meanings) == 1:  # As most have, and this is asked of every word many times.
            return self.meanings[0].sense in senses
        return any(meaning.sense in senses for meaning in self.meanings)

    def values(self, sense: Sense) -> list[Any]:
        return list(
            dict.fromkeys(meaning.value for meaning in self.meanings if meaning.sense is sense)
        )

    def value(self, sense: Sense) -> Any:
        return next(meaning.value for meaning in self.meanings if meaning.sense is sense)

    @property
    def fighters(self) -> tuple[str, ...]:
        """The fighters whom it may name."""
        return self.value(Sense.FIGHTER).names if self.can_be(Sense.FIGHTER) else ()

    def is_exactly(self, sense: Sense) -> bool:
        """Whether it is the whole name of a fighter, a weapon or a skill."""
        return self.can_be(sense) and self.value(sense).fit <= NameFit.WHOLE


FoundMeanings = Mapping[int, tuple[Meaning, int]]
"""Meanings by the offset at which they begin, each with the offset of its end."""

_WITHOUT_RIVALS = (Sense.IDIOM, Sense.MOVEMENT, Sense.PLACE, Sense.CUE)
"""Where one of these was found, no other meaning is looked for."""


def split_terms(text: str, context: OrderContext, found: FoundMeanings | None = None) -> list[Term]:
    """Splits "hit Guard 2 twice" into a verb, the fighter "Guard 2" and a count."""
    return list(_TermSplitter(text, context, found or {}).terms())


def each_term(text: str, context: OrderContext) -> Iterator[Term]:
    """The terms of an order in ordinary words, for a caller that may stop early."""
    found = {
        one.start: (Meaning(Sense.MOVEMENT, one), one.action_end or one.end)
        for one in find_movements(text, context)
    }
    return _TermSplitter(text, context, found).terms()


class _TermSplitter:
    def __init__(self, text: str, context: OrderContext, found: FoundMeanings) -> None:
        self.text, self.context, self.found = text, context, found
        self.tokens = tokenize(text)
        self.starts = [token.start for token in self.tokens]
        self.last_step = 0
        self.numbered = ""
        """After "Guard 1 or", the name that a bare number would complete."""

    def terms(self) -> Iterator[Term]:
        index, starts_line = 0, True
        while index < len(self.tokens):
            token = self.tokens[index]
            readings = list(self._readings(index, starts_line)) or [self._number_or_unknown(index)]
            after = max(end for _, end in readings)
            meanings = [meaning for meaning, end in readings if end == after]
            end = self.tokens[after - 1].end
            term = Term(self.text[token.start : end], token.start, end, meanings)
            if term.can_be(Sense.STEP):
                self.last_step = term.value(Sense.STEP)[1]
            if term.can_be(Sense.FIGHTER):
                stem = term.said.rstrip(digits)
                self.numbered = "" if stem == term.said else stem or self.numbered
            elif not term.can_be(Sense.OR, Sense.AND, Sense.COMMA):
                self.numbered = ""
            starts_line = token.text == "\n" or (starts_line and _opens_a_line(term))
            index = after
            yield term

    def _readings(self, index: int, starts_line: bool) -> Iterator[tuple[Meaning, int]]:
        """Each meaning that can begin at this token, with the index of the token after it."""
        token, context = self.tokens[index], self.context
        if token.text == "\n":
            yield Meaning(Sense.STOP), index + 1
            return
        if found := self.found.get(token.start):
            yield found[0], bisect_left(self.starts, found[1])
            if found[0].sense in _WITHOUT_RIVALS:
                return
        meanings, after = context.phrasebook.at(self.tokens, index)
        yield from ((meaning, after) for meaning in meanings)
        names = list(self._names(index))
        yield from names
        if not names and token.is_word:
            mended, further = context.phrasebook.at(self.tokens, index, typos=True)
            yield from ((meaning, further) for meaning in mended if further > after)
        text, at, patterned = self.text, token.start, list[tuple[Meaning, int]]()
        if _ANY_PATTERN.match(text, at):
            patterned += _patterns_at(text, at, starts_line, self.last_step)
        is_step = patterned and any(meaning.sense is Sense.STEP for meaning, _ in patterned)
        if not is_step and (roll := roll_at(text, at)):
            patterned.append((Meaning(Sense.ROLL, roll), at + len(roll.text)))
        for meaning, end in patterned:
            yield meaning, bisect_left(self.starts, end)

    def _names(self, index: int) -> Iterator[tuple[Meaning, int]]:
        for sense, names in self.context.names.items():
            if found := names.at(self.text, self.tokens, index) or self._in_quotes(names, index):
                yield Meaning(sense, found), found.end
        if found := self._by_number_alone(index):
            yield Meaning(Sense.FIGHTER, found), found.end
        if found := self._owner(index):
            yield Meaning(Sense.OWNER, found), found.end

    def _in_quotes(self, names: NameIndex, index: int) -> NameMatch | None:
        if self.tokens[index].text not in ('"', "'") or index + 2 >= len(self.tokens):
            return None
        found = names.at(self.text, self.tokens, index + 1)
        closing = self.tokens[found.end : found.end + 1] if found else []
        if found and closing and closing[0].text == self.tokens[index].text:
            return found._replace(end=found.end + 1)
        return None

    def _by_number_alone(self, index: int) -> NameMatch | None:
        """Reads the 2 of "Guard 1 or 2" as Guard 2."""
        number, before = self.tokens[index].text, self.tokens[index - 1].text
        if not (self.numbered and number.isdecimal()) or before.isdecimal():
            return None
        following, _ = self.context.phrasebook.at(self.tokens, index + 1)
        if any(meaning.sense is Sense.VERB for meaning in following):
            return None  # "attack Guard 1 and 2 dodges"
        name = tokenize(text := self.numbered + number)
        found = self.context.names[Sense.FIGHTER].at(text, name, 0)
        return found._replace(end=index + 1) if found and found.end == len(name) else None

    def _owner(self, index: int) -> NameMatch | None:
        """A fighter's name with 's."""
        if "'s" not in self.text[self.starts[index] : self.starts[index] + NAME_LIMIT].lower():
            return None
        for last, token in enumerate(self.tokens[index : index + 4], index):
            if token.text.endswith("'s"):
                name = Token(token.text[:-2], token.start, token.end - 2)
                bare = [*self.tokens[index:last], name]
                found = self.context.names[Sense.FIGHTER].at(self.text, bare, 0)
                return found._replace(end=last + 1) if found and found.end == len(bare) else None
        return None

    def _number_or_unknown(self, index: int) -> tuple[Meaning, int]:
        word = self.tokens[index].text
        number = int(word) if word.isdecimal() and len(word) < 10 else NUMBER_WORDS.get(word)
        return Meaning(Sense.UNKNOWN if number is None else Sense.NUMBER, number), index + 1


def _opens_a_line(term: Term) -> bool:
    """Whether numbering may still follow, as in "Orders: 1) ..." and "Wren: 1) ..."."""
    return term.said in english.BEFORE_NUMBERING or term.can_be(Sense.HEADING, Sense.FIGHTER)


# Most words begin none of the patterns, and one test for that is much quicker than twenty.
_ANY_PATTERN = re.compile(
    "|".join(re.sub(r"\?P<\w+>", "?:", pattern.pattern) for pattern in english.PATTERNS),
    re.IGNORECASE,
)


def _patterns_at(
    text: str, at: int, starts_line: bool, last_step: int
) -> Iterator[tuple[Meaning, int]]:
    """The meanings known by their pattern that begin at this offset, each with its end offset."""

    def matches(patterns: list[re.Pattern[str]]) -> list[re.Match[str]]:
        return [found for pattern in patterns if (found := pattern.match(text, at))]

    for found in matches(english.COUNTS):
        yield Meaning(Sense.COUNT, number_value(found[1])), found.end()
    for found in matches(english.MODIFIERS):
        amount = int(re.sub("[−–]", "-", found["amount"]).replace(" ", ""))
        yield Meaning(Sense.MODIFIER, (amount, " ".join(found["reason"].split()))), found.end()
    for found in matches(english.HEADINGS):
        yield Meaning(Sense.HEADING), found.end()
    for found in matches(english.ROLLER_TIMESTAMPS):
        yield Meaning(Sense.FILLER), found.end()
    steps = matches(english.NAMED_STEPS)
    for found in matches(english.LIST_STEPS):
        is_next = 1 < number_value(found[1]) == last_step + 1
        if starts_line or (is_next and re.match(r" \S", text[found.end() :][:2])):
            steps.append(found)
    for found in steps:  # The value is the first and last action: (1, 2) for "Actions 1-2".
        numbers = [number_value(group) for group in found.groups() if group]
        yield Meaning(Sense.STEP, (numbers[0], numbers[-1])), found.end()
    if condition := english.IF_DOWN.match(text, at):
        yield Meaning(Sense.IF_DOWN, condition["who"]), condition.end()


def number_value(word: str) -> int:
    """Gives 2 for "2", "two", "twice", "second" and the "b" of a lettered list."""
    word = word.casefold()
    if word.isdecimal():
        return int(word)
    return english.COUNT_WORDS.get(word) or ORDINALS.get(word) or ord(word[0]) - ord("a") + 1
