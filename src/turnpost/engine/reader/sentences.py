"""Splits a post into sentences and clauses, and sets speech and stat lines aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from turnpost.engine.reader import english, story_words
from turnpost.engine.reader.cues import StoryContext, Word, find_words, has
from turnpost.engine.reader.english import Sense
from turnpost.text.forum_markup import PostSection, SectionKind
from turnpost.text.words import fold_case

_SPEECH_MARK = "¶"
_LONGEST_SENTENCE = 120
"""In words. Each clause looks at its whole sentence, so this keeps reading time linear."""
_ENDS = (".", "!", "?", "…", "...")
_OPENERS = frozenset(
    (
        *(Sense.AND, Sense.COMMA, Sense.THEN, Sense.BREAK, Sense.STOP, Sense.OR),
        *(Sense.CONDITION, Sense.IF_DOWN, Sense.CHANGE),
    )
)


@dataclass(eq=False, slots=True)
class Sentence:
    """One sentence of a post. Its `words` leave out any speech."""

    text: str
    start: int
    """In its section, as its words' offsets are."""
    words: list[Word]
    kind: SectionKind
    line: int
    paragraph: int
    is_aside: bool = False
    """A greeting, a sign-off or a line of hit points, which is neither order nor story."""

    _senses: set[Sense] = field(init=False)

    def __post_init__(self) -> None:
        self._senses = {word.sense for word in self.words}

    def between(self, start: int, end: int) -> str:
        return self.text[start - self.start : end - self.start]

    def has(self, *senses: Sense) -> bool:
        return not self._senses.isdisjoint(senses)

    def clauses(self) -> Iterator[list[Word]]:
        """Splits "aims, then fires" into "aims" and ", then fires"."""
        clause: list[Word] = []
        has_content = False
        for word, after in zip_longest(self.words, self.words[1:]):
            holds_a_roll = (
                word.said in ("(", "[") and after is not None and after.sense is Sense.ROLL
            )
            opens = (
                word.sense in _OPENERS and not holds_a_roll and word.said != "instead"
            ) or self._is_dash(word)
            is_subject = word.sense is Sense.SUBJECT or word.said in story_words.FIRST_PERSON
            is_new = is_subject and has(clause[-8:], Sense.NEGATION)
            is_numbered = word.sense is Sense.STEP and self._numbers_what_follows(word)
            follows_a_roll = has_content and clause[-1].sense is Sense.ROLL
            if has_content and (
                opens or is_numbered or is_new or (follows_a_roll and self._is_label(word))
            ):
                yield clause
                clause, has_content = [], False
            clause.append(word)
            has_content |= not opens or word.sense is Sense.IF_DOWN
        if has_content:
            yield clause

    def _is_dash(self, word: Word) -> bool:
        return word.said == "-" and self.between(word.start - 1, word.end + 1) == " - "

    def _numbers_what_follows(self, step: Word) -> bool:
        return ":" in self.between(step.start, step.end + 1) or not step.said[-1].isalnum()

    def _is_label(self, word: Word) -> bool:
        """Whether the word after a roll begins the next one's label, and does not end its own."""
        return word.sense not in (Sense.FOR, Sense.TOWARDS, Sense.WITH)


def split_sentences(sections: Sequence[PostSection], context: StoryContext) -> list[Sentence]:
    """The sentences of all the sections. Lines and paragraphs are numbered throughout."""
    found: list[Sentence] = []
    line = paragraph = 0
    for section in sections:
        text = story_words.WRAPPED_LINE.sub(" ", story_words.NAME_TAG.sub("", section.text))
        at, line, paragraph = 0, line + 1, paragraph + 1
        for words in _group_words(find_words(_without_speech(text, context), context)):
            start, end = words[0].start, words[-1].end
            breaks = text.count("\n", at, start)
            line, paragraph, at = line + breaks, paragraph + (breaks > 1), end
            unspoken = [word for word in words if word.said not in (_SPEECH_MARK, "\n")]
            sentence = Sentence(
                text[start:end], start, _label_first(unspoken), section.kind, line, paragraph
            )
            sentence.is_aside = _is_aside(sentence, context)
            found.append(sentence)
    return found


def _without_speech(text: str, context: StoryContext) -> str:
    """Blanks out speech, but for a mark at each end. A name in quotes is no speech."""
    names = {fold_case(name) for name in context.nameable}

    def blank(speech: re.Match[str]) -> str:
        said = speech[0]
        if fold_case(said[1:-1]) in names:
            return said
        goes_on = text[speech.end() : speech.end() + 2].strip()[:1].islower()
        last = "." if said[-2] in ".!?" and not goes_on else _SPEECH_MARK
        return _SPEECH_MARK + " " * (len(said) - 2) + last

    return story_words.SPEECH.sub(blank, text)


def _group_words(words: list[Word]) -> Iterator[list[Word]]:
    sentence: list[Word] = []
    for word in words:
        is_label = bool(sentence) and sentence[-1].said == ":" and len(sentence) < 6
        is_over = (word.said == "\n" and not is_label) or len(sentence) >= _LONGEST_SENTENCE
        if sentence and (is_over or _has_ended(sentence, word)):
            yield sentence
            sentence = []
        if word.said != "\n":
            sentence.append(word)
    if sentence:
        yield sentence


def _has_ended(sentence: list[Word], coming: Word) -> bool:
    last = sentence[-1]
    if last.said not in _ENDS or coming.start == last.end or sentence[0].said == "do":
        return False
    before = sentence[-2] if len(sentence) > 1 else last
    return before.said not in story_words.SHORTENED and not _is_labelled_after(before)


def _is_labelled_after(word: Word) -> bool:
    return word.sense is Sense.ROLL and " using " in word.said


def _label_first(words: list[Word]) -> list[Word]:
    """Some rollers print the label last: "Ana rolled 15 using 1d20+3. Dodge." is "Dodge: ..."."""
    rolls = [index for index, word in enumerate(words) if word.sense is Sense.ROLL]
    if len(rolls) != 1 or not (rolls[0] == 0 or _is_labelled_after(words[rolls[0]])):
        return words
    label = [word for word in words[rolls[0] + 1 :] if word.said not in "().[]"]
    is_a_label = label and (rolls[0] or all(word.sense not in _OPENERS for word in label))
    return [*label, words[rolls[0]]] if is_a_label else words


def _is_aside(sentence: Sentence, context: StoryContext) -> bool:
    player = fold_case(context.fighter.sheet.player or "").split()
    words = [fold_case(word) for word in re.findall(r"\w+", sentence.text[:80])]
    if words and all(word in english.COURTESIES or word in player for word in words):
        return True
    if story_words.APOLOGY.fullmatch(sentence.text):
        return True
    opening = next((word for word in sentence.words if word.sense is not Sense.FILLER), None)
    stat = story_words.STAT_LINE.search(sentence.text)
    if not stat or not opening or sentence.has(Sense.ROLL, Sense.STEP):
        return False
    before = (word for word in sentence.words if word.start - sentence.start < stat.start())
    return not any(word.sense is Sense.CUE for word in before)


def join_sentences(sentences: Sequence[Sentence], between_paragraphs: str = "\n\n") -> str:
    def lines(paragraph: Sequence[Sentence]) -> str:
        by_line = groupby(paragraph, lambda sentence: sentence.line)
        return "\n".join(" ".join(sentence.text for sentence in line) for _, line in by_line)

    paragraphs = groupby(sentences, lambda sentence: sentence.paragraph)
    return between_paragraphs.join(lines(list(paragraph)) for _, paragraph in paragraphs)
