"""Whether an order's targets are in reach, and how to close in on those who are not.

A game gives each action's reach by `reach_of`, and `going` moves its fighters.
"""

import math
from collections.abc import Callable, Iterator, Mapping

from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import Going, after_going, can_go, is_going, without_going
from turnpost.engine.narrator import Narrator
from turnpost.engine.orders import GO, Action, Order, OrderError
from turnpost.errors import counted, listed, quoted

_MOST_ALTERNATIVES = 3


# As an order is given


def check_reach(
    order: Order, fighter: AnyFighter, fight: AnyFight, is_allowed: Callable[[Order], bool]
) -> None:
    """Refuses an action that has no target in reach, if everyone else stays where they are.

    `is_allowed` says whether the game would accept an order that is offered in its place.
    """
    for index, action in enumerate(order.actions):
        earlier = order.actions[:index]
        there = after_going(fighter, earlier, fight)
        if there.has_escaped and earlier and (action.move or fight.rules.verbs):
            alone = quoted(fight.rules.write_order(Order(earlier)), 200)
            raise OrderError(f"{fighter.name} leaves the fight by then. Write only {alone}.")
        if not _reaches(action, there, fight):
            others = filter(is_allowed, _alternatives(action, earlier, fighter, fight))
            texts = [quoted(fight.rules.write_order(other), 200) for other in others]
            advice = f" Write {listed(texts[:_MOST_ALTERNATIVES], 'or')}." if texts else ""
            raise OrderError(_why_not(action, there, there is not fighter, fight) + advice)


def _reaches(action: Action, fighter: AnyFighter, fight: AnyFight) -> bool:
    targets = [fight.fighters[name] for name in action.targets if name in fight.fighters]
    if not targets or is_going(action, fight):
        return True
    yards = fight.rules.reach_of(action, fighter, fight)
    # Their own entry in the fight is from before they went.
    near = (t.name == fighter.name or fight.in_reach(fighter, t, yards) for t in targets)
    return any(near)


def _why_not(action: Action, fighter: AnyFighter, has_gone: bool, fight: AnyFight) -> str:
    named = (fight.fighters[name] for name in action.targets if name in fight.fighters)
    target = min(named, key=lambda other: fight.distance(fighter, other))
    if target.has_escaped:
        return f"{target.name} has got away."
    if (distance := fight.distance(fighter, target)) == math.inf or target.position is None:
        return f"{fighter.name} knows no way to {target.name}, who is out of reach."
    yards = fight.rules.reach_of(action, fighter, fight)
    reach = f"reaches {counted(yards, 'yard')}" if yards else "needs the same place"
    return (
        f"{target.name} is at {target.position.at}, {'still ' * has_gone}"
        f"{counted(int(distance), 'yard')} away, and "
        f"{quoted(action.move or action.weapon or action.verb)} {reach}."
    )


def _alternatives(
    action: Action, earlier: tuple[Action, ...], fighter: AnyFighter, fight: AnyFight
) -> Iterator[Order]:
    """Orders that would reach: after closing in, with another weapon, or only closing in."""
    action, there = action._replace(rolled=None), after_going(fighter, earlier, fight)
    closing = closing_actions(action, fighter, fight)
    if closing:
        yield Order((*closing, action))
    for weapon in fight.rules.choices("weapon", fighter, fight) if action.weapon else ():
        if _reaches(other := action._replace(weapon=weapon), there, fight):
            yield Order((*earlier, other))
            break
    if can_go(fight):
        yield Order((Action(GO.name, action.targets[:1]),))


def closing_actions(action: Action, fighter: AnyFighter, fight: AnyFight) -> tuple[Action, ...]:
    """`go toward` the action's first target, if they are out of reach and that brings them in."""
    first = action._replace(targets=action.targets[:1])
    if not can_go(fight) or _reaches(first, fighter, fight):
        return ()
    closing = (Action(GO.name, first.targets),)
    return closing if _reaches(first, after_going(fighter, closing, fight), fight) else ()


# In a round


def go_first(
    fight: AnyFight, orders: Mapping[str, Order]
) -> tuple[AnyFight, dict[str, Order], Iterator[Event]]:
    """For a game that leaves places to the engine: everyone goes, and then its own round is played.

    The orders that are left for it have no `go`, and no target who is out of reach by then.
    """
    now = dict(fight.fighters)
    goings = [
        Going.play(now[name], action, now, fight)
        for name, order in orders.items()
        for action in order.actions
        if is_going(action, fight)
    ]
    after, left, short = fight.with_fighters(now.values()), {}, []
    for name, order in orders.items():
        actions = []
        for action in without_going(order.actions, fight):
            each = (action._replace(targets=(target,)) for target in action.targets)
            near = tuple(one.targets[0] for one in each if _reaches(one, now[name], after))
            if action.move or not action.targets:  # A move's range is judged as it is played.
                actions.append(action)
            elif near:
                actions.append(action._replace(targets=near))
            else:
                short.append((now[name], now[action.targets[0]], action.weapon or ""))
        if not now[name].has_escaped:
            left[name] = order._replace(actions=tuple(actions))

    def events() -> Iterator[Event]:
        narrator = Narrator.of(fight)
        yield from (one.event(fight, narrator) for one in goings if one.has_moved)
        yield from (narrator.out_of_reach(*one) for one in short)

    return after, left, events()
