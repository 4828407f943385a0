"""Goes through a post, and keeps the intents that are its own fighter's, for this round."""

import re
from dataclasses import dataclass, field, replace

from turnpost.engine.orders import Takes
from turnpost.engine.reader import action_words, story_words, targets, weighing
from turnpost.engine.reader.clause_intents import read_clause
from turnpost.engine.reader.cues import StoryContext, Weight, Word, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent, Source
from turnpost.engine.reader.sentences import Sentence
from turnpost.engine.reader.subjects import Narration, Subject
from turnpost.text.rolls import NumberChain, PastedRoll

_MOST_INTENTS = 200
"""Far more than an order can hold. It keeps the time to compare them in bounds."""


@dataclass(slots=True)
class Scan:
    """All that a post says about its order."""

    intents: list[Intent] = field(default_factory=list)
    rolls: list[PastedRoll] = field(default_factory=list)
    """Those that have no label."""
    rolled_in: Sentence | None = None
    """The sentence of the last of them."""
    used: dict[Sentence, list[Word]] = field(default_factory=dict)
    """The words that bear on the order, by sentence."""
    acted: set[Sentence] = field(default_factory=set)
    """The sentences in which the fighter does anything at all."""
    stated: set[Sentence] = field(default_factory=set)
    """The sentences that give orders or rolls, and so are no story."""
    conditions: list[str] = field(default_factory=list)
    named: list[tuple[str, ...]] = field(default_factory=list)
    in_hand: tuple[str, ...] = ()
    """The weapon that the story last had them hold."""
    put_away: set[str] = field(default_factory=set)
    is_a_change: bool = False
    """It has words such as "instead" or "scratch that"."""
    gives_totals: bool = False
    """It has words such as "bonuses included"."""
    tends_own_wound: bool = False
    asks_for_a_ruling: bool = False
    """It has words such as "no idea what to roll for that"."""
    is_an_addition: bool = False
    """It has words such as "I forgot"."""


def scan_post(sentences: list[Sentence], context: StoryContext) -> Scan:
    """Finds an attack on the Guard, and nothing else, in "As Sarge fires, I club the guard"."""
    scanner = _Scanner(context, Narration(context))
    is_settled = any(story_words.IF_SO.search(sentence.text) for sentence in sentences)
    scanner.takes_questions = is_settled
    for sentence in sentences:
        if sentence.words and not sentence.is_aside and len(scanner.scan.intents) < _MOST_INTENTS:
            scanner.read(sentence)
    scanner.use_loose_numbers()
    scanner.scan.is_an_addition = any(story_words.FORGOT.search(s.text) for s in sentences)
    scanner.scan.asks_for_a_ruling = any(story_words.RULING.search(s.text) for s in sentences)
    scanner.scan.gives_totals = any(story_words.ARE_TOTALS.search(s.text) for s in sentences)
    scanner.scan.tends_own_wound = any(story_words.OWN_WOUND.search(s.text) for s in sentences)
    scanner.scan.in_hand = scanner.in_hand
    scanner.scan.named = scanner.story.named
    return scanner.scan


def _is_its_die(total: PastedRoll, later: Intent) -> bool:
    """Whether the two are one roll, as in "19 to hit (15 on the die)"."""
    roles = [[chain.role for chain in roll.chains] for roll in (total, later.rolls[0])]
    return roles == [["total"], ["die"]]


def _is_mistaken_attack(intent: Intent) -> bool:
    """With a foe named, "works on" is no aid, "switches to" no swap, and "a flick" no stunt."""
    if intent.takes is Takes.ALLY:
        return intent.weight < Weight.STRONG
    if intent.topic == "swap":
        return not intent.is_armed
    is_handling = has(intent.clause, Sense.PUTTING_AWAY, Sense.READYING)
    is_handling |= intent.is_attack or not intent.can_roll or intent.takes is Takes.WEAPON
    return intent.weight is Weight.WEAK and bool(intent.weapons) and not is_handling


@dataclass(slots=True)
class _Scanner:
    context: StoryContext
    story: Narration
    scan: Scan = field(default_factory=Scan)
    takes_questions: bool = False
    in_hand: tuple[str, ...] = ()
    is_changing: bool = False
    """After "scratch that", the next action replaces the last."""
    is_fallback: bool = False
    """After "if he is down", a foe is the second choice of target."""
    has_put_away: bool = False
    """After "drops the bow", to draw a weapon is to swap to it."""
    has_rider: bool = False
    step: int = 0
    """Numbering that waits for its action."""
    labelled: Intent | None = None
    """The action that the next roll on this line is for."""
    skips_rolls: bool = False
    """After "Damage:", a roll on this line is not for any action."""
    loose_numbers: dict[Intent, list[Word]] = field(default_factory=dict)
    line: int = 0

    def read(self, sentence: Sentence) -> None:
        self.story.begin(sentence)
        self.is_fallback = self.has_rider = False
        if sentence.line != self.line:
            self.line, self.labelled, self.skips_rolls, self.step = sentence.line, None, False, 0
        first = len(self.scan.intents)
        if sentence.words[0].said == "do" and not story_words.NO_STUNT.match(sentence.text):
            stunt = Intent(sentence, sentence.words[1:], used=sentence.words)
            self._make_stunt(stunt, Weight.STRONG if stunt.clause else None)
            if stunt.verbs:
                self._add(stunt)
        else:
            for clause in sentence.clauses():
                if len(self.scan.intents) < _MOST_INTENTS:
                    self._read_clause(clause, sentence)
                    self._take_loose_numbers(clause, sentence)
                self.story.note_names(clause)
        self._note_source(sentence, self.scan.intents[first:])

    def _take_loose_numbers(self, clause: list[Word], sentence: Sentence) -> None:
        """Keeps the numbers of "Riding (13) = 12" or "shoot Sarge, 12" for that action's roll."""
        last, numbers = self.labelled, weighing.loose_numbers(clause, sentence, self.scan.used)
        if not (numbers and last and last.can_roll) or self.skips_rolls:
            return
        is_a_level = last.takes is Takes.ALLY and len(last.verbs) > 1  # "both vs Paramedic 75"
        is_narrated = self.story.subject is not Subject.NOBODY and ":" not in sentence.text
        if not (is_a_level or (is_narrated and last.sentence is sentence and len(clause) > 2)):
            self.loose_numbers.setdefault(last, []).extend(numbers)

    def use_loose_numbers(self) -> None:
        """They stand for a roll only where the post has no better one. "45%" is only a level."""
        for intent, words in self.loose_numbers.items():
            if not self.scan.rolls and all(re.fullmatch(r"\d+%", r.text) for r in intent.rolls):
                chains = [NumberChain([word.value], [False]) for word in words]
                intent.rolls = [PastedRoll(", ".join(word.said for word in words), chains=chains)]
                if intent.source is Source.STATED and not intent.step:
                    intent.source = Source.ROLL
                self._use(intent.sentence, [w for w in words if w in intent.sentence.words])

    def _note_source(self, sentence: Sentence, intents: list[Intent]) -> None:
        """A sentence with no subject is a command or a roll's label, and no story."""
        is_stated = sentence.kind == "ooc" or (
            sentence.kind != "ic"
            and not weighing.is_a_fragment_of_story(sentence)
            and (self.story.subject is Subject.NOBODY or sentence.has(Sense.STEP))
        )
        for intent in intents if is_stated else ():
            if intent.sentence is sentence and not weighing.is_flavour(intent):
                intent.source = Source.ROLL if intent.rolls and not intent.step else Source.STATED
                self.scan.stated.add(sentence)
                is_meant = weighing.is_a_command(intent) or (
                    len(sentence.words) < 3 and intent.is_idle
                )
                if is_meant and intent.weight is Weight.WEAK:
                    intent.weight = Weight.LIKELY
        if sentence.has(Sense.ROLL) and (is_stated or "rolled" in sentence.text.lower()):
            self.scan.stated.add(sentence)

    def _read_clause(self, clause: list[Word], sentence: Sentence) -> None:
        story, senses = self.story, {word.sense for word in clause}
        subject = story.follow(clause, sentence)
        self._note_change(clause, sentence)
        if self._take_fallback(clause, sentence) or self._is_others_roll(clause, senses):
            return
        if story.is_conditional and not self.has_rider and not story.is_question:
            self._note_rider(clause, sentence)
        if story.is_muted or (story.is_question and not self.takes_questions):
            return
        if subject is Subject.WRITER:
            self.scan.acted.add(sentence)
        if subject is Subject.OTHER and Sense.ROLL not in senses:
            return
        self._note_weapons(clause, subject)
        for intent in read_clause(clause, sentence, self.context):
            if intent.movement and story.is_anothers_going(clause, intent.movement):
                continue
            intent.step = intent.step or self.step
            self._correct_verb(intent)
            targets.sort_targets(intent, story)
            if not intent.verbs:
                self._supply_verb(intent, subject)
            if intent.verbs and weighing.weigh(intent, subject, self.context):
                self._add(intent)

    def _correct_verb(self, intent: Intent) -> None:
        """Goes by who is named. After first aid, "the same for Wren" is first aid too."""
        last = self.scan.intents[-1] if self.scan.intents else None
        is_foe = [self.context.is_foe(names[0]) for names in intent.targets]
        if any(is_foe) and _is_mistaken_attack(intent):
            intent.verbs, intent.cue, intent.topic = (), None, ""
        elif last and last.takes is Takes.ALLY and not intent.verbs and is_foe == [False]:
            is_listed = has(intent.clause[:2], Sense.AND, Sense.THEN) and len(intent.clause) < 5
            if intent.is_further or (is_listed and last.targets):
                intent.verbs, intent.topic, intent.weight = last.verbs, last.topic, last.weight

    def _note_change(self, clause: list[Word], sentence: Sentence) -> None:
        """Looks for "scratch that", or for a bare name as in "Sarge instead" and "Sarge then"."""
        is_bare = sentence.has(Sense.FIGHTER) and not sentence.has(
            Sense.UNKNOWN, Sense.CUE, Sense.IF_DOWN
        )
        is_retarget = sentence.has(Sense.CHANGE) or has(sentence.words[-2:], Sense.THEN)
        if story_words.CORRECTING.search(sentence.text) and has(clause, Sense.FIGHTER):
            is_bare = is_retarget = weighing.count_unknown(clause) < 2 and not has(
                clause, Sense.CUE
            )
        is_taken_back = any(word.said in story_words.TAKING_BACK for word in clause[:3])
        self.is_changing |= is_taken_back or (is_bare and is_retarget)
        self.scan.is_a_change |= self.is_changing or has(clause, Sense.CHANGE)
        if story_words.ADDING.match(sentence.between(clause[0].start, clause[-1].end)):
            self.is_changing = False

    def _note_rider(self, clause: list[Word], sentence: Sentence) -> None:
        """Keeps "if he runs I chase him", or the whole of "she fires if he runs"."""
        has_action = has([w for w in sentence.words if w.start > clause[0].start], Sense.CUE)
        first = next((word for word in clause if word.said[0].isalnum()), clause[0])
        start = first.start - sentence.start if has_action else 0
        self.scan.conditions.append(sentence.text[start:])
        self.has_rider = True

    def _use(self, sentence: Sentence, words: list[Word]) -> None:
        if words:
            self.scan.used.setdefault(sentence, []).extend(words)

    def _is_others_roll(self, clause: list[Word], senses: set[Sense]) -> bool:
        """Whether the clause is, or labels, a roll for damage or the like."""
        if Sense.REFEREE_ROLL in senses:
            label = next(word for word in clause if word.sense is Sense.REFEREE_ROLL)
            before = {word.sense for word in clause[: clause.index(label)]}
            if Sense.CUE in before and (Sense.FIGHTER in before or Sense.ROLL not in senses):
                return False
            # In "Attack, damage: ROLL ROLL", the first roll is still the attack's.
            self.skips_rolls = not (
                self.labelled
                and not self.labelled.rolls
                and clause[0].said == ","
                and self.labelled.clause[-1] is self.labelled.cue
            )
            return self.skips_rolls
        if senses & {Sense.CUE, Sense.WEAPON, Sense.SKILL, Sense.STEP}:
            self.skips_rolls = False
        return self.skips_rolls and bool(senses & {Sense.ROLL, Sense.COUNT})

    def _note_weapons(self, clause: list[Word], subject: Subject) -> None:
        for index, word in enumerate(clause):
            self.has_put_away |= word.sense is Sense.PUTTING_AWAY
            if word.sense is Sense.WEAPON and subject is not Subject.OTHER:
                before = {w.sense for w in clause[max(index - 5, 0) : index]}
                if before & {Sense.PUTTING_AWAY, Sense.NEGATION}:
                    self.scan.put_away.update(word.value.names)
                    self.in_hand = ()
                elif Sense.OWNER not in before:
                    self.has_put_away |= self.in_hand not in ((), word.value.names)
                    self.in_hand = word.value.names

    def _take_fallback(self, clause: list[Word], sentence: Sentence) -> bool:
        """Reads "or Sarge" and "if he's down, she shoots Sarge" as a second choice of target."""
        attacks = [intent for intent in self.scan.intents[-6:] if intent.takes is Takes.FOE]
        if has(clause, Sense.IF_DOWN):
            self.is_fallback = bool(attacks)
            self._use(sentence, [word for word in clause if word.sense is Sense.IF_DOWN])
            self.story.is_conditional |= not attacks
        if not attacks or (has(clause, Sense.STEP) and attacks[-1].sentence is not sentence):
            return False
        if not (self.is_fallback or targets.offers_a_fallback(clause, sentence, attacks[-1])):
            return False
        if targets.add_fallback(clause, sentence, attacks, self.story):
            self._use(sentence, [word for word in clause if word.sense is not Sense.UNKNOWN])
            return True
        self.story.is_conditional |= self.is_fallback and has(clause, Sense.CUE)
        return self.is_fallback and not has(clause, Sense.CUE, Sense.ROLL)

    # Clauses with no cue

    def _supply_verb(self, intent: Intent, subject: Subject) -> None:
        """Gives a verb to "maul on Guard". Other details are given to the action before."""
        context, unknown = self.context, weighing.count_unknown(intent.clause)
        last = self.scan.intents[-1] if self.scan.intents else None
        is_blank = any(word.said in story_words.NOTHING for word in intent.clause)
        is_drawn = has(intent.clause, Sense.READYING) and intent.weapons and not intent.targets
        has_details = intent.is_armed or intent.targets or intent.is_further or intent.rolls
        if is_drawn and context.swap and (self.has_put_away or intent.step):
            intent.verbs, intent.weight, self.has_put_away = (context.swap,), Weight.LIKELY, False
        elif self.is_changing and intent.targets and last and not intent.step:
            for earlier in self.scan.intents:
                earlier.targets = intent.targets if earlier.is_attack else earlier.targets
            self.is_changing = False
        elif last and weighing.continues(intent, last):
            self._add_to(last, intent)
        elif intent.step and not has_details:
            self.step = intent.step
            self._make_stunt(intent, Weight.LIKELY if unknown and not is_blank else None)
        elif last and intent.is_further and not unknown and (intent.step or not intent.rolls):
            if intent.targets and not last.is_attack and context.plain_attack:
                last = replace(last, verbs=(context.plain_attack,), topic="attack")
            intent.verbs, intent.topic, intent.skill = last.verbs, last.topic, last.skill
            intent.targets = intent.targets or last.targets
            intent.weapons, intent.weight = intent.weapons or last.weapons, last.weight
        elif context.plain_attack and (weight := weighing.implied_attack(intent, subject)):
            is_like_last = last and last.is_attack and not (intent.is_armed or intent.rolls)
            intent.verbs = last.verbs if last and is_like_last else (context.plain_attack,)
            intent.topic, intent.weight = "attack", weight
            intent.is_further |= bool(intent.count)
        elif intent.rolls:
            self._take_rolls(intent)
        else:
            self._make_stunt(intent, weighing.unlisted_stunt(intent, subject, context))
            return
        self._use(intent.sentence, intent.used)

    def _add_to(self, last: Intent, details: Intent) -> None:
        if details.targets and last.targets:
            last.targets += [names for names in details.targets if names not in last.targets]
        last.modifiers, details.modifiers = [*last.modifiers, *details.modifiers], []
        details.last_named, details.weight = (), Weight.FAINT
        last.absorb(details, self.context)

    def _take_rolls(self, intent: Intent) -> None:
        """A bare roll is for the action before it on its line, or else for any."""
        last = self.labelled if self.labelled and self.labelled.can_roll else None
        for latest in self.scan.intents[-1:]:  # "+2 high ground: 1d20+5 = 17"
            latest.modifiers = latest.modifiers or intent.modifiers
        is_alone = last and sum(one.sentence is last.sentence for one in self.scan.intents[-3:]) < 2
        is_next = is_alone and last and not last.rolls and not last.is_stunt
        if last and (last.sentence is intent.sentence or is_next):
            last.rolls += intent.rolls
        else:
            if self.scan.rolled_in is intent.sentence and _is_its_die(self.scan.rolls[-1], intent):
                del self.scan.rolls[-1]
            self.scan.rolls += intent.rolls
            self.scan.rolled_in = intent.sentence

    def _make_stunt(self, intent: Intent, weight: Weight | None) -> None:
        verb = self.context.verb_that_takes(Takes.TEXT)
        if verb and weight is not None:
            intent.verbs, intent.weight, intent.topic = (verb,), weight, action_words.STUNTS.name

    # Keeping an action

    def _add(self, intent: Intent) -> None:
        intents, openers = self.scan.intents, {word.said for word in intent.clause[:3]}
        self.step = 0
        intent.in_hand, intent.is_conditional = self.in_hand, self.story.is_conditional
        if intent.rolls and intent.clause[0].said in ("(", "[") and intent.cue:
            intent.source = Source.ROLL
        is_instead = intent.clause[-1].said == "instead" and not intent.is_conditional
        if (self.is_changing or is_instead) and intents and intent.weight > Weight.WEAK:
            alike = [one for one in intents if one.is_like(intent)] or intents[-1:]
            intents[:] = [one for one in intents if one not in alike]
            self.is_changing = False
        is_kept = self.scan.is_a_change and story_words.KEEPING.search(" ".join(openers))
        if is_kept and any(one.is_like(intent) for one in intents):
            return  # "Keep the dodge" adds none.
        is_beside = bool(intents) and intents[-1].sentence is intent.sentence
        comes_first = is_beside and (
            "after" in openers
            or intents[-1].clause[0].said == "before" == intent.sentence.words[0].said
            or (intent.clause[-1].said == "first" and not intent.is_attack)
        )
        intents.insert(len(intents) - comes_first, intent)
        self.labelled = intent
        self._use(intent.sentence, intent.used or intent.clause)
