"""Adds to an order the movement that it needs, to bring each action's target into reach."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.order_checks import menu_of_verbs, recheck_actions, recheck_order
from turnpost.engine.orders import Action, Order, OrderError, Verb
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.cues import StoryContext
from turnpost.errors import counted, listed, quoted


@dataclass(frozen=True)
class MovementContext(StoryContext):
    """It has the verb for going somewhere even in a game whose orders are prose."""

    @cached_property
    def verbs(self) -> tuple[Verb, ...]:
        return menu_of_verbs(self.fighter, self.fight)


def follow_standing_order(order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
    """The order for this round. It spares the fallen, and closes in on a target out of reach."""
    if not fight.places_known_to(fighter):
        return recheck_order(order, fighter, fight, spare_the_fallen=True)
    actions = recheck_actions(order, fighter, fight, spare_the_fallen=True)
    # Its own notes are left behind, since they give the distances of the day it was written.
    closing = check_with_approach(actions, MovementContext(fighter, fight))
    return closing._replace(riders=order.riders)


def check_with_approach(actions: Sequence[Action], context: OrderContext) -> Order:
    """The checked order. If only distance is against it, it is the nearest that the rules accept.

    With Sarge one run away, "attack Sarge x2" gives "run toward Sarge; attack Sarge". Its notes say
    what was added and what no longer fits, and it must never be taken as sure.
    """
    try:
        return context.check(actions)
    except OrderError:
        if not context.travel:
            raise
        moving_first = sorted(actions, key=lambda action: not context.is_movement(action))
        if context.passes(moving_first):
            turned = context.check(moving_first)
            return turned._replace(notes=("The movement has to come first.", *turned.notes))
        if (order := _with_approach(actions, context)) is None:
            raise
        return order


def _with_approach(actions: Sequence[Action], context: OrderContext) -> Order | None:
    kept, notes, left_out = list[Action](), list[str](), list[Action]()
    for action in actions:
        if context.passes([*kept, action]):
            kept.append(action)
        elif _is_only_too_far(action, context):
            longer = ([*kept, *before, action] for before in _ways_to_reach(action, context))
            if whole := next(filter(context.passes, longer), None):
                notes.append(f"{_how_far(kept, action, context)}, so getting there comes first.")
                kept = whole
            elif nearer := _as_near_as_can_be(kept, action, context):
                notes.append(_falls_short(kept, action, context))
                kept = nearer
            else:
                left_out.append(action)
        elif notes:
            left_out.append(action)
        else:
            return None
    if not notes:
        return None
    if left_out:
        write = context.fight.rules.write_order
        said = dict.fromkeys(quoted(write(Order((action,))), 200) for action in left_out)
        more = "another " * any(action in kept for action in left_out)
        notes.append(f"That leaves no time for {more}{listed(said, 'or')}.")
    order = context.check(kept)
    return order._replace(notes=(*dict.fromkeys(notes), *order.notes))


def _is_only_too_far(action: Action, context: OrderContext) -> bool:
    """Whether the rules would allow it with everyone side by side, and there is a way to go."""
    if not action.targets or context.is_movement(action):
        return False
    swaps = [[swap] for swap in _swaps_for(action, context)]
    is_allowed = any(context.anywhere.passes([*before, action]) for before in ([], *swaps))
    return is_allowed and context.yards_to(context.known[action.targets[0]]) < math.inf


def _swaps_for(action: Action, context: OrderContext) -> list[Action]:
    swap = context.swap
    return [Action(swap.name, weapon=action.weapon)] if swap and action.weapon else []


def _step_toward(action: Action, context: OrderContext) -> Action:
    assert context.travel
    own = context.fight.rules.closing_actions(action, context.fighter, context.fight)
    return own[0] if own else Action(context.travel.name, action.targets[:1])


def _ways_to_reach(action: Action, context: OrderContext) -> Iterator[list[Action]]:
    """What might go before it, shortest first. The game's own answer may not fit a longer order."""
    step = _step_toward(action, context)
    for count in range(1, context.actions + 1):
        yield [step] * count
        yield from ([*[step] * count, swap] for swap in _swaps_for(action, context))
    if own := context.fight.rules.closing_actions(action, context.fighter, context.fight):
        yield list(own)


def _as_near_as_can_be(kept: list[Action], action: Action, context: OrderContext) -> list[Action]:
    """The order with all that is left of it spent on the way. Empty if nothing is left."""
    yards, step = context.yards_to(context.known[action.targets[0]]), _step_toward(action, context)
    reach = context.fight.rules.reach_of(action, context.fighter, context.fight)
    if reach is None or yards <= reach:
        return []
    orders = ([*kept, *[step] * count] for count in range(context.actions, 0, -1))
    return next(filter(context.passes, orders), [])


def _how_far(kept: list[Action], action: Action, context: OrderContext) -> str:
    name = action.targets[0]
    if any(context.is_movement(one) and one.targets != (name,) for one in kept):
        return f"{name} is not in reach by then"
    return f"{name} is {counted(int(context.yards_to(context.known[name])), 'yard')} away"


def _falls_short(kept: list[Action], action: Action, context: OrderContext) -> str:
    rules = context.fight.rules
    said = quoted(rules.write_order(Order((action,))), 200)
    return (
        f"{_how_far(kept, action, context)}. {context.fighter.name} will not get there in time for "
        f"{said} this {rules.round_word}, so this order only closes in."
    )
