"""Turns a post's intents into an order that the rules accept, or into a question with answers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from turnpost.engine.orders import (
    RIDER_LIMIT,
    Action,
    Order,
    OrderError,
    Takes,
    check_count,
    to_one_line,
)
from turnpost.engine.reader import action_words, destinations, questions, story_words
from turnpost.engine.reader.approach import check_with_approach
from turnpost.engine.reader.cues import StoryContext, Weight
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent, Source
from turnpost.engine.reader.pasted_rolls import OpenRoll, with_rolls
from turnpost.engine.reader.reading import Answer, Reading
from turnpost.engine.reader.scanning import Scan
from turnpost.engine.round import rolled_elsewhere
from turnpost.engine.stunts import own_rolls, stunt_action
from turnpost.errors import quoted
from turnpost.text.rolls import (
    NumberRole,
    PastedRoll,
)

_LONGEST_STUNT = 300
_MOST_ANSWERS = 12
_ROLES: tuple[NumberRole, ...] = ("die", "total")


@dataclass(frozen=True)
class Proposer:
    """Fills in what one post leaves unsaid."""

    scan: Scan
    context: StoryContext
    named_elsewhere: Callable[[Sequence[str]], tuple[str, ...]]
    """Which of some fighters was last named in speech, a quotation or an earlier post."""

    def propose(self, intents: list[Intent]) -> Reading:
        """The order, or else a question on the first thing that is open, with its answers."""
        intents = [self._with_target(intent) for intent in intents]
        intents = destinations.settle_movement(intents, self.context)
        question, options = self._first_open(intents)
        answers, refusals = list[Answer](), list[OrderError]()
        for label, settled in options:
            try:
                answers.append(Answer(label, self._order(settled)))
            except OrderError as error:
                refusals.append(error)
        if (len(options) > 1 and len(answers) > 1) or (answers and question and len(options) == 1):
            return Reading(question=question, answers=tuple(answers))
        if answers:
            return Reading(answers[0].order)
        if refusals and isinstance(refusals[0], OpenRoll) and len(options) == 1:
            answers = list(self._roll_answers(intents))
        is_refused = refusals and not (question and isinstance(refusals[0], OpenRoll))
        return Reading(
            question=str(refusals[0]) if is_refused else question, answers=tuple(answers)
        )

    # What is open

    def _with_target(self, intent: Intent) -> Intent:
        """With no target named, it is the one last named, or else any who can be."""
        if (
            intent.targets
            and len(intent.targets[0]) > 1
            and story_words.SAME_ONE.search(intent.sentence.text)
        ):
            return replace(
                intent, targets=[self.named_elsewhere(intent.targets[0]) or intent.targets[0]]
            )
        needs_one = intent.follows or intent.takes in (Takes.FOE, Takes.FOES, Takes.ALLY)
        if intent.targets or not needs_one:
            return intent
        context, intent = self.context, copy(intent)
        likely = tuple(context.likely_targets(intent.verbs[0]))
        if intent.takes is Takes.FOES:
            named_foes = [name for name in likely if any(name in one for one in self.scan.named)]
            intent.targets = [(name,) for name in (named_foes if named_foes[1:] else likely)]
            return intent
        named = (tuple(name for name in names if name in likely) for names in self.scan.named)
        mentions = [names for names in named if names]
        others = [names for names in mentions if not set(names) & set(intent.landmarks)]
        guess = intent.last_named or next(iter(others or mentions), ())
        guess = guess or self.named_elsewhere(
            [name for name in likely if name != context.fighter.name]
        )
        if intent.takes is Takes.ALLY and not guess:
            down = (name for name in likely if not context.fight.rules.is_up(context.known[name]))
            has_a_wound = any(w.said in story_words.BODY_PARTS for w in intent.sentence.words)
            has_a_wound |= self.scan.tends_own_wound
            guess = tuple(down) or (context.fighter.name,) * has_a_wound
        intent.targets = [likely if intent.unknown_target else guess or likely]
        return intent

    def _first_open(self, intents: list[Intent]) -> tuple[str, list[tuple[str, list[Intent]]]]:
        """A question, and the intents as each answer would leave them."""
        context = self.context
        for intent in intents:
            names = intent.targets[0] if intent.targets else None
            is_stranger = intent.unknown_target[:1].isupper() and names is not None
            if (intent.follows or intent.takes in (Takes.FOE, Takes.ALLY)) and names is not None:
                if len(names) == 1 and not is_stranger:
                    continue
                problem = ""
                if is_stranger and intent.unknown_target not in context.known:
                    problem = f"Nobody here is called {quoted(intent.unknown_target)}."
                question = str(questions.ask_whom(context, intent.verbs[0], problem, names))
                return question, [
                    (name, _settled(intents, intent, "targets", [(name,)]))
                    for name in names[:_MOST_ANSWERS]
                ]
        for intent in intents:
            if len(intent.verbs) > 1 and not self._is_plain_aid(intent):
                said = quoted(intent.cue.said if intent.cue else "that")
                names = tuple(one[0] for one in intent.targets)
                offers = ([Action(verb.name, names)] for verb in intent.verbs)
                question = f"By {said}, do you mean {questions.offer(context, *offers)}?"
                return question, [
                    (verb.name, _settled(intents, intent, "verbs", (verb,)))
                    for verb in intent.verbs
                ]
        return destinations.ask_where(intents, context) or ("", [("", intents)])

    def _is_plain_aid(self, intent: Intent) -> bool:
        """Help for someone who is on their feet is the game's first kind."""
        patients = [self.context.known[name] for names in intent.targets for name in names]
        return intent.takes is Takes.ALLY and all(map(self.context.fight.rules.is_up, patients))

    def _roll_answers(self, intents: list[Intent]) -> Iterator[Answer]:
        for role in _ROLES:
            with suppress(OrderError):
                yield Answer(role, self._order(intents, role))

    # Building the order

    def _order(self, intents: list[Intent], role: NumberRole = "") -> Order:
        """Leaves out the least firm actions for as long as the rules refuse the order."""
        check_count(len(intents))
        meant = intents
        while True:
            try:
                order = self._checked(self._actions(intents))
                break
            except OrderError:
                spare = [one for one in reversed(intents) if _is_spare(one, intents)]
                if not spare:
                    raise
                weakest = min(spare, key=lambda one: (one.evidence, one.is_attack))
                intents = [one for one in intents if one is not weakest]
        notes = destinations.movement_notes(meant, intents, self.context)
        order = order._replace(notes=(*notes, *order.notes))
        order = with_rolls(
            self._without_sheet_bonuses(order), intents, self.scan, self.context, role
        )
        rolled_elsewhere(self.context.fight, self.context.fighter.name, order)
        riders = (to_one_line(rider)[:_LONGEST_STUNT] for rider in self.scan.conditions)
        return order._replace(riders=tuple(riders)[:RIDER_LIMIT])

    def _actions(self, intents: list[Intent]) -> list[Action]:
        """An action for each intent, and then any repeats that "the rest" asks for."""
        actions: list[Action] = []
        for intent in intents:
            actions.append(self._action(intent, actions, intents))
        last = {
            intent.verbs: index for index, intent in enumerate(intents) if intent.takes_the_rest
        }
        for index in list(last.values())[:1]:
            while len(actions) < self.context.actions:
                more = [*actions[: index + 1], *actions[index:]]
                if not self.context.passes(more):
                    break
                actions = more
        return actions

    def _action(self, intent: Intent, before: list[Action], intents: list[Intent]) -> Action:
        verb, context = intent.verbs[0], self.context
        if intent.is_stunt:
            return self._stunt(intent, intents)
        if verb.takes is Takes.PLACE:
            return destinations.movement_action(intent)
        targets = [
            name
            for names in intent.targets
            for name in names[: None if verb.takes is Takes.FOES else 1]
        ]
        targets += [name for name in intent.fallbacks if name not in targets]
        is_first = not any(earlier.verb == verb.name for earlier in before)
        bare = self.scan.rolls if intent.is_attack and is_first else []
        claimed = intent.modifiers or _named_bonuses(intent.rolls or bare)
        modifiers = [m for m in claimed if not story_words.SHEET_BONUS.search(m[1])]
        if verb.takes is Takes.WEAPON:
            modifiers = []
        amount = max(-999, min(999, sum(amount for amount, _ in modifiers)))
        action = Action(
            verb.name,
            tuple(targets) if verb.takes in (Takes.FOE, Takes.FOES, Takes.ALLY) else (),
            text=intent.skill if verb.takes is Takes.SKILL else "",
            modifier=amount,
            reason=", ".join(reason for _, reason in modifiers if reason and amount),
            marks=tuple(mark for mark in verb.marks if mark in intent.marks),
        )
        if not (verb.armed or verb.takes is Takes.WEAPON):
            return action
        standing = [earlier for earlier in before if not context.is_movement(earlier)]
        weapons = self._likely_weapons(intent, action, standing)
        is_bare = intent.topic in action_words.BARE_ATTACKS
        if not weapons and is_bare and context.verb_that_takes(Takes.TEXT):
            return self._stunt(intent, intents)
        if not weapons and intent.topic == "shoot" and intent.cue and context.weapons:
            said, name = quoted(intent.cue.said), context.fighter.name
            raise OrderError(
                f"{said} does not go with any weapon of {name}'s. What does {name} do?"
            )
        others = () if intent.weapons or verb == context.plain_attack else context.weapons
        usable = (
            w for w in (*weapons, *others) if context.anywhere.passes([action._replace(weapon=w)])
        )
        return action._replace(weapon=next(usable, weapons[0] if weapons else None))

    def _likely_weapons(self, intent: Intent, action: Action, before: list[Action]) -> list[str]:
        """The weapons that suit the words, the likeliest first, however far off the target is."""
        context, sheet = self.context.anywhere, self.context.fighter.sheet
        usual = []
        for actions in ([*before, action], [action]):
            with suppress(OrderError):
                usual = [a.weapon for a in context.check(actions).actions[-1:] if a.weapon]
                break
        is_swapped = any(earlier.weapon for earlier in before)
        held = [*usual, *intent.in_hand] if is_swapped else [*intent.in_hand, *usual]
        if intent.verbs[0] == context.swap:
            held = [*intent.in_hand, *context.weapons[1:]]
            if not before and (now := self._weapon_in_hand()) and len(context.weapons) > 1:
                # "Trades the maul for it" names only the weapon that is put away.
                held = [weapon for weapon in (*held, *context.weapons) if weapon != now]
                intent = replace(intent, weapons=tuple(w for w in intent.weapons if w != now))
        ranked = list(dict.fromkeys((*held, *context.weapons)))
        ranked = [w for w in ranked if w in intent.weapons] or sorted(
            ranked, key=lambda weapon: weapon in self.scan.put_away
        )
        by_name = [w for w in ranked if intent.topic and intent.topic in w.casefold()]
        for words in reversed(intent.weapon_words):
            suitable = [weapon for weapon in ranked if words.suits(sheet, weapon)]
            if not (suitable or intent.weapons or len(intent.weapon_words) > 1):
                return by_name
            ranked = suitable or ranked
        return by_name or ranked

    def _weapon_in_hand(self) -> str | None:
        attack, foes = self.context.plain_attack, self.context.foes
        with suppress(OrderError):
            if attack and foes:
                order = self.context.anywhere.check([Action(attack.name, foes[:1])])
                return order.actions[0].weapon
        return None

    def _stunt(self, intent: Intent, intents: Sequence[Intent]) -> Action:
        """In the writer's words: the whole sentence, unless it has other actions too."""
        sentence, clause = intent.sentence, intent.clause
        is_shared = any(one.sentence is sentence and one is not intent for one in intents)
        words = clause if is_shared or sentence.words[0].said == "do" else sentence.words
        words = sorted(words, key=lambda word: word.start)
        opening = next((word for word in words if word.sense not in _NO_OPENING), words[0])
        text = to_one_line(sentence.between(opening.start, words[-1].end))
        named = [names[0] for names in intent.targets if len(names) == 1]
        return stunt_action(text[:_LONGEST_STUNT].strip(" .,") or text, named)

    def _checked(self, actions: list[Action]) -> Order:
        """If only a run or a change of weapon is missing, and there is time, it is put in."""
        try:
            return check_with_approach(actions, self.context)
        except OrderError:
            swap = self.context.swap
            for index, action in enumerate(actions[: self.context.actions]):
                if swap and action.weapon:
                    first = Action(swap.name, weapon=action.weapon)
                    if self.context.passes(more := [*actions[:index], first, *actions[index:]]):
                        return self.context.check(more)
            raise

    def _without_sheet_bonuses(self, order: Order) -> Order:
        """The "+3" of "attack Guard (+3)" is no claim, if the sheet gives +3 anyway."""
        repeated = repeated_bonuses(order, self.context)
        actions = (
            a._replace(modifier=0) if i in repeated else a for i, a in enumerate(order.actions)
        )
        return order._replace(actions=tuple(actions))


_NO_OPENING = (Sense.AND, Sense.COMMA, Sense.THEN, Sense.STEP, Sense.STOP, Sense.BREAK)


def _named_bonuses(rolls: list[PastedRoll]) -> list[tuple[int, str]]:
    """Reads "1d20 + 3 + 2 flanking = 18" as a claim of +2 for flanking."""
    found = (story_words.NAMED_BONUS.search(roll.text) for roll in rolls[:1])
    return [(int(m[2]) * (1 if m[1] == "+" else -1), m[3].strip()) for m in found if m]


def repeated_bonuses(order: Order, context: StoryContext) -> set[int]:
    """The indexes of the actions whose modifier has no reason, and is just what the sheet gives."""
    if not any(action.modifier for action in order.actions):
        return set()
    return {
        roll.action
        for roll in own_rolls(order, context.fighter, context.fight)
        if roll.action is not None
        and not (action := order.actions[roll.action]).reason
        and action.modifier
        and roll.bonus == 2 * action.modifier
    }


def _is_spare(intent: Intent, intents: list[Intent]) -> bool:
    """Whether the order may be proposed without it: one cannot aim a maul, but can swing it."""
    looks_ahead = intent.verbs[0].talk.looks_ahead and any(one.is_attack for one in intents)
    best = max(one.evidence for one in intents)
    is_outweighed = intent.evidence < best and not (intent.step or intent.count or intent.rolls)
    is_outweighed &= intent.source is Source.STORY or intent.is_stunt or not intent.is_by_name
    is_outweighed &= best > 2 * Weight.STRONG + 1 or len(intents) == 2
    return len(intents) > 1 and (intent.weight < Weight.STRONG or looks_ahead or is_outweighed)


def _settled(intents: list[Intent], open_: Intent, field: str, value: Any) -> list[Intent]:
    """The intents with the answer given to each that is open in the same way."""
    was = getattr(open_, field)
    return [
        replace(one, **{field: value}) if getattr(one, field) == was else one for one in intents
    ]
