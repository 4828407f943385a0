"""What a tap on the map does to the order in a form: it heads for a place, or goes for a foe."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import urlencode

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.moves.targets import is_helpful
from turnpost.engine.orders import Action, Order, OrderError, use_move
from turnpost.engine.reader.approach import check_with_approach
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.surroundings import fighters_around, places_around
from turnpost.errors import quoted
from turnpost.maps.svg import MapLinks

TAPS = ("place", "fighter")
"""What can be tapped. Each is the key of a link's query, and the first word of a form's button."""


def map_links(fighter: AnyFighter, fight: AnyFight) -> MapLinks:
    """Without a script, each link opens the page again with the order begun."""

    def link(kind: str, name: str) -> str:
        return f"?{urlencode({kind: name})}#order"

    return MapLinks(
        {one.name: link("place", one.name) for one in places_around(fighter, fight)},
        {one.name: link("fighter", one.name) for one in fighters_around(fighter, fight)},
    )


def tap_in(query: Mapping[str, object]) -> str:
    """Reads the query of such a link as the button that does the same: "place van"."""
    return next((f"{kind} {query[kind]}" for kind in TAPS if kind in query), "")


def order_after_tap(
    kind: str, name: str, actions: Sequence[Action], context: OrderContext
) -> Order:
    """Adds to the actions, and takes away none but a movement that led somewhere else."""
    if kind == "place":
        name = context.fight.check_destination(context.fighter, name)
    elif name not in context.known:
        raise OrderError(f"Nobody here is called {quoted(name)}.")
    elif context.is_foe(name) and (blow := _blow_at(name, context)):
        return _with_blow(blow, actions, context)
    if context.travel is None:
        raise OrderError("This game has no order for going somewhere.")
    travel = context.travel.name
    going = Action(travel, place=name) if kind == "place" else Action(travel, (name,))
    return _with_movement(going, actions, context)


def _blow_at(name: str, context: OrderContext) -> Action | None:
    """The game's plain attack, or else the fighter's first move against somebody."""
    if context.plain_attack:
        return Action(context.plain_attack.name, (name,))
    harmful = (m for m in context.moves.values() if not is_helpful(m, context.fight))
    return next((use_move(m.name, (name,)) for m in harmful if m.targets != "self"), None)


def _with_blow(blow: Action, actions: Sequence[Action], context: OrderContext) -> Order:
    order = check_with_approach([*actions, blow], context)
    if len(order.actions) <= len(actions):
        return context.check([*actions, blow])  # Its refusal says why nothing more fits.
    return order


def _with_movement(going: Action, actions: Sequence[Action], context: OrderContext) -> Order:
    """A second tap on the same place runs farther, and one on another is a change of mind."""
    kept = list(actions)
    while kept and kept[-1].verb == going.verb and kept[-1] != going:
        kept.pop()
    standing = [action for action in actions if action.verb != going.verb]
    for order in ([*kept, going], [going, *standing]):  # In some games, going comes first.
        with suppress(OrderError):
            if (checked := context.check(order)).actions != tuple(actions):
                return checked
    return context.check([*kept, going])
