"""The map as data: the places, and a token for each fighter, as one viewer knows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.places import MapPicture, Place, Places, Position
from turnpost.engine.secrets import Viewer, redact, secret


@dataclass(frozen=True, slots=True)
class Token:
    """A fighter on the map."""

    name: str
    side: str
    is_npc: bool
    is_up: bool
    condition: str
    has_escaped: bool = False
    position: Position | None = None
    """None if they are somewhere that the viewer does not know of."""
    came_from: Position | None = None
    """Where they began the round, if they have moved and the viewer knows that spot."""


@dataclass(frozen=True, slots=True)
class MapView:
    """It holds no trace of a hidden fighter or an unknown place, so any layout of it is safe."""

    places: Places
    tokens: tuple[Token, ...]


def visible_map(fight: AnyFight, viewer: Viewer) -> MapView | None:
    """The map as it is now, or None if the viewer knows of no place."""
    return view_map(map_facts(fight), viewer)


def map_facts(fight: AnyFight, before: AnyFight | None = None) -> Mapping[str, Any]:
    """The map as a report keeps it, not yet redacted. With `before`, it shows who has moved."""
    if not fight.places:
        return {}
    audiences = {name: fight.place_audience(name) for name in fight.places}

    def known(names: tuple[str, ...], value: Any) -> Any:
        for name in names:
            value = secret(audiences[name], value)
        return value

    def spot(position: Position | None) -> Any:
        if position is None or fight.places.settle(position) != position:
            return None
        return known(position.places, (position.at, position.toward, position.yards))

    def token(fighter: AnyFighter) -> dict[str, Any]:
        facts = {
            "name": fighter.name,
            "side": fighter.sheet.side,
            "is_npc": fighter.is_npc,
            "is_up": bool(fight.rules.is_up(fighter)),
            "condition": fight.rules.status(fighter, fight).condition,
            "has_escaped": fighter.has_escaped,
            "position": spot(fighter.position),
        }
        was = before.fighters.get(fighter.name) if before else None
        if was and was.position != fighter.position:
            # Where somebody lay hidden stays a secret when they are revealed.
            facts["came_from"] = secret(was.audience, spot(was.position))
        return facts

    places = [
        place.model_dump(exclude_defaults=True)
        | {"near": {name: known((name,), yards) for name, yards in place.near.items()}}
        for place in fight.places.values()
    ]
    return {
        "picture": fight.places.picture,
        "places": [known((place["name"],), place) for place in places],
        "tokens": [secret(f.audience, token(f)) for f in fight.fighters.values()],
    }


def view_map(facts: Mapping[str, Any], viewer: Viewer) -> MapView | None:
    seen = redact(facts, viewer)
    if not seen.get("places"):
        return None
    tokens = (
        Token(**token | {k: Position(*token[k]) for k in ("position", "came_from") if k in token})
        for token in seen["tokens"]
    )
    places = tuple(map(Place.model_validate, seen["places"]))
    picture = MapPicture(*seen["picture"]) if "picture" in seen else None
    return MapView(Places(places, picture), tuple(tokens))
