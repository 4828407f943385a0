"""Follows who is acting from clause to clause, and whether it is really done, and done now."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import zip_longest

from turnpost.engine.reader import story_words
from turnpost.engine.reader.cues import StoryContext, Word, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.movement import Movement
from turnpost.engine.reader.movement_words import Gait
from turnpost.engine.reader.sentences import Sentence
from turnpost.engine.reader.story_words import DETERMINERS, PRONOUNS

_PASSED_OVER = (
    *(Sense.AND, Sense.COMMA, Sense.THEN, Sense.BREAK, Sense.STOP, Sense.OR, Sense.CONDITION),
    *(Sense.CHANGE, Sense.NOW, Sense.OTHER_TIME, Sense.IDIOM, Sense.HEADING, Sense.STEP),
)


class Subject(Enum):
    NOBODY = auto()
    """None has been named, as in a command."""
    WRITER = auto()
    """The fighter whose post it is."""
    UNSURE = auto()
    """A "she" or "the old man" that may be the writer's fighter."""
    THING = auto()
    OTHER = auto()


@dataclass(slots=True)
class Narration:
    """The state of a story as it is told."""

    context: StoryContext
    subject: Subject = Subject.NOBODY
    is_muted: bool = False
    """The clause tells of another time, or is a question."""
    is_question: bool = False
    is_conditional: bool = False
    named: list[tuple[str, ...]] = field(default_factory=list)
    """The other fighters who have been named, each as all those whom the words fit."""
    _last_person: tuple[str, ...] = ()
    """The latest subject who is a fighter."""
    _was_object: bool = False
    """The writer's fighter was the last one named, though not as a subject."""
    _pronoun: str = ""
    _is_other_time: bool = False

    def __post_init__(self) -> None:
        self._pronoun = self.context.fighter.sheet.pronouns or ""

    def begin(self, sentence: Sentence) -> None:
        self.subject = Subject.NOBODY
        self.is_question = self._is_other_time = False
        self.is_conditional = bool(story_words.RIDER_LABEL.match(sentence.text))

    def follow(self, clause: list[Word], sentence: Sentence) -> Subject:
        """Moves on to this clause, and returns its subject."""
        senses = {word.sense for word in clause}
        opening = [word for word in clause if word.sense not in _PASSED_OVER][:1]
        openers = clause[: clause.index(opening[0])] if opening else clause
        self._follow_mood(clause, openers, senses, sentence)
        outer, found = self.subject, self._subject_of(clause, sentence)
        is_subordinate = any(
            word.sense is Sense.CONDITION or word.said in story_words.SUBORDINATING
            for word in openers
        )
        if found and not (is_subordinate and found is not Subject.WRITER):
            self.subject = found
        if any(word.said in ("who", "which") for word in openers):
            return Subject.OTHER
        if found is Subject.WRITER or outer is Subject.WRITER is (found or outer):
            self._learn_pronoun(clause)
        return found or outer

    def _follow_mood(
        self, clause: list[Word], openers: list[Word], senses: set[Sense], sentence: Sentence
    ) -> None:
        if Sense.NOW in senses or any(word.said == "but" for word in openers):
            self._is_other_time = False
        elif has(openers, Sense.OTHER_TIME):
            self._is_other_time = True
        first = clause[len(openers) - 1 if openers and openers[-1].said in ("who", "which") else 0]
        asks = (
            w.said in story_words.QUESTION_OPENINGS for w in (first, *clause[len(openers) :][:1])
        )
        if sentence.text.rstrip(")] !").endswith("?"):
            self.is_question |= any(asks) or not sentence.has(Sense.COMMA, Sense.BREAK)
        elif clause[0] is sentence.words[0]:
            self.is_question = bool(story_words.BARE_QUESTION.match(sentence.text))
        self.is_conditional |= any(
            word.sense is Sense.CONDITION and word.said not in story_words.TIMING
            for word in openers
        )
        is_elsewhen = Sense.OTHER_TIME in senses and Sense.NOW not in senses
        self.is_muted = self._is_other_time or is_elsewhen or clause[0].said == "until"

    def _subject_of(self, clause: list[Word], sentence: Sentence) -> Subject | None:
        """The clause's own subject, if it has one before its verb."""
        if len(clause) == 1 and clause[0] is sentence.words[0] and self._is_a_player(clause[0]):
            return Subject.OTHER
        before: list[Word] = []
        guess = None
        for word, after in zip_longest(clause, clause[1:]):
            if word.sense is Sense.CUE and not (before and before[-1].said in DETERMINERS):
                break
            if found := self._as_subject(word, before, after, sentence):
                return found
            if word.sense is Sense.PERSON and guess is Subject.THING:
                guess = Subject.UNSURE if self.named else self._is_writer()
            elif word.sense not in _PASSED_OVER and not _is_adverb(word):
                guess = guess if before else self._first_guess(word, clause, sentence)
                before.append(word)
        return guess

    def _as_subject(
        self, word: Word, before: list[Word], after: Word | None, sentence: Sentence
    ) -> Subject | None:
        """Who it is, if this pronoun or name is a subject after the words `before` it."""
        if word.said in story_words.FIRST_PERSON:
            return self._is_writer()
        if word.sense is Sense.SUBJECT or word.said in story_words.SUBJECT_FORMS:
            return self._by_pronoun(PRONOUNS.get(word.said, ""))
        if word.said in story_words.STRANGERS and after and not before:
            return Subject.OTHER
        is_short_for_is = after and re.fullmatch(r"gonna|going to|\w+ing", after.said)
        if not (word.sense is Sense.FIGHTER or (word.sense is Sense.OWNER and is_short_for_is)):
            return None
        if word.value.names == (self.context.fighter.name,):
            return None if before and before[-1].sense is Sense.TOWARDS else self._is_writer()
        is_first = not before or ([one.said for one in before] == ["the"] and not sentence.kind)
        return self._by_name(word, after, sentence) if is_first else None

    def _first_guess(self, word: Word, clause: list[Word], sentence: Sentence) -> Subject | None:
        if word.said in story_words.OTHER_SUBJECTS:
            return self._opens_a_noun(clause, sentence)
        is_a_thing = word.sense is Sense.OWNER or self._is_bare_noun(word, clause, sentence)
        return Subject.THING if is_a_thing else None

    def _is_a_player(self, word: Word) -> bool:
        """Whether another player is spoken to, as in "Ben, shoot Sarge!"."""
        own = self.context.fighter.sheet.player
        players = {fighter.sheet.player for fighter in self.context.known.values()} - {own, None}
        return word.said in map(str.casefold, players)

    def _opens_a_noun(self, clause: list[Word], sentence: Sentence) -> Subject | None:
        """After "the" or "her" there is a subject, unless the clause is like "a burst at Voss"."""
        words = [word for word in clause if word.sense not in _PASSED_OVER]
        head = next((w for w in words[1:] if w.sense is not Sense.FILLER), None)
        if not head or sentence.kind == "ooc" or len(words) < 3:
            return None
        if head.sense is Sense.CUE and words[0].said in ("a", "an"):
            return None
        is_mechanics = head.sense in (Sense.NUMBER, Sense.ORDINAL, Sense.REST, Sense.STEP)
        return None if is_mechanics or head.said in ("other", "last") else Subject.THING

    def _is_bare_noun(self, word: Word, clause: list[Word], sentence: Sentence) -> bool:
        """As "Blood" is in "Blood runs down her arm"."""
        is_first = word is sentence.words[0] and word.sense is Sense.UNKNOWN
        is_prose = (
            sentence.kind != "ooc" and sentence.text.endswith(".") and ":" not in sentence.text
        )
        is_noun = not word.said.endswith("ing") and word.said not in story_words.LEAD_INS
        return is_first and is_prose and is_noun and len(clause) > 3

    def _by_name(self, name: Word, after: Word | None, sentence: Sentence) -> Subject | None:
        """Another fighter is the subject, unless they are a target: "Guard, with the maul"."""
        is_foe = all(map(self.context.is_foe, name.value.names))
        is_alone = after is None or after.sense in (
            *(Sense.WITH, Sense.COUNT, Sense.ROLL, Sense.AGAIN, Sense.WEAPON, Sense.MODIFIER),
            *(Sense.CHANGE, Sense.THEN, Sense.ORDINAL),
        )
        if is_alone or (after and after.said in (":", "too", "gets", "is next")):
            is_addressed = not is_foe and name is sentence.words[0]
            return Subject.OTHER if is_addressed else None
        self._last_person = name.value.names
        return Subject.OTHER

    def _is_writer(self) -> Subject:
        self._last_person = ()
        return Subject.WRITER

    def _by_pronoun(self, pronoun: str) -> Subject:
        others = [self.context.known[name].sheet.pronouns for name in self._last_person]
        if self._pronoun and pronoun != self._pronoun:
            is_known = self.context.fighter.sheet.pronouns or self._last_person
            return Subject.OTHER if is_known else Subject.UNSURE
        if not others or self._was_object or (pronoun not in others and None not in others):
            # "They're on the stairs" is no sign of the fighter's own pronoun.
            self._pronoun = self._pronoun or pronoun * (not self.named and pronoun != "they")
            return self._is_writer()
        return Subject.UNSURE

    def _learn_pronoun(self, clause: list[Word]) -> None:
        """In "Tansy plants her feet", before anyone else is named, "her" is Tansy's pronoun."""
        if not self._pronoun and not self.named:
            for word in clause[:5]:
                if (
                    word.sense in (Sense.FIGHTER, Sense.OWNER, Sense.PERSON)
                    and word is not clause[0]
                ):
                    return
                if word.said in ("his", "her"):
                    self._pronoun = PRONOUNS[word.said]
                    return

    def is_anothers_going(self, clause: list[Word], movement: Movement) -> bool:
        """Whether "as he runs to the van" or "before he gets away" is said of a foe."""
        opener = next((word.said for word in clause if word.sense is Sense.BREAK), "")
        said = next((word.said for word in clause if word.sense is Sense.SUBJECT), "")
        pronoun = PRONOUNS.get(said, "")
        foes = self.last_named(foe=True, pronoun=pronoun)
        if opener not in ("as", "while", "before") or not foes or pronoun in ("", self._pronoun):
            return False
        is_theirs = self.context.known[foes[0]].sheet.pronouns == pronoun
        return is_theirs or movement.gait is Gait.FLEES

    def note_names(self, clause: list[Word]) -> None:
        own = (self.context.fighter.name,)
        for word in clause:
            if word.sense in (Sense.FIGHTER, Sense.OWNER):
                names = word.value.names
                self._was_object = names == own
                if names != own:
                    is_plural = word.said.endswith("s") and word.sense is Sense.FIGHTER
                    self.named = [*self.named[-20:], names if is_plural else self.narrowed(names)]

    def narrowed(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Of several whom words such as "the merc" fit, the one last named."""
        earlier = (one for one in reversed(self.named) if len(one) == 1 and one[0] in names)
        return next(earlier, names) if len(names) > 1 else names

    def last_named(self, *, foe: bool, pronoun: str = "") -> tuple[str, ...]:
        """The foe or the friend who was last named, of those whom the pronoun can mean."""
        for names in reversed(self.named):
            fitting = tuple(
                name
                for name in names
                if self.context.is_foe(name) == foe
                and (not pronoun or self.context.known[name].sheet.pronouns in (None, pronoun))
            )
            if fitting:
                return fitting
        return ()


def _is_adverb(word: Word) -> bool:
    return (
        word.said.endswith("ly") or word.said in story_words.ADVERBS or not word.said[0].isalnum()
    )
