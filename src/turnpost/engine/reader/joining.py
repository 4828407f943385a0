"""Joins clauses so that each is one action: a clause with no verb belongs to a neighbour."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from turnpost.engine.orders import OrderError, Takes, Verb, check_count
from turnpost.engine.reader import questions
from turnpost.engine.reader.clauses import Clause
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.terms import Term
from turnpost.errors import quoted
from turnpost.text.rolls import PastedRoll


class DetachedRoll(NamedTuple):
    """A roll that stands apart from its action."""

    pasted: PastedRoll
    after: int
    """How many actions are written before it."""
    verbs: tuple[Verb, ...]
    """Those that its label allows. With no label, any."""


class JoinedClauses(NamedTuple):
    """Clauses that each have a verb, and the rolls and words that belong to none of them."""

    clauses: list[Clause]
    rolls: list[DetachedRoll]
    strays: list[Term]

    def keep_rolls(self, clause: Clause, verbs: Sequence[Verb] = ()) -> None:
        self.rolls.extend(DetachedRoll(r, len(self.clauses), tuple(verbs)) for r in clause.rolls)


def join_clauses(clauses: list[Clause], context: OrderContext) -> JoinedClauses:
    """Makes one clause of the three in "attack Sarge, with the maul, twice"."""
    joined = JoinedClauses([], [], [stray for clause in clauses for stray in clause.strays])
    waiting: Clause | None = None
    for clause in clauses:
        if waiting:
            _merge_details(clause, waiting, context)
            waiting = None
        if _take_roll_label(clause, joined, context):
            continue
        _supply_verb(clause, joined.clauses, context)
        if clause.is_readying and clause.weapon and clause is not clauses[-1]:
            waiting = clause
        elif clause.verbs:
            _carry_over(clause, joined.clauses, context)
            joined.clauses.append(clause)
            check_count(len(joined.clauses))
        elif joined.clauses and Sense.STEP not in clause.separators:
            _attach_to_previous(clause, joined, context)
        elif clause.rolls and not clause.targets:
            joined.keep_rolls(clause)
        elif clause.targets or clause is clauses[-1]:
            raise _ask_for_verb(clause, context)
        else:
            waiting = clause
    return joined


def _take_roll_label(clause: Clause, joined: JoinedClauses, context: OrderContext) -> bool:
    """If the clause only labels a roll for an earlier action, keeps the roll and returns True.

    An example is the second line of "attack Sarge" and "Strike: 1d20+3 = 19".
    """
    if clause.verbs and joined.rolls and "using" in joined.rolls[-1].pasted.text:
        # Some rollers print the label after the roll, as a sentence of its own.
        bare = Clause(clause.separators, clause.said, clause.verbs)
        if replace(clause, weapon_words=[]) == bare and clause.takes_targets and joined.clauses:
            return True
    if not clause.rolls or clause.count or clause.modifiers or clause.marks:
        return False
    verbs = [*clause.verbs, *clause.labels]
    if clause.verbs == [context.plain_attack] or (clause.weapon and not clause.verbs):
        verbs += [verb for verb in context.verbs if verb.armed]
    if clause.skill and not clause.verbs:
        verbs += [verb for verb in context.verbs if verb.takes is Takes.SKILL]
    earlier = [c for c in joined.clauses if c.verbs[0] in verbs and _agree(c, clause)]
    is_whole = bool(clause.targets) or not (clause.takes_targets or clause.labels)
    if not earlier or (is_whole and (clause.is_set_apart or _is_typed(clause.rolls[0]))):
        return False
    if clause.targets:
        raise OrderError(
            f"Is {quoted(clause.said)} with its roll a further action, or the roll for the one "
            "before? Give each action once, with its roll after it."
        )
    joined.keep_rolls(clause, verbs)
    return True


def _is_typed(roll: PastedRoll) -> bool:
    """Whether it was typed as "rolled 14", and not pasted from a roller."""
    return not roll.dice and roll.text.lower().startswith("rolled")


def _agree(action: Clause, label: Clause) -> bool:
    """Whether the label could be for this action: it has no roll yet, and no name differs."""
    same_targets = [t.found.names for t in action.targets] == [t.found.names for t in label.targets]
    things = ((action.weapon, label.weapon), (action.skill, label.skill))
    return (
        not action.rolls
        and (same_targets or not label.targets)
        and all(one.found.names == other.found.names for one, other in things if one and other)
    )


def _supply_verb(clause: Clause, before: list[Clause], context: OrderContext) -> None:
    """Fills in the verb that "maul on Guard", "use Hacking" and "and again" leave out."""
    if clause.verbs:
        return
    attack, skill = context.plain_attack, context.verb_that_takes(Takes.SKILL)
    if clause.targets and (clause.weapon or clause.weapon_words) and attack:
        is_detail = before and before[-1].takes_targets and not before[-1].targets
        if not is_detail and all(map(context.is_foe, clause.targets[0].found.names)):
            clause.verbs, clause.skill = [attack], None
    elif clause.skill and skill and not (clause.weapon and before):
        may_be_the_weapon = clause.weapon and skill not in clause.labels
        clause.verbs = [attack, skill] if attack and may_be_the_weapon else [skill]
        clause.weapon = None
        clause.said = clause.skill.said
    elif clause.again and before and clause.separators - {Sense.COMMA}:
        last = before[-1]
        clause.said, clause.verbs, clause.text = last.said, last.verbs, last.text
        clause.skill, clause.movement = last.skill, last.movement


def _carry_over(clause: Clause, before: list[Clause], context: OrderContext) -> None:
    """Carries a target over from "aim at Guard", or into "attack again"."""
    if not before:
        return
    last = before[-1]
    if clause.looks_ahead and clause.said.lower().endswith("ing") and not clause.is_set_apart:
        raise OrderError(
            f"Does {quoted(clause.said)} come before {quoted(last.said)} or after it? "
            "Give the actions in their order."
        )
    if not clause.takes_targets:
        return
    is_repeat = clause.again and clause.verbs in (last.verbs, [context.plain_attack])
    if is_repeat and last.verbs == clause.verbs and not (clause.weapon or clause.weapon_words):
        clause.weapon, clause.weapon_words = last.weapon, last.weapon_words
    if not clause.targets and not clause.strays and (is_repeat or last.looks_ahead):
        if last.takes(Takes.ALLY) == clause.takes(Takes.ALLY):
            clause.targets, clause.between = list(last.targets), last.between
    elif last.looks_ahead and last.targets and clause.targets and clause.takes_a_weapon:
        first, second = last.targets[0], clause.targets[0]
        if first.found.names != second.found.names:
            raise OrderError(
                f"{quoted(last.said)} counts for the next shot, whoever that is at. "
                f"Is the target {first.said} or {second.said}?"
            )


def _attach_to_previous(clause: Clause, joined: JoinedClauses, context: OrderContext) -> None:
    last = joined.clauses[-1]
    needs_a_verb = clause.count or clause.takes_the_rest or clause.weapon
    if clause.targets:
        if not last.takes_targets or (not last.targets and clause.is_set_apart):
            raise _ask_for_verb(clause, context)
        last.between |= clause.between | ({Sense.THEN} if last.targets else set())
        last.targets += clause.targets
    elif clause.is_set_apart and needs_a_verb and not clause.strays:
        raise _ask_for_verb(clause, context)
    if clause.count and len(joined.clauses) > 1 and Sense.STOP in clause.separators:
        raise OrderError(f'Which action is repeated? Put "x{clause.count}" straight after it.')
    if Sense.STOP in clause.separators:
        joined.keep_rolls(clause)
        clause = replace(clause, rolls=[])
    _merge_details(last, clause, context)


def _merge_details(clause: Clause, other: Clause, context: OrderContext) -> None:
    if other.weapon:
        clashes = clause.weapon and clause.weapon.found.names != other.weapon.found.names
        if clashes or (clause.verbs and not clause.takes_a_weapon):
            raise _ask_for_verb(other, context)
    if other.count is not None:
        if clause.count not in (None, other.count):
            raise OrderError(f"How many times: {clause.count} or {other.count}?")
        clause.count = other.count
    clause.weapon = clause.weapon or other.weapon
    clause.takes_the_rest |= other.takes_the_rest
    clause.weapon_words = [*clause.weapon_words, *other.weapon_words]
    clause.modifiers += other.modifiers
    clause.marks += other.marks
    clause.rolls += other.rolls


def _ask_for_verb(clause: Clause, context: OrderContext) -> OrderError:
    if clause.is_readying and clause.weapon:
        return OrderError(
            f"{quoted(clause.said)} is no action by itself. Name {clause.weapon.said} in the "
            "action that uses it, or leave it out."
        )
    named = clause.targets[0] if clause.targets else clause.weapon
    if clause.strays or not named:
        words = clause.stray_words
        problem = f"{quoted(words)} was not understood." if words else "An action is missing."
        # "Spare Sarge" and "tackle Sarge" look alike here, so the example names nobody.
        return questions.ask_what(context, problem, without=context.known if named else ())
    return questions.ask_what(context, f"No action goes with {quoted(named.said)}.")
