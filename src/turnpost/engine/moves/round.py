"""Moves in a game that knows nothing of them: they follow its own round, in initiative order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from turnpost.dice import Dice
from turnpost.engine.conditions import takes_orders
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, Outcome, Ruling
from turnpost.engine.going import without_going
from turnpost.engine.moves.events import move_events
from turnpost.engine.moves.playing import PlayedMove, play_move
from turnpost.engine.narrator import Narrator
from turnpost.engine.orders import Order
from turnpost.engine.reach import go_first


def order_for_game(order: Order, fight: AnyFight) -> Order:
    """The order without its moves and its `go`, unless the game plays those itself."""
    if fight.rules.move_rules.plays_moves:
        return order
    return order._replace(actions=without_going([a for a in order.actions if not a.move], fight))


def resolve_with_moves(
    fight: AnyFight, orders: Mapping[str, Order], dice: Dice, rulings: Sequence[Ruling]
) -> Outcome:
    """The game's round, with the going before it and the moves after it that are left to us."""
    kind = fight.rules.move_rules
    if not fight.places or kind.plays_moves or kind.checks_range:
        return _resolve(fight, orders, dice, rulings)
    fight, orders, going = go_first(fight, orders)
    after, events = _resolve(fight, orders, dice, rulings)
    return Outcome(after, chain(going, events))


def _resolve(
    fight: AnyFight, orders: Mapping[str, Order], dice: Dice, rulings: Sequence[Ruling]
) -> Outcome:
    rules = fight.rules
    if rules.move_rules.plays_moves or not any(order.has_moves for order in orders.values()):
        return rules.resolve(fight, orders, dice, rulings)
    own = {name: order_for_game(order, fight) for name, order in orders.items()}
    after, events = rules.resolve(fight, own, dice, rulings)
    now = dict(after.fighters)
    played = [
        play_move(name, number, action, now, fight, dice)
        for name, order in orders.items()
        for number, action in enumerate(order.actions, 1)
        if action.move and name in now and takes_orders(now[name], fight)
    ]
    return Outcome(after.with_fighters(now.values()), chain(events, _events(played, fight)))


def _events(played: Iterable[PlayedMove], fight: AnyFight) -> Iterator[Event]:
    narrator = Narrator.of(fight)
    for one in played:
        yield from (replace(event, phase="Moves") for event in move_events(one, fight, narrator))


def awaits_story(fight: AnyFight, orders: Iterable[Order]) -> bool:
    """Whether the GM must write this round's outcome. Moves and `go` tell their own."""
    actions = [action for order in orders for action in order.actions]
    is_told = actions and all(action.move for action in without_going(actions, fight))
    return fight.rules.needs_story and not is_told
