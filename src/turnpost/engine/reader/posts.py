"""Reads a whole post: finds its order, says how sure that is, and keeps the rest as story."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.orders import ACTION_LIMIT, Order, OrderError
from turnpost.engine.plain_form import read_plain, split_riders
from turnpost.engine.reader import questions, story_words
from turnpost.engine.reader.approach import check_with_approach
from turnpost.engine.reader.cues import StoryContext, Weight, Word, find_words
from turnpost.engine.reader.doubts import is_doubtful
from turnpost.engine.reader.english import SMALL_WORDS, Sense
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.merging import merge_intents
from turnpost.engine.reader.moves import OWN_WORDS, names_a_move, read_moves_in_post
from turnpost.engine.reader.proposals import Proposer
from turnpost.engine.reader.reading import Reading
from turnpost.engine.reader.scanning import Scan, scan_post
from turnpost.engine.reader.sentences import Sentence, join_sentences, split_sentences
from turnpost.engine.reader.told_movement import read_movement
from turnpost.engine.reader.weighing import count_unknown
from turnpost.engine.round import read_order, rolled_elsewhere
from turnpost.text import forum_markup
from turnpost.text.forum_markup import PostSection
from turnpost.text.names import NameIndex
from turnpost.text.words import tokenize

PASTE_LIMIT = 100_000
"""In characters, for one post or a whole thread."""
_LOOK_BACK = 1500
"""How much of the text around a post is searched for the foe that "him" means."""
_MOST_MARKS = 50
# With the word before it, so that the right one of two like words is found.
_EMPHASIS = re.compile(r"(?:\b\w{1,30} )?(\*{1,3}|_)[^\s*_][^\n*_\[<~]{0,300}\1(?!\w)")
_BARE_ORDER = re.compile(r"(?:I )?go to(?:ward)?\b|pass\W*$", re.IGNORECASE)
_STRAYS = 6
"""With more unknown words than this, it is a waste of time to read sentences word by word."""


def read_post(text: str, fighter: AnyFighter, fight: AnyFight) -> Reading:
    """Reads "Wren grins, and lets Sarge have it" as the proposal "attack Sarge with SMG".

    Whatever the text, the result is an order or a question.
    """
    if len(text) > PASTE_LIMIT:
        return Reading(
            question=f"That is {len(text):,} characters, and the limit is {PASTE_LIMIT:,}."
        )
    context = StoryContext(fighter, fight)
    if not context.verbs:
        # An order in prose is published word for word, so table talk is taken out of it first.
        rest, talk = forum_markup.split_asides(text, lambda aside: _is_only_talk(aside, context))
        if rest and talk:
            reading = _read_whole(rest, context)
            remarks = "\n\n".join(filter(None, [reading.remarks, *talk]))
            return replace(reading, remarks=remarks, unused=())
    return _read_whole(text, context)


def _is_only_talk(aside: str, context: StoryContext) -> bool:
    """Whether an aside in a game in prose has no roll, move or movement."""
    return not ("[[" in aside or _BARE_ORDER.match(aside) or names_a_move(aside, context))


def _read_whole(text: str, context: StoryContext) -> Reading:
    fighter, fight = context.fighter, context.fight
    exact = read_exactly(text, context)
    if isinstance(exact, Order) and is_plain(text, context) and not _may_move(exact, context):
        return Reading(exact, sure=True, words=text.strip())
    if not fight.rules.is_up(fighter) or not text.strip():
        return Reading(question=str(exact), words=text.strip(), is_table_talk=not text.strip())
    if approach := _plain_with_approach(text, context):
        return Reading(approach, words=text.strip())
    words = forum_markup.own_words(forum_markup.mark_sections(text), context.nameable)
    post = Post(forum_markup.split_sections(words), context, around=text)
    if reading := post.read_moves() or post.read_prose_with_movement():
        return reading
    if isinstance(exact, Order) and not (
        context.verbs and is_doubtful(words, exact, post.scan.intents, context)
    ):
        return Reading(exact, sure=True, words=text.strip())
    reading = post.read_without_moves()
    if context.verbs and story_words.QUOTED_RESULT.search(text):
        reading = replace(reading, sure=False)
    if not context.verbs and reading.order is None:
        reading = replace(reading, question=str(exact), is_table_talk=False)
    return replace(
        reading,
        description=_with_emphasis(reading.description, text),
        unused=tuple(_locate(post.unused_words(), text)),
    )


def _may_move(order: Order, context: StoryContext) -> bool:
    """Whether it is all prose, which may tell of going somewhere."""
    is_prose = not context.verbs and all(action.text for action in order.actions)
    return is_prose and bool(context.places)


def _plain_with_approach(text: str, context: StoryContext) -> Order | None:
    """An order in the plain form that is only out of reach keeps all its details."""
    plain, riders = split_riders(text.strip(), context.verbs)
    with suppress(OrderError):
        if context.travel and (actions := read_plain(plain, context)):
            order = check_with_approach(actions, context)
            rolled_elsewhere(context.fight, context.fighter.name, order)
            return order._replace(riders=riders)
    return None


def _with_emphasis(description: str, post: str) -> str:
    """Gives the description back its Markdown emphasis, which was stripped for reading."""
    at = 0
    for found in islice(_EMPHASIS.finditer(post), _MOST_MARKS):
        bare = forum_markup.strip_markup(found[0])
        if (start := description.find(bare, at)) >= 0 and bare != found[0]:
            description = description[:start] + found[0] + description[start + len(bare) :]
            at = start + len(found[0])
    return description


def answer_question(text: str, answer: str, fighter: AnyFighter, fight: AnyFight) -> Reading:
    """Reads "attack him" with the answer "Sarge" as the order "attack Sarge".

    An answer that fits none of the question's answers, or several, leaves the question as it was.
    """
    reading = read_post(text, fighter, fight)
    orders = dict(reading.answers)
    answer = answer[:200]
    tokens = [token for token in tokenize(answer) if token.text not in (*".!\n", "the")]
    tokens = tokens[1:] if len(tokens) > 1 and tokens[0].text == "to" else tokens
    found = NameIndex(orders, SMALL_WORDS).at(answer, tokens, 0) if tokens else None
    labels = found.names if found and found.end == len(tokens) else ()
    if len(tokens) == 1 and not labels:  # "2" for Guard 2
        labels = tuple(label for label in orders if label.endswith(f" {tokens[0].text}"))
    if len(labels) != 1:
        return reading
    is_sure = not (reading.unused or reading.description)
    return replace(reading, order=orders[labels[0]], sure=is_sure, question="", answers=())


def read_exactly(text: str, context: StoryContext) -> Order | OrderError:
    """The order if every word has a place in it, and otherwise what is wrong."""
    try:
        return read_order(context.fight, context.fighter.name, text)
    except OrderError as error:
        return error


def is_plain(text: str, context: StoryContext) -> bool:
    """Whether the text is in the plain form, or is prose that names no move in a game in prose."""
    if not (context.verbs or names_a_move(text, context)):
        return True
    try:
        return read_plain(split_riders(text.strip(), context.verbs)[0], context) is not None
    except OrderError:
        return True  # The game has its own reader, which takes more actions than ours.


@dataclass(frozen=True)
class Post:
    """One fighter's own words, without markup or quotations."""

    sections: Sequence[PostSection]
    context: StoryContext
    around: str = ""
    """Text that may name the target, if the post does not."""

    @cached_property
    def sentences(self) -> list[Sentence]:
        return split_sentences(self.sections, self.context)

    @cached_property
    def scan(self) -> Scan:
        return scan_post(self.sentences, self.context)

    @cached_property
    def intents(self) -> list[Intent]:
        """One for each action."""
        return merge_intents(self.scan, self.context)

    @cached_property
    def giving_the_order(self) -> list[Sentence]:
        """The sentences that the order comes from."""
        scan = self.scan
        firm = (one for one in scan.intents if one.weight > Weight.WEAK)
        told = {one.sentence for one in (*firm, *self.intents)}
        colour = {one.sentence for one in scan.intents} - told
        giving = told | scan.stated | (scan.used.keys() - colour)
        return [sentence for sentence in self.sentences if sentence in giving and self.intents]

    @property
    def is_story(self) -> bool:
        """Whether it tells of the fighter or has them speak, which small talk does not."""
        own = (self.context.fighter.name,)
        for sentence in self.sentences:
            is_named = any(
                w.sense in (Sense.FIGHTER, Sense.OWNER) and w.value.names == own
                for w in sentence.words
            )
            is_told = sentence in self.scan.acted and sentence.has(Sense.SUBJECT)
            if sentence.kind != "ooc" and (is_named or is_told or '"' in sentence.text):
                return True
        return bool(self.intents)

    def read(self) -> Reading:
        return self.read_moves() or self.read_prose_with_movement() or self.read_without_moves()

    def read_moves(self) -> Reading | None:
        def read_rest(sections: Sequence[PostSection]) -> Reading:
            return Post(sections, self.context, self.around).read_without_moves()

        return read_moves_in_post(self.sections, self.context, read_rest)

    def read_without_moves(self) -> Reading:
        if not self.context.verbs:
            return self._read_prose()
        if not self.intents:
            return self._with_story(self._without_an_order(), self.scan.stated)
        reading = Proposer(self.scan, self.context, self._named_elsewhere).propose(self.intents)
        reading = replace(reading, words=join_sentences(self.giving_the_order, "\n"))
        if reading.order is not None and (exact := self._exact_part(reading.order)):
            order, sentences = exact
            words = join_sentences(sentences, "\n")
            return self._with_story(Reading(order, sure=True, words=words), set(sentences))
        plain = {s for s in self.giving_the_order if not s.has(Sense.UNKNOWN, Sense.OWNER)}
        is_only_an_order = (
            len(plain) == len(self.sentences)
            and all(one.is_by_name or one.weight is Weight.STRONG for one in self.scan.intents)
            and self.sentences[0].kind != "ic"
        )
        return self._with_story(reading, plain if is_only_an_order else self.scan.stated)

    def _read_prose(self) -> Reading:
        """In a game with no verbs, the order is the text out of character, or else the unmarked."""
        by_kind = {
            kind: "\n\n".join(section.text for section in self.sections if section.kind == kind)
            for kind in ("ooc", "", "ic")
        }
        words = by_kind["ooc"] or by_kind[""]
        story = (s.text for s in self.sections if s.kind == "ic" or (by_kind["ooc"] and not s.kind))
        reading = Reading(
            words=words, description="\n\n".join(story), is_marked_story=bool(by_kind["ic"])
        )
        order = read_exactly(words, self.context)
        if isinstance(order, OrderError):
            return replace(reading, question=str(order), is_table_talk=not words)
        return replace(reading, order=order, sure=True)

    def read_prose_with_movement(self) -> Reading | None:
        """Proposes "go to van" before the prose "I sprint for the van", which moves nobody."""
        if self.context.verbs or not self.context.places:
            return None
        reading = self._read_prose()
        actions = reading.order.actions if reading.order else ()
        if any(action.place or action.targets for action in actions):
            return reading
        if OWN_WORDS.match(reading.words):
            return None
        sections = [PostSection("", reading.words)]
        told = read_movement(sections, self.context, asks_if_unknown=reading.order is None)
        if told is None:
            return _noting_unknown_place(reading, self.context)
        if reading.order is None and told.reading.order is not None:
            return None  # Whatever the game refuses in it, that is not its movement.
        return told.joined_to(reading, actions, is_first=True)

    def _without_an_order(self) -> Reading:
        """Table talk, unless it is like "same again" or "don't attack Sarge"."""
        about_orders = [sentence for sentence in self.sentences if self._is_about_orders(sentence)]
        if not about_orders:
            question = questions.ask_what(self.context, "No action was found in that.")
            return Reading(question=str(question), is_table_talk=True)
        words = join_sentences(about_orders, "\n")
        asked = read_exactly(words, self.context)
        if isinstance(asked, Order) or story_words.SAME_AGAIN.search(words):
            asked = questions.ask_what(self.context, "An order has to name its actions.")
        return Reading(question=str(asked), words=words)

    def _is_about_orders(self, sentence: Sentence) -> bool:
        if sentence.is_aside or sentence.kind == "ic" or not sentence.words:
            return False
        opens_with = {word.sense for word in sentence.words[:2]}
        is_ruled_out = Sense.NEGATION in opens_with and sentence.has(Sense.CUE)
        is_taken_back = any(word.said in story_words.TAKING_BACK for word in sentence.words)
        return is_ruled_out or is_taken_back or bool(story_words.SAME_AGAIN.search(sentence.text))

    def _exact_part(self, proposed: Order) -> tuple[Order, list[Sentence]] | None:
        """The sentences that give the same order word by word, if no other could change it."""
        scan, giving = self.scan, self.giving_the_order
        if len(giving) > ACTION_LIMIT:
            return None
        stated = [sentence for sentence in giving if sentence in scan.stated]
        for sentences in (giving, stated)[: 1 + (0 < len(stated) < len(giving))]:
            if sum(count_unknown(s.words) for s in sentences if s.words[0].said != "do") > _STRAYS:
                continue
            words = join_sentences(sentences, "\n")
            exact = read_exactly(words, self.context)
            if isinstance(exact, OrderError) or exact.actions != proposed.actions:
                continue
            is_narrated = any(sentence not in scan.stated for sentence in sentences)
            others = (s for s in self.sentences if s not in sentences and not s.is_aside)
            if story_words.LEFT.search(words) and len(exact.actions) < self.context.actions:
                continue  # "Other action is a dodge" leaves the first one to the story.
            if not any(self._may_change(s, sentences, is_narrated) for s in others) and not (
                scan.is_a_change or is_doubtful(words, exact, self.intents, self.context)
            ):
                return exact, sentences
        return None

    def _may_change(self, other: Sentence, order: list[Sentence], is_narrated: bool) -> bool:
        """Whether a sentence that gave nothing might bear on the order, for all we can tell."""
        if not any(word.said[0].isalnum() for word in other.words):
            return False
        is_after = any(s.paragraph == other.paragraph and s.start < other.start for s in order)
        is_ooc = other.kind == "ooc"
        has_doubt = other.has(
            Sense.NUMBER, Sense.CONDITION, Sense.CHANGE, Sense.IF_DOWN, Sense.ROLL
        )
        if is_ooc or is_after:
            has_doubt |= other.has(Sense.MODIFIER, Sense.COUNT, Sense.CUE, Sense.FIGHTER)
        is_fragment = is_after and (
            not is_ooc or other.text[0].islower() or other.has(Sense.NEGATION)
        )
        is_beside = other.has(Sense.CUE) or any(s.paragraph == other.paragraph for s in order)
        return has_doubt or is_fragment or (is_narrated and is_beside and other in self.scan.acted)

    def _with_story(self, reading: Reading, spent: set[Sentence]) -> Reading:
        """Adds the description and the remarks: all but the `spent` sentences."""
        left = [s for s in self.sentences if s not in spent and not s.is_aside]
        story = [sentence for sentence in left if sentence.kind != "ooc"]
        remarks = [s for s in left if s.kind == "ooc" and s.text not in reading.words]
        return replace(
            reading,
            description=join_sentences(story),
            remarks=join_sentences(remarks),
            is_marked_story=bool(story) and all(sentence.kind == "ic" for sentence in story),
        )

    def _named_elsewhere(self, among: Sequence[str]) -> tuple[str, ...]:
        context = self.context
        words = find_words(self.around[-_LOOK_BACK:], context)
        named = (w.value.names for w in reversed(words) if w.sense in (Sense.FIGHTER, Sense.OWNER))
        foes = (tuple(name for name in names if name in among) for names in named)
        return min(filter(None, foes), key=len, default=())

    def unused_words(self) -> Iterator[str]:
        """Each run of words that says something, and that the order's sentences do not use."""
        for sentence in self.giving_the_order if self.context.verbs else ():
            if any(one.is_stunt and one.sentence is sentence for one in self.intents):
                continue
            used, run = {word.start for word in self.scan.used.get(sentence, ())}, list[Word]()
            for word in (*sorted(sentence.words, key=lambda word: word.start), None):
                if word and word.start not in used and word.sense in _TELLING:
                    run.append(word)
                elif run and (not word or word.start in used or not word.said[0].isalnum()):
                    if any(left.said.lower() not in _PARTICLES for left in run):
                        yield sentence.between(run[0].start, run[-1].end)
                    run = []


# Left over from "brings the maul down on him", one of these would only puzzle its writer.
_PARTICLES = ("down", "up", "round", "around", "over", "out", "off")
_TELLING = (
    *(Sense.UNKNOWN, Sense.CUE, Sense.NUMBER, Sense.ROLL, Sense.REFEREE_ROLL, Sense.NEGATION),
    *(Sense.IDIOM, Sense.PUTTING_AWAY, Sense.ORDERING, Sense.MODIFIER),
)


def _noting_unknown_place(reading: Reading, context: StoryContext) -> Reading | None:
    """Prose is not asked about, but its writer is told that "I run to the pier" moves nobody."""
    told = read_movement([PostSection("", reading.words)], context, asks_if_unknown=True)
    if not (reading.order and told):
        return None
    note = f'{told.reading.question} With no "go" in it, this order moves nobody.'
    return replace(reading, order=reading.order._replace(notes=(*reading.order.notes, note)))


def _locate(passages: Iterator[str], text: str) -> Iterator[tuple[int, int]]:
    """Where each passage is in the text as it was written. One that markup breaks up is skipped."""
    at, straight = 0, text.replace("’", "'")
    for passage in islice(passages, _MOST_MARKS):
        if passage[0].isalnum() and (start := straight.find(passage, at)) >= 0:
            at = start + len(passage)
            yield start, at
