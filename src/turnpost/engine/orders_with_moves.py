"""Adds moves, `go` and reach to any game's orders. The game reads and checks the rest."""

from contextlib import suppress
from itertools import groupby

from turnpost.engine.fight import AnyFight, AnyRuleset
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import check_going, is_going
from turnpost.engine.moves.orders import check_moves, move_rolls, range_notes
from turnpost.engine.moves.round import order_for_game
from turnpost.engine.order_checks import check_has_actions
from turnpost.engine.orders import GO, Action, Order, OrderError, OwnRoll
from turnpost.engine.plain_form import plain_form
from turnpost.engine.reach import check_reach
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.moves import read_with_moves


class OrdersWithMoves:
    """Stands in for four of a ruleset's methods. An order with none of them goes to the game."""

    def __init__(self, rules: AnyRuleset) -> None:
        self._read, self._write = rules.read_order, rules.write_order
        self._check, self._own_dice = rules.check_order, rules.own_dice
        self._has_verbs = bool(rules.verbs)

    def read_order(self, text: str, fighter: AnyFighter, fight: AnyFight) -> Order:
        def read_rest(rest: str) -> Order:
            return self._read(rest, fighter, fight)

        found = read_with_moves(text, OrderContext(fighter, fight), read_rest)
        return read_rest(text) if found is None else found

    def write_order(self, order: Order) -> str:
        def is_ours(action: Action) -> bool:
            return bool(action.move) or (action.verb == GO.name and not self._has_verbs)

        if not any(map(is_ours, order.actions)):
            return self._write(order)
        parts = [
            plain_form(Order(tuple(run)), [GO]) if are_ours else self._write(Order(tuple(run)))
            for are_ours, run in groupby(order.actions, is_ours)
        ]
        riders = plain_form(Order(riders=order.riders), ()).removeprefix("pass")
        return "; ".join(parts) + riders

    def check_order(self, order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
        def is_allowed(other: Order) -> bool:
            with suppress(OrderError):
                return bool(self._check_but_for_reach(other, fighter, fight))
            return False

        order = self._check_but_for_reach(order, fighter, fight)
        if not fight.places or fight.rules.move_rules.checks_range:
            return order
        check_reach(order, fighter, fight, is_allowed)
        return order._replace(notes=(*order.notes, *range_notes(order, fighter, fight)))

    def _check_but_for_reach(self, order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
        rules, going = fight.rules, [a for a in order.actions if is_going(a, fight)]
        if not (going or order.has_moves):
            return self._check(order, fighter, fight)
        order = check_moves(check_going(order, fighter, fight), fighter, fight)
        if rules.move_rules.plays_moves:
            return self._check(order, fighter, fight)
        check_has_actions(len(order.actions) - len(going), fighter, fight)
        # As they are played: any `go`, then the game's own actions, and then the moves.
        going = [action for action in order.actions if is_going(action, fight)]
        own, moves = order_for_game(order, fight), (a for a in order.actions if a.move)
        own = self._check(own, fighter, fight) if own.actions else own
        return own._replace(actions=(*going, *own.actions, *moves))

    def own_dice(self, order: Order, fighter: AnyFighter, fight: AnyFight) -> list[OwnRoll]:
        for_game = order_for_game(order, fight)
        own = list(self._own_dice(for_game, fighter, fight))
        if for_game != order and is_going(order.actions[0], fight):  # The game has not counted it.
            own = [r if r.action is None else r._replace(action=r.action + 1) for r in own]
        return [*move_rolls(order, fighter, fight), *own] if order.has_moves else own
