"""Settles whom an action in a story is for: by name, by pronoun, or as a second choice."""

from itertools import pairwise

from turnpost.engine.orders import Takes
from turnpost.engine.reader import story_words
from turnpost.engine.reader.cues import StoryContext, Weight, Word, find_words, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent, Source
from turnpost.engine.reader.sentences import Sentence
from turnpost.engine.reader.subjects import Narration

Names = tuple[str, ...]


def sort_targets(intent: Intent, story: Narration) -> None:
    """Keeps the names that can be this action's target, and notes who else may be meant."""
    context, is_aid = story.context, intent.takes is Takes.ALLY
    said = [word.said for word in intent.clause]
    named = _narrowed(intent, story)
    fitting = [names for names in named if context.is_foe(names[0]) != is_aid or intent.follows]
    intent.targets = list(dict.fromkeys(fitting or (named if is_aid else [])))
    if intent.is_at_all and not intent.targets and not is_aid:
        group = story.last_named(foe=True)
        is_pair = len(group) > 1 and any(map(story_words.A_PAIR.search, said))
        intent.targets = [(name,) for name in (group if is_pair else context.foes)]
    if intent.takes is not Takes.FOES and not intent.is_at_all:
        del intent.targets[1:]
    is_own = intent.sentence.has(Sense.SELF) or any(w.said == "own" for w in intent.sentence.words)
    if is_aid and not intent.targets and is_own:
        intent.targets = [(context.fighter.name,)]
    # Elsewhere than at the end, "her" may be the fighter's own, as in "her carbine".
    objects = [word for word in said if word in ("him", "it")] + ["her"] * (said[-1] == "her")
    pronoun = story_words.PRONOUNS[objects[0]] if objects else ""
    intent.last_named = story.last_named(foe=not is_aid, pronoun=pronoun)
    if (is_aid or intent.follows) and pronoun and story.named:
        intent.last_named = story.named[-1]  # One may tend a fallen foe, and follow a friend.
    if intent.takes is Takes.FOES and not intent.targets and pronoun and intent.last_named:
        intent.targets = [intent.last_named]  # To "hose him" is to fire at one.
    if intent.is_attack and not intent.targets and not intent.unknown_target.istitle():
        intent.unknown_target = _no_foe_in(intent) or intent.unknown_target


def _narrowed(intent: Intent, story: Narration) -> list[Names]:
    """Takes "the merc" for the one last named, and "the other merc" for one who was not."""
    is_other_one = has(intent.clause, Sense.OTHER_FOE)
    if not is_other_one and all(word.said != "other" for word in intent.clause):
        return [story.narrowed(names) for names in intent.targets]
    last = story.last_named(foe=True)
    others = _others_like(last, story.context) if len(last) == 1 else ()
    if is_other_one and others and not intent.targets:
        return [others]
    return [tuple(name for name in names if name in others) or names for names in intent.targets]


def _others_like(names: Names, context: StoryContext) -> Names:
    """Who "the other one" is: after Merc 1 it is Merc 2, and not their officer."""
    others = [foe for foe in context.foes if foe not in names]
    alike = [foe for foe in others if names and set(foe.split()) & set(names[0].split())]
    return tuple(alike or others)


def _no_foe_in(intent: Intent) -> str:
    """The name in "shoots at Zed", if it is a friend's or nobody's. It rules out a guess."""
    for before, word in pairwise(intent.clause):
        written = intent.sentence.between(word.start, word.end)
        if word.sense is Sense.FIGHTER and (before is intent.cue or before.said == "at"):
            return str(word.value.names[0])
        is_object = before is intent.cue or before.said in ("at", "on")
        if is_object and word.sense is Sense.UNKNOWN and written.istitle() and not intent.rolls:
            return written
    return ""


def offers_a_fallback(clause: list[Word], sentence: Sentence, attack: Intent) -> bool:
    """Whether the clause is like "or Sarge", or the "Sarge" of "Sarge if he's down"."""
    cues = [word.value for word in clause if word.sense is Sense.CUE]
    weights = [cue.weight for cue in cues if cue.topic.name != "swap"]
    is_or = has(clause[:3], Sense.OR) and not weights
    awaits = sentence.has(Sense.IF_DOWN) and Weight.STRONG not in weights
    is_near = attack.sentence is sentence or sentence.line - attack.sentence.line < 3
    return (is_or and is_near) or (awaits and is_near)


def add_fallback(
    clause: list[Word], sentence: Sentence, attacks: list[Intent], story: Narration
) -> bool:
    """Gives the attacks the foe in the clause as their second choice, if it names a new one."""
    last, context, named_before = attacks[-1], story.context, story.last_named(foe=True)
    if not last.targets and (down := _named_as_down(sentence, context)):
        last.targets = [down]
    first = last.targets[0] if last.targets else last.last_named or named_before
    mentions = [word for word in clause if word.sense is Sense.FIGHTER]
    named = tuple(name for word in mentions for name in word.value.names)
    named = _others_like(first, context) if has(clause, Sense.OTHER_FOE) else named
    second = [name for name in named if context.is_foe(name) and name not in first]
    if not first or not second:
        return False
    before = clause[: max(clause.index(mentions[0]) - 1, 0)] if mentions else []
    is_only_the_last = last.step or last.is_further or last.source is Source.ROLL
    for attack in [last] if is_only_the_last else attacks:
        attack.spares_the_first = any(w.said.split()[0] in story_words.LATER_ONES for w in before)
        attack.fallbacks = list(dict.fromkeys([*attack.fallbacks, second[0]]))
    return True


def _named_as_down(sentence: Sentence, context: StoryContext) -> Names:
    """The Sniper, in "should the sniper be down"."""
    conditions = (word.said for word in sentence.words if word.sense is Sense.IF_DOWN)
    words = find_words(next(conditions, "").partition(" ")[2], context)
    named = (word.value.names for word in words if word.sense in (Sense.FIGHTER, Sense.OWNER))
    return next((names for names in named if context.is_foe(names[0])), ())
