"""Whom a move goes against when its turn comes: those who are still there, and in range."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from turnpost.engine.conditions import usual_condition
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.move import Move
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import kit_of
from turnpost.engine.orders import Action


def is_helpful(move: Move, fight: AnyFight) -> bool:
    """Whether it is meant for an ally: at its best it heals, cures or gives a bonus."""
    if (best := move.best) is None or best.damage:
        return False
    is_a_boon = best.condition and usual_condition(best.condition, fight).modifier > 0
    return bool(best.heal or best.clears or is_a_boon)


def move_targets(
    name: str, action: Action, now: Mapping[str, AnyFighter], fight: AnyFight
) -> list[str]:
    """Whom a move reaches by now. Nothing is wasted on a foe who fell earlier in the round."""
    return targets_of(name, action, kit_of(now[name], fight).moves[action.move], now, fight)


def targets_of(
    name: str, action: Action, move: Move, now: Mapping[str, AnyFighter], fight: AnyFight
) -> list[str]:
    if move.targets == "self":
        return [name]
    found = _still_there(action, move, now, fight)
    if fight.places and not move_rules(fight).checks_range:
        found = within_range(move, now[name], found, now, fight)
    return found[:1] if move.targets == "one" else found


def within_range(
    move: Move,
    user: AnyFighter,
    names: Sequence[str],
    now: Mapping[str, AnyFighter],
    fight: AnyFight,
) -> list[str]:
    """Those whom it reaches. One that harms many falls on a single place: that of the first."""
    yards = move.reach
    near = [name for name in names if name == user.name or fight.in_reach(user, now[name], yards)]
    if move.targets == "many" and not is_helpful(move, fight):
        return [name for name in near if fight.together(now[near[0]], now[name])]
    return near


def out_of_range(
    reached: list[str],
    action: Action,
    move: Move,
    now: Mapping[str, AnyFighter],
    fight: AnyFight,
) -> list[AnyFighter]:
    """Those whom it would have gone against, had they been nearer."""
    if move.targets == "one" and reached:  # Later choices of target were not needed.
        action = action._replace(targets=action.targets[: action.targets.index(reached[0])])
    return [now[name] for name in _still_there(action, move, now, fight) if name not in reached]


def _still_there(
    action: Action, move: Move, now: Mapping[str, AnyFighter], fight: AnyFight
) -> list[str]:
    is_up, found = fight.rules.is_up, []
    has_fallbacks = action.has_fallbacks
    for wanted in action.targets:
        if (target := now.get(wanted)) is None:
            continue
        if not is_up(target):
            was_spared = not (has_fallbacks or _stands(fight.fighters[wanted], fight))
            is_open = (
                is_helpful(move, fight)
                or was_spared
                or (not has_fallbacks and _stands(target, fight))
            )
            if not is_open or fight.rules.is_dead(target):
                continue
        found.append(wanted)
    return found


def _stands(fighter: AnyFighter, fight: AnyFight) -> bool:
    """Whether they would be up but for their conditions."""
    return fight.rules.is_up(replace(fighter, conditions=()) if fighter.conditions else fighter)
