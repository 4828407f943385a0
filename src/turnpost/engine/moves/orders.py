"""Moves in an order: checking them, listing those that can be made, and the dice shown for them."""

from collections.abc import Iterator

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import after_going, is_going
from turnpost.engine.move import TARGET_LIMIT, Move
from turnpost.engine.moves.counters import pay_for
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import kit_of, moves_of
from turnpost.engine.moves.playing import is_secret, roll_bonuses
from turnpost.engine.moves.targets import is_helpful, within_range
from turnpost.engine.orders import Action, Order, OrderError, OwnRoll, use_move
from turnpost.engine.tactics import Tactics
from turnpost.engine.validation import describe_unknown
from turnpost.errors import counted, listed, offered, quoted


def check_moves(order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
    """Checks each move of an order, and that all can be paid for. No refusal tells a secret."""
    actions, paying = [], fighter
    for action in order.actions:
        if action.move:
            move = _find_move(action.move, fighter, fight)
            check_usable(move, fighter, fight)
            _check_modifier(action, move)
            paying = pay_for(move, paying, fight)
            targets = _check_targets(action, move, fighter, fight)
            action = action._replace(
                move=move.name,
                targets=targets,
                has_fallbacks=action.has_fallbacks and len(targets) > 1,
                marks=action.marks if move.attack else (),  # Only an attack can be "unseen".
            )
        actions.append(action)
    return order._replace(actions=tuple(actions))


def _find_move(name: str, fighter: AnyFighter, fight: AnyFight) -> Move:
    moves = moves_of(fighter, fight)
    for move in moves.values():
        if move.name.casefold() == name.casefold():
            return move
    raise OrderError(describe_unknown(f"move of {fighter.name}'s called", name, moves))


def check_usable(move: Move, fighter: AnyFighter, fight: AnyFight) -> None:
    """The house rules give a move to everyone, but not the stats and skill that it takes."""
    cannot = f"{fighter.name} cannot use {quoted(move.name)}."
    if fault := kit_of(fighter, fight).fault(move):
        raise OrderError(f"{cannot} {fault}")
    if move.skill and move_rules(fight).skill_number(fighter, move.skill, 0) is None:
        raise OrderError(f"{cannot} It needs the skill {quoted(move.skill)}.")


def _check_modifier(action: Action, move: Move) -> None:
    if action.modifier and not (move.roll or move.attack or move.skill):
        raise OrderError(
            f"{quoted(move.name)} has no roll of its user's, so {action.modifier:+} would do "
            "nothing. Leave it out."
        )


def _check_targets(
    action: Action, move: Move, fighter: AnyFighter, fight: AnyFight
) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(action.targets))
    if move.targets == "self":
        if set(names) - {fighter.name}:
            raise OrderError(
                f"{quoted(move.name)} works only on its user. Write {quoted(f'use {move.name}')}."
            )
        return ()
    if not names:
        likely = likely_targets(move, fighter, fight)
        choice = f": {offered(likely)}?" if likely else "? There is nobody to name."
        raise OrderError(f"Use {move.name} on whom{choice}")
    if len(names) > 1 and action.has_fallbacks != (move.targets == "one"):
        advice = 'one target. For a second choice, write "A or B"'
        if move.targets == "many":
            advice = "all its targets at once. Put commas between them"
        raise OrderError(f"{quoted(move.name)} takes {advice}.")
    if len(names) > (most := move.most_targets or TARGET_LIMIT):
        raise OrderError(
            f"{quoted(move.name)} takes at most {counted(most, 'target')}, and this order names "
            f"{len(names)}."
        )
    known = {name: other for name, other in fight.fighters.items() if fighter.knows_of(other)}
    for name in names:
        if name not in known:
            raise OrderError(describe_unknown("fighter", name, known))
        if fight.rules.is_dead(known[name]):
            raise OrderError(f"{name} is dead. Choose another target.")
    if move.attack and fighter.name in names:
        raise OrderError(f"{fighter.name} cannot be their own target.")
    return names


def likely_targets(move: Move, fighter: AnyFighter, fight: AnyFight) -> list[str]:
    """Foes who are up, or the fighter's own side for a move that is no harm, nearest first."""
    if move.targets == "self":
        return []
    there = (f for f in fight.fighters.values() if not (fight.rules.is_dead(f) or f.has_escaped))
    known = Tactics.nearest_first(fighter, list(filter(fighter.knows_of, there)), fight)
    if is_helpful(move, fight):
        return [other.name for other in known if other.sheet.side == fighter.sheet.side]
    foes = [other for other in known if other.sheet.side != fighter.sheet.side]
    return [foe.name for foe in [foe for foe in foes if fight.rules.is_up(foe)] or foes]


def candidate_moves(fighter: AnyFighter, fight: AnyFight) -> Iterator[Action]:
    """Each move on each of its likely targets, or on all in one place. Not yet checked."""
    for move in moves_of(fighter, fight).values():
        likely = likely_targets(move, fighter, fight)
        if move.targets == "one":
            yield from (use_move(move.name, (name,)) for name in likely)
        elif move.targets == "self":
            yield use_move(move.name)
        else:
            for group in fight.grouped_by_spot(likely):
                yield use_move(move.name, group[: move.most_targets or TARGET_LIMIT])


def range_notes(order: Order, fighter: AnyFighter, fight: AnyFight) -> Iterator[str]:
    """Warns of those whom a checked order's moves on many would leave out as things stand."""
    for index, action in enumerate(order.actions):
        move = moves_of(fighter, fight).get(action.move)
        if move and move.targets == "many":
            there = after_going(fighter, order.actions[:index], fight)
            reached = within_range(move, there, action.targets, fight.fighters, fight)
            if left_out := [name for name in action.targets if name not in reached]:
                rule = "" if is_helpful(move, fight) else ", in one place"
                yield (
                    f"{quoted(move.name)} reaches only those in range{rule}. Unless somebody "
                    f"moves, that leaves out {listed(left_out)}."
                )


def numbered_actions(order: Order, fight: AnyFight) -> Iterator[tuple[int, int, Action]]:
    """Each action with its index, and its number in dice keys, for which `go` does not count."""
    number = 0
    for index, action in enumerate(order.actions):
        number += not is_going(action, fight)
        yield index, number, action


def move_rolls(order: Order, fighter: AnyFighter, fight: AnyFight) -> Iterator[OwnRoll]:
    """The rolls of a checked order's moves, but for the game's own attacks, which it lists."""
    kit, rules = kit_of(fighter, fight), move_rules(fight)
    for index, number, action in numbered_actions(order, fight):
        move = kit.moves.get(action.move)
        if move is None or move.attack:
            continue
        own = OwnRoll(f"{fighter.name}/{number}/roll", rules.skill_dice, move.name, index)
        if move.roll:
            bonus = sum(amount for amount, _ in roll_bonuses(fighter, action, fight))
            yield own._replace(
                dice=kit.dice(move.roll),
                bonus=-bonus if move.rolls_low else bonus,
                is_secret=is_secret(fighter),
            )
        elif move.skill:
            modifier = move.modifier + action.modifier
            yield own._replace(against=rules.skill_number(fighter, move.skill, modifier))
