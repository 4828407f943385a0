"""Chooses moves for fighters whom nobody is steering. Hidden fighters are never chosen."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from turnpost.dice.branches import mean_total
from turnpost.engine.conditions import usual_condition
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import Going
from turnpost.engine.move import HALF, SHARES, Move
from turnpost.engine.moves.counters import can_pay_for, pay_for
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import Kit, kit_of, moves_of
from turnpost.engine.moves.orders import check_usable
from turnpost.engine.orders import PASS, Action, Order, OrderError, use_move
from turnpost.engine.tactics import Tactics

MOST_FALLBACKS = 3
CAUGHT_AT_ONCE = 3
"""How many foes a move on many is aimed at, unless it gives its own limit."""
_HIT_CHANCE = 0.6
_WORTH_OF_A_HOLD, _WORTH_OF_A_HINDRANCE = 6, 2
"""In points of damage: of a condition that takes a foe's actions, and of any other."""


class _Rating(NamedTuple):
    move: Move
    damage: float
    """What it is worth on a hit, counting in what a miss does. So a weapon is worth its damage."""
    condition: str
    condition_worth: float
    heals: bool


def _ratings(fighter: AnyFighter, fight: AnyFight) -> list[_Rating]:
    kit = kit_of(fighter, fight)
    if kit.ratings is None:
        ratings = []
        for move in kit.moves.values():
            try:
                check_usable(move, fighter, fight)
            except OrderError:
                continue
            ratings.append(_rate(move, kit, fight))
        kit.ratings = ratings
    return kit.ratings


def _rate(move: Move, kit: Kit, fight: AnyFight) -> _Rating:
    best = move.best
    if best is None:
        return _Rating(move, 0, "", 0, False)
    scale = (1 if move.can_miss else 1 / _HIT_CHANCE) / move.successes
    damage = mean_total(kit.dice(best.damage)) if best.damage and best.damage not in SHARES else 0
    if move.miss and move.miss.damage == HALF:
        damage *= 1 + (1 - _HIT_CHANCE) / _HIT_CHANCE / 2
    name, worth = "", 0
    if best.condition and not best.heal:
        condition = usual_condition(best.condition, fight)
        name, worth = condition.name, _WORTH_OF_A_HOLD
        if not (condition.out or condition.no_actions):
            worth = 0 if condition.modifier > 0 else _WORTH_OF_A_HINDRANCE
    return _Rating(move, damage * scale, name, worth * scale, bool(best.heal and not best.damage))


def _option(
    rating: _Rating, user: AnyFighter, foes: Sequence[AnyFighter], fight: AnyFight, is_first: bool
) -> tuple[float, tuple[str, ...]]:
    """What a move is worth just now, and on whom."""
    move = rating.move
    most = move.most_targets or CAUGHT_AT_ONCE if move.targets == "many" else 1
    if rating.heals:
        patients = _patients(move, user, fight)[:most] if is_first else []
        names = () if move.targets == "self" else tuple(patients)
        return float("inf") if patients else 0, names
    if move.targets == "self":
        return 0, ()
    if fight.places:
        foes = _in_range(move, user, foes, fight)
    worth = rating.damage * len(foes[:most])
    if rating.condition and is_first:
        free = (all(c.name != rating.condition for c in foe.conditions) for foe in foes[:most])
        worth += rating.condition_worth * sum(free)
    named = most if move.targets == "many" else 1 + MOST_FALLBACKS
    return worth, tuple([foe.sheet.name for foe in foes[:named]])


def _in_range(
    move: Move, user: AnyFighter, foes: Sequence[AnyFighter], fight: AnyFight
) -> list[AnyFighter]:
    """The foes whom it reaches. For a move on many, those in the place that has most."""
    near = [foe.name for foe in foes if fight.in_reach(user, foe, move.reach)]
    if move.targets == "many":
        largest = max(fight.grouped_by_spot(near), key=len, default=())
        near = list(largest)
    return [fight.fighters[name] for name in near]


def _patients(move: Move, user: AnyFighter, fight: AnyFight) -> list[str]:
    rules, is_hurt = fight.rules, move_rules(fight).is_badly_hurt
    allies = [user]
    if move.targets != "self":
        in_sight = (f for f in fight.fighters.values() if not f.sheet.hidden or f.name == user.name)
        allies = [f for f in in_sight if f.sheet.side == user.sheet.side and not rules.is_dead(f)]
    hurt = (ally for ally in allies if not ally.is_out and is_hurt(ally, fight))
    return [
        ally.name
        for ally in hurt
        if ally.name == user.name or fight.in_reach(user, ally, move.reach)
    ]


class MoveTactics(Tactics):
    """Steers a game whose fighters have nothing but their moves. `best_moves` serves any game."""

    temperaments = {
        "steady": "They pair off against the foes, use the move that does most while they can pay "
        "for it, and heal an ally who is down to half.",
        "focused": "They do the same, but all go for the same foe.",
    }

    def orders(self, fight: AnyFight) -> dict[str, Order]:
        orders: dict[str, Order] = {}
        for side in self.chosen:
            orders |= self.orders_for(side, fight)
        return orders

    def orders_for(self, side: str, fight: AnyFight, only: str = "") -> Mapping[str, Order]:
        """Orders for all of a side who are up, or for `only` one of them."""
        own, foes, _ = self.line_up(side, fight)
        orders = {}
        for rank, fighter in own:
            if fighter.can_act and only in ("", fighter.name):
                first = rank % len(foes) if foes and self.chosen.get(side) != "focused" else 0
                in_turn, count = foes[first:] + foes[:first], self.moves_a_round(fighter, fight)
                choose = partial(self.best_moves, foes=in_turn, fight=fight, count=count)
                flees = bool(fight.places) and move_rules(fight).is_badly_hurt(fighter, fight)
                actions = Going.suggest(fighter, in_turn, fight, choose, flees=flees)
                orders[fighter.name] = Order(tuple(actions))
        return orders

    def moves_a_round(self, fighter: AnyFighter, fight: AnyFight) -> int:
        return fight.rules.actions(fighter)

    @classmethod
    def suggest(cls, fighter: AnyFighter, fight: AnyFight) -> Order:
        if not moves_of(fighter, fight):
            return PASS
        return cls({}).orders_for(fighter.sheet.side, fight, fighter.name).get(fighter.name, PASS)

    @staticmethod
    def best_moves(
        fighter: AnyFighter,
        foes: Sequence[AnyFighter],
        fight: AnyFight,
        count: int = 1,
        to_beat: float = 0,
    ) -> list[Action]:
        """Up to `count` moves that can all be paid for, on the first of `foes` or an ally in need.

        A harmful one is chosen only if it is worth more than a weapon whose hits deal `to_beat`.
        """
        if not moves_of(fighter, fight):
            return []
        ratings = _ratings(fighter, fight)
        actions: list[Action] = []
        while True:
            worth, move = to_beat, None
            for rating in ratings:
                # An ally is healed, and a foe is held, once in a round.
                its_worth, its_targets = _option(rating, fighter, foes, fight, not actions)
                if its_worth > worth and can_pay_for(rating.move, fighter, fight):
                    worth, move, targets = its_worth, rating.move, its_targets
            if move is None:
                return actions
            actions.append(use_move(move.name, targets, has_fallbacks=move.targets == "one"))
            if len(actions) >= count:
                return actions
            fighter = pay_for(move, fighter, fight)
