"""Turns clauses into actions with their weapons and pasted rolls, or asks what is left open."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from turnpost.engine.orders import Action, Order, OrderError, OwnRoll, Takes, Verb, check_count
from turnpost.engine.reader import questions
from turnpost.engine.reader.clauses import Clause, Mention
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.joining import JoinedClauses
from turnpost.engine.stunts import own_rolls
from turnpost.errors import counted, listed, offered, quoted
from turnpost.text.names import NameFit
from turnpost.text.rolls import NumberChain, PastedRoll, UnclearRoll, bare_dice, check_dice

_MODIFIER_LIMIT = 999


def build_actions(joined: JoinedClauses, context: OrderContext) -> tuple[list[Action], list[int]]:
    """The actions, and how many of them each clause stands for."""
    actions: list[Action] = []
    counts = [_count(clause, joined.clauses, context) for clause in joined.clauses]
    check_count(sum(counts))
    for clause, count in zip(joined.clauses, counts, strict=True):
        actions += [_fit_weapon(_build_action(clause, context), clause, actions, context)] * count
    return actions, counts


def _count(clause: Clause, clauses: list[Clause], context: OrderContext) -> int:
    if clause.count == 0:
        raise OrderError(f"Is {quoted(clause.said)} done at all? If not, leave it out.")
    if clause.takes_the_rest:
        rest = context.actions - sum(other.count or 1 for other in clauses if other is not clause)
        return clause.count or max(rest, 1)
    return clause.count or 1


def _build_action(clause: Clause, context: OrderContext) -> Action:
    verb, moving = _choose_verb(clause, context), clause.movement
    if wrong := [mark for mark in clause.marks if mark not in verb.marks]:
        raise OrderError(f'"{verb.name}" cannot be marked "{wrong[0]}". Leave the mark out.')
    modifier = sum(amount for amount, _ in clause.modifiers)
    if abs(modifier) > _MODIFIER_LIMIT:
        raise OrderError(f"An action's modifiers add up to at most {_MODIFIER_LIMIT} either way.")
    return Action(
        verb.name,
        targets=moving.targets if moving else _choose_targets(clause, verb, context),
        place=moving.place if moving else "",
        weapon=_choose_weapon(clause, verb, context),
        text=_choose_text(clause, verb, context),
        modifier=modifier,
        reason=", ".join(reason for _, reason in clause.modifiers if reason and modifier),
        marks=tuple(mark for mark in verb.marks if mark in clause.marks),
    )


def _choose_verb(clause: Clause, context: OrderContext) -> Verb:
    verbs = clause.verbs
    if clause.takes(Takes.SKILL) and clause.targets:
        verbs = [*(verb for verb in context.verbs if verb.takes is Takes.ALLY), *verbs]
    elif len(verbs) == 1 and not (clause.is_hint or clause.is_readying):
        return verbs[0]
    if clause.is_readying:
        verbs = [verb for verb in context.verbs if verb.takes is Takes.WEAPON and verb.link] + verbs
    offers = questions.offer(context, *([_example_action(clause, verb)] for verb in verbs))
    raise OrderError(f"By {quoted(clause.said)}, do you mean {offers}?")


def _example_action(clause: Clause, verb: Verb) -> Action:
    """The clause as an action with this verb, for a question to offer."""
    if verb.takes is Takes.SKILL:
        return Action(verb.name, text=clause.skill.found.names[0] if clause.skill else "SKILL")
    if verb.takes is Takes.TEXT:
        return Action(verb.name, text="WHAT YOU TRY")
    if verb.takes is Takes.WEAPON:
        unnamed = "WEAPON" if verb.link else None
        return Action(verb.name, weapon=clause.weapon.found.names[0] if clause.weapon else unnamed)
    names = tuple(target.found.names[0] for target in clause.targets) or ("TARGET",)
    return Action(verb.name, () if verb.takes in (Takes.NOTHING, Takes.PLACE) else names)


def _choose_targets(clause: Clause, verb: Verb, context: OrderContext) -> tuple[str, ...]:
    names = tuple(_choose_target(mention, verb, context) for mention in clause.targets)
    if not clause.takes_targets:
        return ()
    if not names:
        raise questions.ask_whom(context, verb, _unknown_name(clause))
    allowed = {Takes.FOE: {Sense.OR}, Takes.FOES: {Sense.AND}}.get(verb.takes, set())
    if len(names) > 1 and clause.between != allowed:
        raise _ask_each_or_either(verb, names, context)
    return names


def _unknown_name(clause: Clause) -> str:
    first = clause.strays[0] if clause.strays else None
    if not first or not first.can_be(Sense.UNKNOWN) or first.said == clause.stray_weapon:
        return ""
    return f"Nobody here is called {quoted(clause.stray_words)}."


def _choose_target(mention: Mention, verb: Verb, context: OrderContext) -> str:
    name = _only_name(mention)
    is_expected = context.is_foe(name) != (verb.takes is Takes.ALLY)
    least_sure = NameFit.PART if context.is_foe(name) else NameFit.WHOLE
    if mention.found.fit > least_sure and not is_expected:
        side = "the other side" if context.is_foe(name) else "your own side"
        problem = f"{quoted(mention.said)} looks like {name}, who is on {side}."
        raise questions.ask_whom(context, verb, f"{problem} To mean {name}, write the whole name.")
    return name


def _only_name(mention: Mention) -> str:
    if len(mention.found.names) > 1:
        raise OrderError(f"By {quoted(mention.said)}, do you mean {offered(mention.found.names)}?")
    return mention.found.names[0]


def _ask_each_or_either(verb: Verb, names: tuple[str, ...], context: OrderContext) -> OrderError:
    if verb.takes is Takes.FOES:
        offer = questions.offer(context, [Action(verb.name, names)])
        return OrderError(f'"{verb.name}" is at all its targets at once. Do you mean {offer}?')
    each = questions.offer(context, [Action(verb.name, (name,)) for name in names])
    either = questions.offer(context, [Action(verb.name, names)])
    otherwise = f", or {either}, for the first who is up" if verb.takes is Takes.FOE else ""
    return OrderError(
        f'"{verb.name}" has one target, and this names {listed(names[:8])}. '
        f"Do you mean {each}, an action for each{otherwise}?"
    )


def _choose_weapon(clause: Clause, verb: Verb, context: OrderContext) -> str | None:
    if not clause.takes_a_weapon:
        if clause.weapon or clause.weapon_words:
            raise OrderError(f'"{verb.name}" takes no weapon. What is the weapon for?')
        return None
    if clause.weapon:
        return _only_name(clause.weapon)
    is_due = verb.takes is Takes.WEAPON and verb.link
    if clause.stray_weapon or (is_due and not clause.weapon_words):
        said = clause.stray_weapon or clause.stray_words
        raise questions.ask_which(context, "weapon", context.weapons, said)
    return None


def _choose_text(clause: Clause, verb: Verb, context: OrderContext) -> str:
    if verb.takes is Takes.SKILL:
        if clause.skill:
            return _only_name(clause.skill)
        raise questions.ask_which(context, "skill", context.skills, clause.stray_words)
    is_its_own = clause.weapon or verb in clause.labels
    if clause.skill and not is_its_own:
        raise OrderError(
            f"Is {quoted(clause.skill.said)} an action besides {quoted(clause.said)}? "
            "If so, put it on a line of its own. If not, leave it out."
        )
    if verb.takes is Takes.TEXT and not clause.text:
        raise OrderError(f'{verb.name.capitalize()} what? Say it after "{verb.name}".')
    return clause.text


# Weapons


def _fit_weapon(
    action: Action, clause: Clause, before: Sequence[Action], context: OrderContext
) -> Action:
    """Sees that the weapon suits the words: nobody shoots with a maul or punches with a gun.

    If none was named, it is the only one that suits, or else the one that the rules would pick.
    """
    if not clause.weapon_words or not context.weapons:
        return action
    sheet, used = context.fighter.sheet, clause.weapon_words
    suitable = [w for w in context.weapons if all(u.suits(sheet, w) for _, u in used)]
    if action.weapon is None and len(suitable) == 1:
        return action._replace(weapon=suitable[0])
    if (action.weapon or _usual_weapon(action, before, context)) in suitable:
        return action
    if action.weapon is None and suitable:
        raise questions.ask_which(context, "weapon", suitable)
    weapons = [action.weapon, *suitable] if action.weapon else context.weapons
    said = next((s for s, u in used if not u.suits(sheet, weapons[0])), clause.said)
    unsuited = action.weapon or f"any weapon of {context.fighter.name}'s"
    offers = questions.offer(context, *([action._replace(weapon=weapon)] for weapon in weapons))
    raise OrderError(f"{quoted(said)} does not go with {unsuited}. Do you mean {offers}?")


def _usual_weapon(action: Action, before: Sequence[Action], context: OrderContext) -> str | None:
    try:
        order = context.check([*before, action])
    except OrderError:
        return None
    return next((a.weapon for a in reversed(order.actions) if a.verb == action.verb), None)


# Pasted rolls


def assign_rolls(
    order: Order, joined: JoinedClauses, counts: Sequence[int], context: OrderContext
) -> Order:
    """Gives each pasted roll to its action, as bare dice: "1d20+3 = 19" becomes `rolled=16`.

    `order` has been checked by the rules, and `counts` comes from `build_actions`.
    """
    own = {roll.action: roll for roll in own_rolls(order, context.fighter, context.fight)}
    actions, notes = list(order.actions), list(order.notes)
    for index, pasted in sorted(_match_rolls(order, joined, counts, set(own)).items()):
        try:
            rolled, note = read_roll(pasted, own[index])
        except UnclearRoll as error:
            raise OrderError(str(error)) from None
        actions[index] = actions[index]._replace(rolled=rolled)
        notes += [note] if note else []
    return order._replace(actions=tuple(actions), notes=tuple(notes))


def _match_rolls(
    order: Order, joined: JoinedClauses, counts: Sequence[int], rolling: set[int | None]
) -> dict[int, PastedRoll]:
    """The roll for each action that has one, by the action's index."""
    by_clause = _action_indexes(order, joined, counts)
    by_clause = [[index for index in indexes if index in rolling] for indexes in by_clause]
    matched: dict[int, PastedRoll] = {}
    for clause, indexes in zip(joined.clauses, by_clause, strict=True):
        if clause.rolls and not indexes:
            raise OrderError(
                f'"{clause.verbs[0].name}" takes no roll. Leave out {quoted(clause.rolls[0].text)}.'
            )
        matched |= _pair_rolls(clause.rolls, indexes, joined)
    for (after, verbs), loose in groupby(joined.rolls, lambda roll: (roll.after, roll.verbs)):
        earlier = list(zip(joined.clauses, by_clause, strict=True))[: after or None]
        fitting = (indexes for c, indexes in earlier if not verbs or c.verbs[0] in verbs)
        free = [index for indexes in fitting for index in indexes if index not in matched]
        matched |= _pair_rolls([roll.pasted for roll in loose], free, None)
    return matched


def _action_indexes(order: Order, joined: JoinedClauses, counts: Sequence[int]) -> list[list[int]]:
    """Where each clause's actions are in the checked order, which may have more or fewer."""
    by_clause, at = [], 0
    for clause, count in zip(joined.clauses, counts, strict=True):
        name = clause.verbs[0].name
        indexes = [i for i, action in enumerate(order.actions) if i >= at and action.verb == name]
        by_clause.append(indexes[:count])
        at = indexes[:count][-1] + 1 if indexes else at
    return by_clause


def _pair_rolls(
    rolls: list[PastedRoll], indexes: list[int], joined: JoinedClauses | None
) -> dict[int, PastedRoll]:
    if len(rolls) == 1 < len(indexes):
        rolls = split_roll(rolls[0], len(indexes))
    more_follow = joined and len(rolls) < len(indexes) <= len(rolls) + len(joined.rolls)
    if rolls and len(rolls) != len(indexes) and not more_follow:
        raise OrderError(
            f"That is {counted(len(rolls), 'roll')} for {counted(len(indexes), 'action')}. "
            f"Which action is {quoted(rolls[-1].text)} for? Give each action a line of its own, "
            "with its own roll or with none."
        )
    return dict(zip(indexes, rolls, strict=False))


def split_roll(pasted: PastedRoll, count: int) -> list[PastedRoll]:
    """Splits "rolled 14 and 9" into a roll for each of two actions."""
    chain = pasted.chains[0] if len(pasted.chains) == 1 else None
    if not chain or len(chain.numbers) != count or any(chain.signed) or pasted.bonus:
        return [pasted]
    singles = (NumberChain([number], [False], chain.role, chain.likely) for number in chain.numbers)
    return [replace(pasted, chains=[single]) for single in singles]


def read_roll(pasted: PastedRoll, own: OwnRoll) -> tuple[int | None, str]:
    """The bare dice, and whatever their owner should be told."""
    said = quoted(pasted.text)
    if not pasted.chains:
        check_dice(pasted, own.dice)
        return None, f"{said} has no result, so these dice are rolled for you."
    bare = bare_dice(pasted, own.dice, own.bonus)
    if bare.is_worked_back:
        return bare.value, f"{said} less the bonus of {own.bonus:+} was taken as {bare.value}."
    if bare.bonus not in (None, own.bonus):
        return bare.value, (
            f"{said} adds {bare.bonus:+}, but by the sheet and the order the bonus is "
            f"{own.bonus:+}. The {bare.value} on the dice counts, with {own.bonus:+}."
        )
    return bare.value, ""
