"""The exact odds of a move, and a trial of one. Both tell of its target's secrets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from turnpost.dice import Branches, Dice
from turnpost.engine.conditions import takes_orders
from turnpost.engine.fight import AnyFight, Outcome
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import after_going, is_going
from turnpost.engine.move import Move
from turnpost.engine.moves.checking import move_faults
from turnpost.engine.moves.kit import moves_of, own_moves
from turnpost.engine.moves.orders import check_moves, numbered_actions
from turnpost.engine.moves.playing import HITS, Effect, play_move
from turnpost.engine.moves.round import resolve_with_moves
from turnpost.engine.moves.targets import move_targets
from turnpost.engine.odds import AttackOdds, AttackResult
from turnpost.engine.orders import PASS, Action, Order, use_move
from turnpost.engine.places import NO_PLACES


class MoveOdds(NamedTuple):
    """How one use of a move on one fighter can end."""

    outcomes: Mapping[str, Fraction]
    """By "critical", "hit", a band's name, "missed", "saved", "fumble" or the game's own word."""
    damage: Mapping[int, Fraction]
    """The chance of each amount getting past any armor."""
    healing: Mapping[int, Fraction]
    drops: Fraction
    """The chance that a target who was up is left out of the fight."""


def order_odds(
    order: Order, fighter: AnyFighter, fight: AnyFight, branches: Branches
) -> Iterator[AttackOdds]:
    """The odds of each move in a checked order, but for the game's own attacks."""
    moves, seen = moves_of(fighter, fight), set()
    for _, number, action in numbered_actions(order, fight):
        if is_going(action, fight):
            fighter = after_going(fighter, [action], fight)
            fight = fight.with_fighters([fighter])
        if action.move and not moves[action.move].attack and action not in seen:
            seen.add(action)
            for name in move_targets(fighter.name, action, fight.fighters, fight):
                ways = branches.of(partial(_play_on, name, fighter, number, action, fight))
                results = [(_attack_result(effect), chance) for effect, chance in ways]
                yield AttackOdds(action, name, "", results, number)


def _play_on(
    target: str, user: AnyFighter, number: int, action: Action, fight: AnyFight, dice: Dice
) -> Effect:
    alone = action._replace(targets=(target,), has_fallbacks=False)
    return play_move(user.name, number, alone, dict(fight.fighters), fight, dice).on_targets[0]


def _attack_result(effect: Effect) -> AttackResult:
    outcome = "hit" if effect.grade in HITS else "saved" if effect.save else "missed"
    return AttackResult(outcome, effect.harm.taken if effect.harm else 0, effect.after.state)


def move_odds(move: Move, user: str, target: str, fight: AnyFight) -> MoveOdds:
    """The odds of a move, which need not be saved yet, if one fighter used it on another.

    Raises a TurnpostError if the move has a fault, or its odds are too costly to work out.
    """
    fight, action = _set_up(move, user, [target], fight)
    fighter, struck = (
        fight.fighters[user],
        fight.fighters[action.targets[0] if action.targets else user],
    )
    outcomes: dict[str, Fraction] = defaultdict(Fraction)
    damage: dict[int, Fraction] = defaultdict(Fraction)
    healing: dict[int, Fraction] = defaultdict(Fraction)
    drops = Fraction()
    for (outcome, taken, healed, after), chance in _endings(fighter, action, struck, fight):
        outcomes[outcome] += chance
        damage[taken] += chance
        healing[healed] += chance
        drops += chance * (fight.rules.is_up(struck) and not fight.rules.is_up(after))
    best_first = dict(outcomes.items() if move.rolls_low else reversed(outcomes.items()))
    return MoveOdds(best_first, dict(sorted(damage.items())), dict(sorted(healing.items())), drops)


def _endings(
    user: AnyFighter, action: Action, target: AnyFighter, fight: AnyFight
) -> Iterator[tuple[tuple[str, int, int, AnyFighter], Fraction]]:
    """Each outcome's name, its damage, its healing and the target after it, with its chance."""
    move, branches = moves_of(user, fight)[action.move], Branches()
    if move.attack and fight.rules.odds:
        attack = next(iter(fight.rules.odds.attacks(Order((action,)), user, fight, branches)))
        for result, chance in attack.results:
            after = target if result.after is None else target.with_state(result.after)
            yield (result.outcome, result.damage, 0, after), chance
        return
    for effect, chance in branches.of(partial(_play_on, target.name, user, 1, action, fight)):
        result, name = _attack_result(effect), str(effect.grade)
        if effect.band:
            edge = f"{effect.number} or {'less' if move.rolls_low else 'more'}"
            name = effect.band.name or edge
        elif effect.grade == "miss":
            name = result.outcome
        yield (name, result.damage, effect.heal.total if effect.heal else 0, effect.after), chance


def try_move(move: Move, user: str, targets: Sequence[str], fight: AnyFight, dice: Dice) -> Outcome:
    """Plays a move, which need not be saved yet, in a round where nobody else does anything."""
    fight, action = _set_up(move, user, targets, fight)
    defending = (name for name in action.targets if fight.rules.is_up(fight.fighters[name]))
    orders = dict.fromkeys([user, *defending], PASS) | {user: Order((action,))}
    after, events = resolve_with_moves(fight, orders, dice, ())
    actor = fight.fighters[user].actor
    return Outcome(after, [e for e in events if e.actor == actor and e.kind != "dodge"])


def _set_up(
    move: Move, user: str, targets: Sequence[str], fight: AnyFight
) -> tuple[AnyFight, Action]:
    """The fight with the move, free of cost, on a user who is up; and the action that uses it.

    It has no places, so that a move can be tried on anyone.
    """
    fight = fight.with_places(NO_PLACES)
    fighter = fight.fighters[user]
    if fault := next(move_faults([move], fighter, fight), None):
        raise fault.error
    free = (move.model_copy(update={"spends": {}}),)
    if own_moves(fight.house) or not fighter.sheet.uses_common_field("moves"):
        fight = replace(fight, house=fight.house.model_copy(update={"moves": free}))
    sheet = fighter.sheet
    if sheet.uses_common_field("moves"):
        sheet = sheet.model_copy(update={"moves": free})
    fighter = replace(fighter, sheet=sheet)
    if not takes_orders(fighter, fight):
        fighter = replace(fighter, state=fight.rules.fresh(sheet, fight.house), conditions=())
    fight = fight.with_fighters([fighter])
    action = use_move(
        move.name,
        () if move.targets == "self" else tuple(targets),
        has_fallbacks=move.targets == "one",
    )
    return fight, check_moves(Order((action,)), fighter, fight).actions[0]
