"""Tells a story's actions from the colour around them, and from their own retellings."""

from itertools import pairwise

from turnpost.engine.orders import Takes
from turnpost.engine.reader import story_words
from turnpost.engine.reader.cues import StoryContext, Weight, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.scanning import Scan
from turnpost.text.inline_rolls import INLINE_ROLL


def weigh_story(story: list[Intent]) -> None:
    """Tells an action from the colour around it, by what else the story has."""
    firm = [one for one in story if one.weight > Weight.WEAK]
    has_present = any(one.tense == "present" for one in firm)
    for index, intent in enumerate(story):
        later = [one for one in story[index + 1 : index + 9] if one in firm]
        if intent.tense == "past" and has_present and not intent.rolls:
            intent.weight = Weight.WEAK
        elif intent.topic == "run" and not (intent.count or intent.step):
            # It gives way if there are too few actions, and "hurries to the van, and" is one too.
            goes_first = not index and later and any(word.said == "to" for word in intent.clause)
            is_approach = bool(intent.targets) and any(one.is_attack for one in later)
            is_approach &= not intent.movement
            if is_approach or goes_first:
                intent.weight = Weight.WEAK if is_approach else Weight.LIKELY
            intent.weight = min(intent.weight, Weight.LIKELY)
        elif intent.topic == "dodge" and intent.weight is Weight.WEAK and not later:
            intent.weight = Weight.LIKELY if firm else Weight.WEAK
        elif intent.is_stunt:
            intent.weight = _weigh_stunt(intent, story[:index], later)
        elif intent.topic == "aim" and not later and any(one.is_attack for one in firm):
            intent.weight = Weight.WEAK  # "He fires, aiming for the legs."
        elif intent.topic == "aim" and intent.targets and not later:
            intent.weight = max(intent.weight, Weight.LIKELY)


def drop_aimless_attacks(story: list[Intent], scan: Scan, context: StoryContext) -> None:
    """With no foe or weapon in the whole post, "fires it up" is only part of a stunt."""
    has_a_foe = any(context.is_foe(names[0]) for names in scan.named)
    if has_a_foe or not any(one.is_stunt or one.is_idle for one in story):
        return
    for intent in story:
        is_at_somebody = any(w.said in ("him", "her") for w in intent.clause[-3:])
        is_meant = is_at_somebody or intent.rolls or intent.is_by_name or intent.unknown_target
        if intent.is_attack and not is_meant and not has(intent.clause, Sense.PERSON):
            intent.weight = Weight.FAINT


def _weigh_stunt(stunt: Intent, before: list[Intent], later: list[Intent]) -> Weight:
    """`later` are the firm actions that the story tells after it."""
    if _is_part_of_a_skill(stunt, before):
        return min(stunt.weight, Weight.WEAK)
    if INLINE_ROLL.search(stunt.sentence.text):
        return Weight.LIKELY if stunt.cue else Weight.WEAK
    if later and later[0].clause is stunt.clause and later[0].takes is Takes.WEAPON:
        return min(stunt.weight, Weight.WEAK)  # "wrestles a fresh drum on"
    if later and _stands_alone(stunt, later[0]):
        return Weight.LIKELY
    return min(stunt.weight, Weight.LIKELY)


def _is_part_of_a_skill(stunt: Intent, before: list[Intent]) -> bool:
    """As in "creeps along the wall, trying to get behind them"."""
    is_beside = any(s.takes is Takes.SKILL and s.sentence is stunt.sentence for s in before[-3:])
    return is_beside and not has(stunt.clause[:3], Sense.THEN, Sense.AND)


def _stands_alone(stunt: Intent, following: Intent) -> bool:
    """Whether a slight stunt is an action of its own, by its purpose or by a "then" after it."""
    is_next = stunt.sentence is following.sentence or has(following.sentence.words[:1], Sense.THEN)
    if not is_next or stunt.weapons or stunt.clause is following.clause:
        return False
    if following.is_stunt or following.takes in (Takes.SKILL, Takes.ALLY, Takes.WEAPON):
        return False
    said = [word.said for word in stunt.clause]
    has_purpose = any(a == "to" and b not in story_words.DETERMINERS for a, b in pairwise(said))
    is_then = has(following.clause[:3], Sense.THEN)
    is_meant = stunt.cue is not None and stunt.cue.sense is Sense.CUE and len(said) > 5
    return is_meant and (has_purpose or is_then or bool(stunt.targets) or following.topic == "run")


def without_retellings(story: list[Intent], context: StoryContext) -> list[Intent]:
    """Makes one shot of "She pulls the trigger, and the carbine barks"."""
    kept: list[Intent] = []
    for intent in story:
        firm = [one for one in kept[-8:] if one.weight > Weight.WEAK]
        alike = (one for one in reversed(kept[-8:]) if _is_retold(one, intent))
        earlier = next(alike, None)
        is_interrupted = (
            earlier in firm[:-1] and intent.is_attack and firm[-1].takes is Takes.WEAPON
        )
        if earlier is None or (is_interrupted and intent.weight is Weight.STRONG):
            kept.append(intent)
        elif intent.weight > earlier.weight or (intent.is_by_name and not earlier.is_by_name):
            intent.absorb(earlier, context)
            kept.remove(earlier)
            kept.append(intent)
        else:
            earlier.absorb(intent, context)
    return kept


def _is_retold(earlier: Intent, later: Intent) -> bool:
    is_aid = earlier.takes is Takes.ALLY is later.takes
    if not (earlier.is_like(later) or is_aid) or not earlier.may_share_target(later):
        return False
    if min(earlier.weight, later.weight) <= Weight.WEAK:
        return not is_aid or earlier.is_like(later)
    is_next = has(later.clause[:3], Sense.THEN) and not later.is_stunt
    differ = earlier.weapons and later.weapons and earlier.weapons != later.weapons
    if is_aid and not earlier.is_like(later):
        differ = "diagnose" in (earlier.topic, later.topic) or (
            earlier.is_by_name and later.is_by_name
        )
    elif earlier.is_attack and earlier.topic != later.topic:
        topics = {earlier.topic, later.topic}
        differ = (
            differ
            or topics == {"short burst", "long burst"}
            or (bool(topics & {"punch", "kick"}) and bool(topics & {"shoot", "stab"}))
        )
    return not (later.is_further or is_next or differ or (earlier.rolls and later.rolls))
