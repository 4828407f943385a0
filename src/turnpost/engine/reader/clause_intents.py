"""Reads one clause of a story: its actions, and the targets, weapons and counts of each."""

import re
from dataclasses import dataclass
from itertools import pairwise

from turnpost.engine.orders import Takes
from turnpost.engine.reader import action_words, story_words
from turnpost.engine.reader.cues import Cue, StoryContext, Weight, Word, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.movement_words import Gait
from turnpost.engine.reader.sentences import Sentence


def read_clause(clause: list[Word], sentence: Sentence, context: StoryContext) -> list[Intent]:
    """The actions in one clause. If it has only details, it gives one intent with no verbs."""
    reader = _ClauseReader(clause, sentence, context, [Intent(sentence, clause)])
    for reader.index, word in enumerate(clause):
        if word.sense is Sense.NEGATION:
            reader.intents[-1].used.append(word)
            if story_words.EXCEPT.search(word.said):
                reader.intents[-1].unknown_target = word.said
            reader.intents[-1].rolls += [w.value for w in clause[reader.index :] if _is_result(w)]
            break
        if not reader.take(word):
            break
    return reader.intents


@dataclass(slots=True)
class _ClauseReader:
    """Gives each word of a clause to the latest action. Before the first, they wait for it."""

    clause: list[Word]
    sentence: Sentence
    context: StoryContext
    intents: list[Intent]
    index: int = 0
    count_ahead: int = 0
    """A number for the action that is named next, as in "two dodges"."""

    def peek(self, offset: int) -> Word:
        index = self.index + offset
        return self.clause[index] if 0 <= index < len(self.clause) else _NO_WORD

    def take(self, word: Word) -> bool:
        """Returns False if the rest of the clause is somebody else's doing."""
        intent, is_used = self.intents[-1], True
        match word.sense:
            case Sense.CUE if self._is_anothers(word):
                return self.peek(-1).sense is not Sense.TOWARDS and intent.cue is not None
            case Sense.CUE:
                is_used = not self._is_only_mentioned(word) and self._take_cue(word, word.value)
            case Sense.SKILL:
                self._take_skill(word)
            case Sense.FIGHTER | Sense.OWNER | Sense.SELF | Sense.EVERY_FOE:
                self._take_target(word)
            case Sense.ANY_FOE:
                intent.unknown_target = word.said
            case Sense.WEAPON | Sense.WEAPON_NOUN:
                is_used = self._take_weapon(word)
            case Sense.COUNT | Sense.NUMBER:
                is_used = self._take_number(word)
            case _:
                is_used = self._take_detail(word)
        self.intents[-1].used += [word] * is_used
        return True

    # Actions

    def _is_anothers(self, word: Word) -> bool:
        """As in "sees Merc 1 lining up" and "yells for Tansy to get down"."""
        offset = -2 if self.peek(-1).said in ("to", "is", "that", "that's", "can") else -1
        doer, earlier = self.peek(offset), self.clause[max(self.index - 6, 0) : self.index]
        is_other = doer.sense is Sense.FIGHTER and doer.value.names != (self.context.fighter.name,)
        if not (is_other or doer.sense is Sense.PERSON or doer.said in ("him", "them", "one")):
            return False
        if has(earlier, Sense.ORDERING):
            return True
        is_subject = doer.sense is Sense.PERSON and not self.intents[-1].cue
        return word.said.split()[0].endswith("ing") and offset == -1 and not is_subject

    def _is_only_mentioned(self, word: Word) -> bool:
        """As in "the guard's swing" and "was shot"."""
        before, cue = self.peek(-1), word.value
        if before.sense is Sense.NUMBER and not self.sentence.kind:
            earlier = self.sentence.between(self.sentence.start, before.start)
            if story_words.HAVING.search(earlier):
                return True  # "I have four shots left"
        if before.sense is Sense.OWNER:
            return bool(before.value.names != (self.context.fighter.name,) and cue.verbs)
        if before.sense is Sense.UNKNOWN and before.said.endswith("'s") and before.said != "let's":
            return " " not in word.said and not word.said.endswith("ing")
        if before.sense is Sense.FIGHTER and self.intents[-1].cue and word.said in _PAST_BLOWS:
            return True  # "the leg that Wren shot"
        if before.sense is Sense.WEAPON and cue.topic.name == "run":
            return True
        is_of_a_thing = before.sense is Sense.UNKNOWN and not before.said.endswith(
            ("ly", "s", "ed")
        )
        if word.said == "running" and is_of_a_thing and self.peek(-2).sense is not Sense.COMMA:
            return before.said not in ("round", "turn", "start", "off")  # "the engine running"
        if before.said in story_words.PASSIVE_MARKERS:
            return bool(re.match(r"(?:\w+ed|shot|hit|struck|cut|thrown)\b", word.said))
        if before.said in story_words.NOUN_MARKERS:
            is_particular = cue.topic.name not in story_words.COMMON_NOUNS or " " in word.said
            return not (is_particular or self.sentence.has(Sense.ROLL) or self.sentence.kind)
        return False

    def _take_cue(self, word: Word, cue: Cue) -> bool:
        found = Intent(self.sentence, self.clause, verbs=cue.verbs, topic=cue.topic.name, cue=word)
        found.weight, found.movement = cue.weight, cue.movement
        if cue.movement:
            found.takes_the_rest = cue.movement.gait is Gait.FLEES or cue.movement.is_long
            found.unknown_target = cue.movement.unknown if cue.movement.follows else ""
            return self._add(found)
        if found.topic == "run" and self.context.travel and cue.weight is Weight.STRONG:
            found.verbs = found.verbs or (self.context.travel,)
        is_telling = (
            cue.weight is Weight.STRONG or cue.topic.name != "shoot"
        )  # "cracks" may be a blow
        found.weapon_words = [cue.weapon_words] if cue.weapon_words and is_telling else []
        if self.peek(-1).sense is Sense.TRYING and found.weight is Weight.WEAK:
            found.weight = Weight.LIKELY
        is_owned = self.peek(-1).said in story_words.POSSESSIVES and not word.said.endswith("s")
        if is_owned and found.topic in story_words.COMMON_NOUNS:
            found.weight = Weight.WEAK  # "at his belt", but not "the man beside her fires"
        later = self.clause[self.index + 1 : self.index + 4]
        if word.said in ("cut", "cuts", "cutting") and _has_a_fighter_before("off", later):
            return False  # To cut somebody off is to get ahead of them.
        is_run_through = found.topic == "run" and _has_a_fighter_before("through", later)
        if is_run_through and self.context.plain_attack:
            found.verbs, found.topic = (self.context.plain_attack,), "stab"
        has_an_object = self.peek(1).said in ("the", "a") and self.peek(2).sense is Sense.UNKNOWN
        is_a_distance = self.peek(2).said in story_words.DISTANCES
        if found.topic == "run" and " " not in word.said and has_an_object and not is_a_distance:
            found.weight = Weight.WEAK  # "dashes the water in his face"
        is_held = self.peek(1).said in (*story_words.DETERMINERS, "them", "it", "of", "up")
        if found.topic == "wait" and word.said in ("hold", "holds") and is_held:
            found.verbs, found.topic = (), action_words.STUNTS.name  # "holds up the money"
        if found.is_attack and self._is_at_a_thing():
            found.verbs, found.topic = (), action_words.STUNTS.name
        if not found.verbs:
            self._use_skill_or_stunt(found, cue)
        found.count = 2 * bool(story_words.TWO_SHOTS.search(word.said))
        return bool(found.verbs) and self._add(found)

    def _is_at_a_thing(self) -> bool:
        """Whether an attack is on a door or a lamp, or is a throw of a chair."""
        rest = self.clause[self.index + 1 :]
        senses = {word.sense for word in rest[:12]}
        topic = self.clause[self.index].value.topic.name
        if topic == "throw":
            is_at_a_foe = self.peek(1).said == "at" and Sense.FIGHTER in senses
            return Sense.WEAPON not in senses and bool(rest) and not is_at_a_foe
        is_aimless = not senses & _TARGETS and all(
            w.said not in story_words.OBJECT_PRONOUNS for w in rest[:3]
        )
        cue: Cue = self.clause[self.index].value
        skip = cue.weight is Weight.WEAK and self.peek(1).sense is Sense.TOWARDS
        has_object = self.peek(1 + skip).said == "the" and self.peek(2 + skip).sense in _UNNAMED
        is_armed = cue.weight is Weight.STRONG and senses & {Sense.WEAPON, Sense.WEAPON_NOUN}
        if is_aimless and has_object and not is_armed:
            is_vague = topic != "attack" or cue.weight is Weight.WEAK
            return is_vague and self.clause[self.index].said[:5] != "shoot"
        for word in rest[:8]:
            if {word.said, word.said.removesuffix("s")} & story_words.THINGS:
                later = self.clause[self.clause.index(word) :]
                is_on_a_body = any(
                    a.sense is Sense.OWNER and b.said in story_words.BODY_PARTS
                    for a, b in pairwise(later)
                )
                return not (is_on_a_body or has(later, Sense.FIGHTER))
            is_target = word.sense in (Sense.FIGHTER, Sense.OWNER, Sense.PERSON, Sense.PRONOUN)
            if word.said == "through" and word is not rest[0]:
                break
            if is_target or word.said in (*story_words.BEFORE_A_LANDMARK, "across", "under"):
                break
        return False

    def _use_skill_or_stunt(self, found: Intent, cue: Cue) -> None:
        context, pattern = self.context, cue.topic.skills
        fitting = (s for s in context.skills if pattern and re.search(pattern, s, re.IGNORECASE))
        found.skill = next(fitting, "")
        verb = context.verb_that_takes(Takes.SKILL if found.skill else Takes.TEXT)
        found.verbs = (verb,) if verb else ()
        if not found.skill and cue.topic is not action_words.STUNTS:
            found.weight = min(found.weight, Weight.LIKELY)

    def _take_skill(self, word: Word) -> None:
        """A healer's skill stands for the game's own verbs of aid, if it has any."""
        skill, context = word.value.names[0], self.context
        found = Intent(self.sentence, self.clause, cue=word, skill=skill, weight=Weight.STRONG)
        aid = [verb for verb in context.verbs if verb.takes is Takes.ALLY]
        if aid and re.search(action_words.MEDICAL_SKILLS, skill, re.IGNORECASE):
            found.verbs = tuple(aid)
        elif verb := context.verb_that_takes(Takes.SKILL):
            found.verbs = (verb,)
        last = self.intents[-1]
        is_a_weapons = any(skill in weapon for weapon in context.weapons)
        if last.is_attack and last.weight is Weight.WEAK and not (is_a_weapons or last.is_armed):
            last.verbs, last.cue = (), None  # "presses on his mind with Psionics"
        is_a_weapons |= last.is_attack
        if found.verbs and not is_a_weapons:
            self._add(found)

    def _add(self, found: Intent) -> bool:
        last = self.intents[-1]
        found.count, self.count_ahead = self.count_ahead or found.count, 0
        is_same = last.is_like(found) or {last.takes, found.takes} == {Takes.TEXT, Takes.SKILL}
        is_colour = found.weight is Weight.WEAK and last.weight > Weight.WEAK
        is_colour |= last.is_stunt and last.weight is Weight.STRONG and found.is_attack
        if last.cue and not is_same and is_colour:
            return False
        if last.cue and not is_same:
            if last.weight is Weight.WEAK:  # In "2) hold for a dodge", the dodge is second.
                found.step, found.count = last.step, found.count or last.count
                found.takes_the_rest, found.targets = last.takes_the_rest, list(last.targets)
                last.step, last.count, last.takes_the_rest = 0, 0, False
            self.intents.append(found)
            return True
        leads = not last.cue or found.weight > last.weight or found.takes is Takes.SKILL
        kept, other = (found, last) if leads else (last, found)
        kept.absorb(other, self.context)
        kept.is_further, kept.used = last.is_further, last.used
        self.intents[-1] = kept
        return True

    # Details

    def _take_detail(self, word: Word) -> bool:
        intent = self.intents[-1]
        match word.sense:
            case Sense.STEP:
                intent.step, last = word.value
                intent.count = last - intent.step + 1 if last > intent.step else intent.count
            case Sense.AGAIN:
                intent.is_further = True
            case Sense.ORDINAL:
                intent.is_further |= word.value > 1 and self.peek(1).sense is Sense.CUE
            case Sense.REST:
                intent.takes_the_rest = True
            case Sense.ROLL:
                intent.rolls.append(word.value)
            case Sense.MODIFIER:
                intent.modifiers.append(word.value)
            case Sense.MARK if self.sentence.kind == "ooc":
                intent.marks.append(word.value)
            case _:
                return False
        return True

    def _take_target(self, word: Word) -> None:
        intent, context = self.intents[-1], self.context
        own = (context.fighter.name,)
        if word.sense is Sense.EVERY_FOE:
            intent.is_at_all = True
        elif word.sense is Sense.SELF:
            intent.targets += [own] * (intent.takes is Takes.ALLY)
        elif word.value.names != own or (
            intent.takes is Takes.ALLY and word.sense is Sense.FIGHTER
        ):
            names = self._those_at_the_place(word.value.names)
            is_plural = len(names) > 1 and word.said.endswith("s") and word.sense is Sense.FIGHTER
            is_plural |= len(names) > 1 and self.peek(-1).said in ("each", "every", "both")
            intent.is_at_all |= is_plural
            is_landmark = self.peek(-1).said in story_words.BEFORE_A_LANDMARK or (
                self.peek(-1).said == "the" and self.peek(-2).said in story_words.BEFORE_A_LANDMARK
            )
            is_landmark &= word.sense is not Sense.OWNER  # "behind the Ogre's knee" is on the Ogre
            is_numbered = self.peek(1).sense is Sense.NUMBER and self.peek(2) is _NO_WORD
            if (
                is_numbered
                and self.peek(1).said.isdecimal()
                and self.peek(1).value <= _MOST_TIMES
                and intent.is_attack
            ):
                intent.unknown_target = f"{word.said} {self.peek(1).said}".capitalize()
            elif is_landmark and intent.takes is Takes.FOE and not is_plural:
                intent.landmarks += names
                if self.peek(-1).sense is Sense.CUE or self.peek(-2).sense is Sense.CUE:
                    intent.unknown_target = self.peek(-1).said  # "shoot near Sarge"
            else:
                intent.targets += [(name,) for name in names] if is_plural else [names]

    def _those_at_the_place(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Of several thugs, "the thug by the van" is the one who is there."""
        place = self.peek(3 if self.peek(2).said == "the" else 2)
        if place.sense is not Sense.PLACE or self.peek(1).said == "from":
            return names
        places = (self.context.fight.place_of(self.context.known[name]) for name in names)
        there = (n for n, at in zip(names, places, strict=True) if at and at.name in place.value)
        return tuple(there) or names

    def _take_weapon(self, word: Word) -> bool:
        intent = self.intents[-1]
        before = self.clause[max(self.index - 3, 0) : self.index]
        if has(before, Sense.PUTTING_AWAY, Sense.OWNER):
            return False
        is_swap = intent.takes is Takes.WEAPON and bool(intent.verbs[0].link)
        if is_swap and any(w.said == "from" for w in before[-2:]):
            return True
        if word.sense is Sense.WEAPON_NOUN:
            intent.weapon_words += [word.value] * bool(word.value)
        elif is_swap or not intent.weapons:
            intent.weapons = word.value.names
        return True

    def _take_number(self, word: Word) -> bool:
        intent = self.intents[-1]
        following = self.clause[self.index + 1 : self.index + 5]
        ahead = [w for w in following if w.said not in ("a", "the")]
        if word.sense is Sense.COUNT and word.said.endswith(("action", "actions")):
            if intent.cue and has(ahead, Sense.CUE):
                self.count_ahead = word.value
                return True
        elif word.sense is Sense.NUMBER:
            if word.said == "one" and self.peek(-1).said in ("this", "that", "the", "no", "last"):
                return False
            is_tally = self.sentence.kind == "ooc" or not intent.cue
            counts_shots = any(w.said in story_words.SHOT_NOUNS for w in ahead[:2])
            leads = bool(ahead) and is_tally and ahead[0].sense in (Sense.TOWARDS, Sense.FOR)
            is_plural = [w for w in ahead[:2] if w.sense in (Sense.CUE, Sense.WEAPON)]
            if not (counts_shots or leads or is_plural) or word.value > _MOST_TIMES:
                return False
            if has(ahead[:2], Sense.CUE):
                self.count_ahead = word.value
                return True
        intent.count = word.value
        return True


def _is_result(word: Word) -> bool:
    return word.sense is Sense.ROLL and bool(word.value.chains)


def _has_a_fighter_before(said: str, words: list[Word]) -> bool:
    """As "the ghoul through" has before "through"."""
    return any(a.sense is Sense.FIGHTER and b.said == said for a, b in pairwise(words))


_TARGETS = {
    *(Sense.FIGHTER, Sense.OWNER, Sense.PERSON, Sense.ANY_FOE, Sense.EVERY_FOE, Sense.OTHER_FOE),
    Sense.ROLL,
}
_UNNAMED = (Sense.UNKNOWN, Sense.PLACE)
_PAST_BLOWS = ("shot", "hit", "struck", "cut", "stabbed")
_NO_WORD = Word("", 0, 0, Sense.UNKNOWN)
_MOST_TIMES = 9
"""A larger bare number is a score or a distance."""
