"""Judges one clause of a story: how firmly it tells of an action, and which if it has no cue."""

from itertools import pairwise

from turnpost.engine.orders import Takes
from turnpost.engine.reader import action_words, story_words
from turnpost.engine.reader.cues import StoryContext, Weight, Word, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.sentences import Sentence
from turnpost.engine.reader.subjects import Subject

_BEFORE_A_VERB = (
    *(Sense.FIGHTER, Sense.SUBJECT, Sense.FILLER, Sense.AND, Sense.THEN, Sense.BREAK, Sense.NOW),
    *(Sense.COMMA, Sense.PERSON),
)


def count_unknown(words: list[Word]) -> int:
    return sum(word.sense in (Sense.UNKNOWN, Sense.NEGATION, Sense.PLACE) for word in words)


def _main_verb(clause: list[Word]) -> Word:
    return next((word for word in clause if word.sense not in _BEFORE_A_VERB), clause[0])


# Clauses with a cue


def weigh(intent: Intent, subject: Subject, context: StoryContext) -> bool:
    """Settles how firm the action is. False if it is none of the fighter's at all."""
    is_weak = intent.weight is Weight.WEAK and intent.cue is not None
    if is_weak and not _weigh_weak_cue(intent, context):
        return subject is Subject.NOBODY and len(intent.clause) < 3
    if subject in (Subject.WRITER, Subject.NOBODY) or intent.rolls:
        return True
    is_firm = subject is not Subject.THING or intent.weight is Weight.STRONG or intent.is_armed
    if intent.is_attack and (intent.weapons or (is_firm and intent.targets)):
        intent.weight = min(intent.weight, Weight.LIKELY)  # "The maul comes down on Sarge."
        return not intent.unknown_target or bool(intent.targets)
    if subject is Subject.THING:
        return intent.weight is Weight.STRONG and intent.topic in action_words.GUN_TOPICS
    intent.weight = min(intent.weight, Weight.WEAK)
    return not (intent.is_attack and intent.unknown_target)


def _weigh_weak_cue(intent: Intent, context: StoryContext) -> bool:
    """A word such as "hits" is firmer with a foe or a roll. False if it is no attack at all."""
    is_counted = intent.count and not (intent.is_attack or intent.is_stunt)
    if intent.rolls or intent.step or is_counted:
        intent.weight = Weight.STRONG
    elif intent.verbs == (context.plain_attack,):
        if not _has_a_foe(intent):
            return bool(intent.weapons) and intent.topic != "attack"
        if not (intent.cue and story_words.APPROACH.match(intent.cue.said)):
            intent.weight = Weight.STRONG if intent.count else Weight.LIKELY
    elif intent.takes is Takes.ALLY and intent.targets and intent.topic != "diagnose":
        intent.weight = Weight.LIKELY
    return True


def _has_a_foe(intent: Intent) -> bool:
    clause = intent.clause
    after = clause[clause.index(intent.cue) :] if intent.cue and intent.cue in clause else clause
    is_pronoun = clause[-1].said == "her" or any(word.said in ("him", "them") for word in after)
    is_armed = bool(intent.weapons) and has(clause, Sense.WITH)
    is_meant = is_pronoun or is_armed or _is_at_a_body(after)
    return bool(intent.targets) or is_meant or has(after, Sense.PERSON, Sense.ANY_FOE)


def _is_at_a_body(words: list[Word]) -> bool:
    """Whether they hold something like "in his thigh" or "across her jaw"."""
    return any(
        towards.said in story_words.LANDING
        and owner.said in story_words.POSSESSIVES
        and part.said in story_words.BODY_PARTS
        for towards, owner, part in zip(words, words[1:], words[2:], strict=False)
    )


def is_a_command(intent: Intent) -> bool:
    """As "take cover" is, and as "fixed the bonus" and "looking for a weakness" are not."""
    if intent.cue is not _main_verb(intent.clause) or intent.cue is None or intent.topic == "run":
        return False
    if intent.topic in action_words.GUN_TOPICS:
        return bool(intent.targets)
    if any(word.said == "me" for word in intent.clause[-2:]):
        return False  # "Cover me!" is said to the others.
    is_bare = not intent.cue.said.split()[0].endswith(("ed", "ing"))
    return is_bare and count_unknown(intent.clause) < 4


def is_flavour(intent: Intent) -> bool:
    """In unmarked text, a fragment such as "High time for a move." is no command."""
    is_marked = intent.sentence.kind or intent.rolls or intent.step or intent.count
    is_loose = count_unknown(intent.sentence.words) > 1
    return not is_marked and is_loose and intent.weight < Weight.STRONG


def is_a_fragment_of_story(sentence: Sentence) -> bool:
    """As "Up the shaft, and two quick cuts at the hands holding it." is, with no subject."""
    is_mechanics = sentence.has(Sense.ROLL, Sense.STEP, Sense.MODIFIER) or ":" in sentence.text
    is_an_order = _main_verb(sentence.words).sense in (
        Sense.CUE,
        Sense.WEAPON,
        Sense.SKILL,
    )
    return count_unknown(sentence.words) > 3 and not (is_mechanics or is_an_order)


# Clauses with none


def loose_numbers(
    clause: list[Word], sentence: Sentence, used: dict[Sentence, list[Word]]
) -> list[Word]:
    """The clause's bare numbers that are no count, no distance and no part of a sum."""
    if count_unknown(clause) > 2 or sentence.has(Sense.MODIFIER) or has(clause, Sense.ROLL):
        return []
    return [
        word
        for word in clause
        if word.sense is Sense.NUMBER
        and word.said.isdecimal()
        and word not in used.get(sentence, ())
        and not story_words.SIGN.search(sentence.between(clause[0].start, word.end + 2))
        and story_words.AFTER_A_RESULT.match(sentence.text, word.end - sentence.start)
    ]


def continues(details: Intent, last: Intent) -> bool:
    """Whether a clause such as "with the maul", "twice" or "and Sarge" is about the last action."""
    opening, unknown = details.clause[0].said, count_unknown(details.clause)
    is_beside = last.sentence is details.sentence
    if unknown > 1 or details.is_further or (details.step and opening != "("):
        return False
    if last.rolls and details.count and details.used[0].said[0] in "x×":
        return False  # After a roll, "x2" is for the damage.
    if details.targets and last.targets:
        has_more = details.is_armed or details.count or details.rolls
        return is_beside and last.is_attack and not (has_more or unknown)
    if details.rolls and not is_beside:
        return False
    if details.is_armed:
        is_readied = last.takes is Takes.WEAPON and (last.can_roll or not details.targets)
        is_free = not last.weapons and (last.is_attack or is_readied)
        is_handled = unknown or has(details.clause, Sense.READYING)
        return is_free and not is_handled and (is_beside or not details.targets)
    if details.targets:
        is_near = last.sentence.paragraph == details.sentence.paragraph
        return last.is_attack and is_near and not unknown
    is_detail = details.count or details.modifiers or details.takes_the_rest or details.step
    return bool(is_detail) and opening != "and"


def implied_attack(intent: Intent, subject: Subject) -> Weight | None:
    """How firmly "maul on Guard", "one on Sarge" or "goes in at him" tells of an attack."""
    clause = intent.clause
    is_terse = subject is Subject.NOBODY or intent.sentence.kind == "ooc"
    is_handled, is_plain = has(clause, Sense.READYING), not count_unknown(clause)
    if intent.is_armed:
        is_listed = is_terse and (intent.count or is_plain) and not is_handled
        is_pointed = subject is Subject.WRITER and (_is_at_a_body(clause) or _has_at(clause))
        is_implied = intent.targets or intent.rolls or intent.step or is_listed or is_pointed
    else:
        is_labelled = is_plain and clause[0].sense is Sense.TOWARDS
        is_listed = is_terse and bool(intent.step or intent.count or intent.rolls or is_labelled)
        # As in "and once at Sarge", and in "Sarge - 1d20+3 = 19"
        is_listed |= is_plain and bool(
            intent.count or (is_terse and intent.sentence.has(Sense.ROLL))
        )
        is_implied = intent.targets and (is_listed or intent.takes_the_rest)
    if is_implied:
        return Weight.STRONG if is_terse else Weight.WEAK if is_handled else Weight.LIKELY
    verb = _main_verb(clause)
    is_idle = story_words.IDLE.fullmatch(verb.said) or verb.sense is Sense.ORDERING
    goes_at = intent.targets and _has_at(clause)
    has_a_thing = any(word.said in story_words.THINGS for word in clause)
    is_own = subject is Subject.WRITER and not (intent.rolls or has_a_thing)
    return Weight.WEAK if goes_at and is_own and not is_idle else None


def _has_at(clause: list[Word]) -> bool:
    return any(word.said in ("at", "into") for word in clause)


def unlisted_stunt(intent: Intent, subject: Subject, context: StoryContext) -> Weight | None:
    """How firmly the fighter tries something that the thesaurus has no word for."""
    clause = [word for word in intent.clause if word.said[0].isalnum()]
    if subject not in (Subject.WRITER, Subject.NOBODY) or not clause or has(clause, Sense.NEGATION):
        return None
    for word, after in pairwise(clause):
        if word.sense is Sense.TRYING and after.said not in story_words.IDLE_VERBS:
            return Weight.WEAK
    verb = _main_verb(clause)
    if verb.sense is not Sense.UNKNOWN or story_words.IDLE.fullmatch(verb.said):
        return None
    is_told = subject is Subject.WRITER and verb.said.endswith(("s", "ed", "ing"))
    for word in clause[clause.index(verb) + 1 :]:
        is_foe = word.sense is Sense.FIGHTER and context.is_foe(word.value.names[0])
        if (
            is_foe
            or word.said in story_words.THINGS
            or (is_told and word.said in ("the", "a", "it"))
        ):
            return Weight.FAINT
    return None
