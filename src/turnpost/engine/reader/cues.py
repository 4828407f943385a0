"""Finds what each word of a story stands for: a name, a number, or the cue for an action."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from turnpost.engine.orders import Takes, Verb, WeaponWords, phrases
from turnpost.engine.reader import action_words, story_words
from turnpost.engine.reader.action_words import Topic
from turnpost.engine.reader.context import (
    Meaning,
    OrderContext,
    build_phrasebook,
    is_only_for_places,
)
from turnpost.engine.reader.english import SMALL_WORDS, WORDS, Sense
from turnpost.engine.reader.movement import Movement, find_movements
from turnpost.engine.reader.place_text import find_scenery
from turnpost.engine.reader.terms import Term, number_value, split_terms
from turnpost.text.names import NameFit, NameIndex, NameMatch
from turnpost.text.rolls import NumberChain, PastedRoll
from turnpost.text.words import ORDINALS, Phrasebook, fold_case


class Weight(IntEnum):
    """How firmly some words tell of an action."""

    FAINT = 0
    WEAK = 1
    """It may be mere colour."""
    LIKELY = 2
    STRONG = 3


class Cue(NamedTuple):
    """What a phrase tells of."""

    topic: Topic
    weight: Weight
    verbs: tuple[Verb, ...] = ()
    """More than one if it fits several, and none if it takes a skill or a stunt."""
    weapon_words: WeaponWords | None = None
    followed_by: str = ""
    """A word that must come soon after, as "over" must in "checks her over"."""
    movement: Movement | None = None


class Word(NamedTuple):
    """A term of a story, with the one sense that it has there. `said` is in lower case."""

    said: str
    start: int
    end: int
    sense: Sense
    value: Any = None


def has(words: Sequence[Word], *senses: Sense) -> bool:
    return any(word.sense in senses for word in words)


@dataclass(frozen=True)
class StoryContext(OrderContext):
    """Knows the loose words of a story, besides those of an order."""

    @cached_property
    def phrasebook(self) -> Phrasebook[Meaning]:
        return _story_phrasebook(self.verbs)

    @cached_property
    def names(self) -> dict[Sense, NameIndex]:
        known = self.phrasebook
        nicknames = {name: fighter.short_name for name, fighter in self.known.items()}
        return {
            Sense.FIGHTER: NameIndex(
                self.known, SMALL_WORDS, known, nicknames=nicknames, compounds=True
            ),
            Sense.WEAPON: NameIndex(self.weapons, SMALL_WORDS, verbs=True, compounds=True),
            Sense.SKILL: NameIndex(self.skills, SMALL_WORDS, verbs=True),
        }

    @cached_property
    def foes(self) -> tuple[str, ...]:
        """Those who are up, or else those who are alive."""
        return tuple(self.likely_targets(Verb("attack", Takes.FOE)))

    @cached_property
    def by_letter(self) -> dict[str, tuple[str, ...]]:
        """The foes whom a capital or a digit can mean, as "B" does Crawler B."""
        letters = {name[-1] for name in self.foes if re.search(r" [A-Z1-9]$", name)}
        return {one: tuple(n for n in self.foes if n.endswith(f" {one}")) for one in letters}

    @cached_property
    def shortenings(self) -> dict[str, tuple[str, ...]]:
        """What friends call each other: "Finn" for Finnegan, and "Roz" for Rosalind."""
        found = defaultdict[str, list[str]](list)
        for name in (name for name in self.known if not self.is_foe(name)):
            for word in re.findall(r"[^\W\d]{4,}", fold_case(name)):
                shorts = {word[:end] for end in range(3, len(word))}
                for short in shorts | {re.sub("s$", "z", short) for short in shorts}:
                    found[short].append(name)
        return {short: tuple(names) for short, names in found.items() if len(names) == 1}

    @cached_property
    def epithets(self) -> dict[str, tuple[str, ...]]:
        """Other words for the fighters: "dog" for Mastiff, and "r1" for Raider 1."""
        found = defaultdict[str, list[str]](list)
        for name in self.known:
            words = re.findall(r"\w+", fold_case(name))
            alike = {word for group in story_words.ALIKE if group & set(words) for word in group}
            if self.is_foe(name):  # "the one in the mask" is the Masked Raider
                alike |= {w.removesuffix("ed") for w in words if len(w) > 5 and w.endswith("ed")}
                alike |= {f"{word}s" for word in (*words, *alike) if word.isalpha() and word[2:]}
            if len(words) > 1 and words[-1].isdecimal():
                alike.add(words[0][0] + words[-1])
            for word in alike:
                found[word].append(name)
        return {word: tuple(names) for word, names in found.items()}


# The phrasebook


@lru_cache(maxsize=16)
def _story_phrasebook(verbs: tuple[Verb, ...]) -> Phrasebook[Meaning]:
    game, book = (
        build_phrasebook(verbs),
        Phrasebook[Meaning](story_words.IRREGULAR_VERBS, story_words.FIXED_WORDS),
    )
    for sense, words in WORDS.items():
        for word in words:
            book.add(word, Meaning(sense))
    for sense, words in story_words.STORY_WORDS.items():
        for word in words:
            book.add(word, Meaning(sense), endings=sense in story_words.WITH_ENDINGS)
    for word, number in ORDINALS.items():
        book.add(word, Meaning(Sense.ORDINAL, number))
    for like, nouns in action_words.WEAPON_NOUNS.items():
        suits = _weapon_words(like, game) or _weapon_words("gun", game)
        for noun in nouns:
            book.add(noun, Meaning(Sense.WEAPON_NOUN, suits), endings=True)
    listed = list(_thesaurus_cues(game))
    for phrase, cue in (*listed, *_own_cues(verbs, game, dict(listed))):
        head, _, tail = phrase.partition(" ... ")
        meaning = Meaning(Sense.CUE, cue._replace(followed_by=tail))
        book.add(head, meaning, endings=True, typos=head in story_words.OFTEN_MISTYPED)
    for verb in verbs:
        for sense, words in (
            (Sense.READYING, verb.talk.readying),
            (Sense.REFEREE_ROLL, verb.talk.referee_rolls),
            (Sense.MARK, verb.marks),
        ):
            for word in words:
                book.add(word, Meaning(sense, word), endings=sense is Sense.READYING)
    return book


def _weapon_words(phrase: str, game: Phrasebook[Meaning]) -> WeaponWords | None:
    return next((m.weapon_words for m in game.meanings(phrase) if m.weapon_words), None)


def _verbs_for(phrase: str, game: Phrasebook[Meaning], sense: Sense) -> tuple[Verb, ...]:
    return tuple(dict.fromkeys(m.value for m in game.meanings(phrase) if m.sense is sense))


def _thesaurus_cues(game: Phrasebook[Meaning]) -> Iterator[tuple[str, Cue]]:
    """Each phrase of the thesaurus, as this game would take it."""
    for topic in action_words.TOPICS:
        verbs, suits = _verbs_for(topic.name, game, Sense.VERB), _weapon_words(topic.name, game)
        if not verbs and topic.name in action_words.GUN_TOPICS:
            verbs, suits = _verbs_for("shoot", game, Sense.VERB), _weapon_words("shoot", game)
        if not verbs and topic in action_words.ATTACKS and topic.name != "throw":
            verbs = _verbs_for("attack", game, Sense.VERB)
        hinted = _verbs_for(topic.name, game, Sense.HINT)
        verbs = verbs or tuple(
            verb for verb in hinted if verb.takes in (Takes.NOTHING, Takes.PLACE)
        )
        for weight, words in ((Weight.STRONG, topic.strong), (Weight.WEAK, topic.weak)):
            for phrase in phrases(words) if words else ():
                if not any(
                    v.name == phrase and v not in verbs
                    for v in _verbs_for(phrase, game, Sense.VERB)
                ):
                    yield phrase, Cue(topic, weight, verbs, suits)


def _own_cues(
    verbs: tuple[Verb, ...], game: Phrasebook[Meaning], listed: dict[str, Cue]
) -> Iterator[tuple[str, Cue]]:
    """The game's words that the thesaurus lacks, or has only for a stunt."""
    for verb in verbs:
        if verb.takes in (Takes.TEXT, Takes.SKILL) or is_only_for_places(verb):
            continue
        topic = next((cue.topic for cue in listed.values() if verb in cue.verbs), Topic(verb.name))
        armed = [word for words in verb.talk.weapon_words for word in words.verbs]
        for phrase in (verb.name, *verb.synonyms, *armed):
            if phrase not in listed or not listed[phrase].verbs:
                meant = _verbs_for(phrase, game, Sense.VERB)
                yield phrase, Cue(topic, Weight.STRONG, meant, _weapon_words(phrase, game))
        for phrase in verb.talk.hints:
            if phrase not in listed and phrase.split()[0] not in story_words.NO_HINTS:
                yield phrase, Cue(topic, Weight.WEAK, (verb,))


# Choosing each term's sense

_BY_PRECEDENCE = (
    *(Sense.IF_DOWN, Sense.ROLL, Sense.STEP, Sense.COUNT, Sense.MODIFIER, Sense.HEADING),
    Sense.REST,
    *(Sense.IDIOM, Sense.REFEREE_ROLL, Sense.CUE, Sense.CHANGE, Sense.CONDITION, Sense.NEGATION),
    *(Sense.OTHER_TIME, Sense.NOW, Sense.TRYING, Sense.EVERY_FOE, Sense.ANY_FOE, Sense.BREAK),
    *(Sense.WEAPON_NOUN, Sense.READYING, Sense.ORDERING, Sense.PERSON, Sense.THEN, Sense.AND),
)
_RANK = {sense: rank for rank, sense in enumerate(_BY_PRECEDENCE)}
_NAMES = (Sense.FIGHTER, Sense.OWNER, Sense.WEAPON, Sense.SKILL)
_WEAPONS = (Sense.WEAPON, Sense.WEAPON_NOUN)


def find_words(text: str, context: StoryContext) -> list[Word]:
    """Reads "looses a bolt at merc2" as a cue for shooting, and so on to the fighter Merc 2."""
    terms = split_terms(text, context, _patterns_in(text) | _places_in(text, context))
    words: list[Word] = []
    for index, term in enumerate(terms):
        said, before = fold_case(term.said), words[-1] if words else None
        meaning = _choose_meaning(term, before, terms[index + 1 : index + 4], text)
        names = context.epithets.get(said.removesuffix("'s"))
        if not names and (term.said[0].isupper() or not before):
            names = context.shortenings.get(said.removesuffix("'s"))
        if names and meaning.sense in (Sense.UNKNOWN, Sense.PERSON):
            sense = Sense.OWNER if said.endswith("'s") else Sense.FIGHTER
            meaning = Meaning(sense, NameMatch(names, NameFit.NEAR, 0))
        is_after_a_link = before is not None and before.sense in (Sense.TOWARDS, Sense.OR)
        is_after_a_link &= not said.isdecimal() or text.endswith(("or ", "or at "), 0, term.start)
        if is_after_a_link and (names := context.by_letter.get(term.said)):
            meaning = Meaning(Sense.FIGHTER, NameMatch(names, NameFit.NEAR, 0))
        if (
            meaning.sense is Sense.FIGHTER
            and before
            and before.sense is Sense.FIGHTER
            and before.value.names == meaning.value.names
        ):
            words.pop()  # "Lt Voss"
        words.append(Word(said, term.start, term.end, meaning.sense, meaning.value))
    return words


def _choose_meaning(term: Term, before: Word | None, ahead: list[Term], text: str) -> Meaning:
    if len(term.meanings) == 1 and term.meanings[0].sense not in (Sense.CUE, *_NAMES):
        return term.meanings[0]
    cues: list[Meaning] = [m for m in term.meanings if m.sense is Sense.CUE]
    for cue in cues[::-1]:  # The later topics are the more particular.
        if cue.value.followed_by and _soon(cue.value.followed_by).match(text, term.end):
            return cue
    others: list[Meaning] = [
        m
        for m in term.meanings
        if m.sense not in _NAMES and not (m.sense is Sense.CUE and m.value.followed_by)
    ]
    for meaning in term.meanings:
        if meaning.sense in _NAMES and _is_that_name(meaning, term, others, before, ahead):
            return meaning
    is_noun = before is not None and before.said in story_words.DETERMINERS - {"a", "an"}
    handles_a_weapon = any(later.can_be(*_WEAPONS) for later in ahead)
    for meaning in others:
        if (is_noun and meaning.sense is Sense.WEAPON_NOUN) or (
            handles_a_weapon and meaning.sense in (Sense.READYING, Sense.PUTTING_AWAY)
        ):
            return meaning
    unknown = Meaning(Sense.UNKNOWN)
    return min(others, key=lambda meaning: _RANK.get(meaning.sense, len(_RANK)), default=unknown)


@lru_cache(maxsize=256)
def _soon(word: str) -> re.Pattern[str]:
    between = r"(?: (?!and\b|then\b|as\b|while\b)[\w'-]{1,30}){0,4}?"
    return re.compile(rf"{between} {re.escape(word)}\b", re.IGNORECASE)


def _is_that_name(
    meaning: Meaning, term: Term, others: list[Meaning], before: Word | None, ahead: list[Term]
) -> bool:
    """Whether a term is the name that it resembles. In a story, "cross" is seldom the crossbow."""
    found: NameMatch = meaning.value
    said, previous = term.said, before.said if before else "\n"
    is_noun = previous in story_words.DETERMINERS or bool(before and before.sense is Sense.WITH)
    is_label = not previous[-1].isalpha() and (
        not ahead or not ahead[0].can_be(Sense.UNKNOWN) or ahead[0].said[0].isdigit()
    )
    is_action = any(m.sense is Sense.CUE and m.value.verbs for m in others)
    if meaning.sense in (Sense.FIGHTER, Sense.OWNER):
        is_marked = len(said) > 4 or (said[0].isupper() and previous[-1].isalpha())
        is_marked |= bool(before and before.sense in (Sense.CUE, Sense.TOWARDS))
        is_marked |= is_noun and len(said) > 3
        return found.fit <= NameFit.WHOLE or (
            not (is_action and not is_noun) and (found.fit is NameFit.PART or is_marked)
        )
    if meaning.sense is Sense.WEAPON:
        if found.fit <= NameFit.WHOLE or (found.fit is NameFit.PART and not is_action):
            return not is_action or is_noun or not said.endswith("s")
        acts_on = bool(ahead) and any(later.can_be(Sense.FIGHTER) for later in ahead[:2])
        is_other_word = any(m.sense is not Sense.WEAPON_NOUN for m in others)
        return len(said) > 3 and (is_noun or ((is_label or acts_on) and not is_other_word))
    if ahead and re.match(r"\d+%", ahead[0].said) and said[0].isupper():
        return True  # "Drive 70%" is Drive Automobile.
    is_strong = any(m.sense is Sense.CUE and m.value.weight is Weight.STRONG for m in others)
    if (is_action and is_strong) or (previous == "the" and said.islower()):
        return False
    stem = re.sub("(?:e?s|ed|e)$", "", fold_case(said))
    is_verb = any(re.fullmatch(rf"{re.escape(stem)}\w?ing", fold_case(n)) for n in found.names)
    return found.fit <= NameFit.WHOLE or is_verb or (is_label and said[0].isupper() and not others)


def _places_in(text: str, context: StoryContext) -> dict[int, tuple[Meaning, int]]:
    """Each movement as one cue, and each other place as scenery, in the way of `_patterns_in`."""
    found = {s.start: (Meaning(Sense.PLACE, s.places), s.end) for s in find_scenery(text, context)}
    for one in find_movements(text, context):
        cue = Cue(Topic("run"), Weight.STRONG, (one.verb,), movement=one)
        found[one.start] = Meaning(Sense.CUE, cue), one.end
    return found


def _patterns_in(text: str) -> dict[int, tuple[Meaning, int]]:
    """The meanings that a story has by their pattern, each with its end, by where it begins."""
    found: list[tuple[re.Match[str], Meaning]] = []
    for pattern in story_words.ATTACK_STEPS:
        for step in pattern.finditer(text):
            numbers = [number_value(group) for group in step.groups()]
            found.append((step, Meaning(Sense.STEP, (numbers[0], numbers[-1]))))
    for pattern in story_words.COUNTS:
        found += [(m, Meaning(Sense.COUNT, number_value(m[1]))) for m in pattern.finditer(text)]
    found += [(pair, Meaning(Sense.NUMBER, 2)) for pair in story_words.PAIRS.finditer(text)]
    for m in story_words.MODIFIER.finditer(text):
        amount = int(m["amount"].replace("−", "-"))
        found.append((m, Meaning(Sense.MODIFIER, (amount, m["reason"]))))
    for role, pattern in story_words.RESULTS:
        for m in pattern.finditer(text):
            total = sum(map(int, re.findall(r"\d+", m[1])))  # "1, 2 and 3" are single dice.
            roll = PastedRoll(m[0], chains=[NumberChain([total], [False], role)])
            found.append((m, Meaning(Sense.ROLL, roll)))
    found += [(m, Meaning(Sense.REST)) for m in story_words.THE_REST.finditer(text)]
    found += [(m, Meaning(Sense.IF_DOWN)) for m in story_words.TARGET_DOWN.finditer(text)]
    found += [(m, Meaning(Sense.IDIOM)) for m in story_words.NO_RESULTS.finditer(text)]
    found += [(m, Meaning(Sense.IDIOM)) for m in story_words.BREAKDOWN.finditer(text)]
    meanings = {match.start(): (meaning, match.end()) for match, meaning in found}
    for m in story_words.LABELLED_NUMBERS.finditer(text):
        numbers = [int(number) for number in re.findall(r"\d+", m[1])]
        roll = PastedRoll(m[1], chains=[NumberChain(numbers, [False] * len(numbers))])
        meanings[m.start(1)] = Meaning(Sense.ROLL, roll), m.end()
    return meanings
