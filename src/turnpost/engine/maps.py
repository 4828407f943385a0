"""What a map shows: kept in a report with its secrets marked, and redacted for one viewer."""

from collections.abc import Mapping
from typing import Any

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import ESCAPED, AnyFighter
from turnpost.engine.places import Place, Position
from turnpost.engine.secrets import Viewer, redact, secret
from turnpost.maps.view import MapPicture, MapPlace, MapView, MapWay, Spot, Token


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
        facts = _outward_facts(fighter, fight) | {"spot": spot(fighter.position)}
        was = before.fighters.get(fighter.name) if before else None
        if was and was.position != fighter.position:
            # Where somebody lay hidden stays a secret when they are revealed.
            facts["came_from"] = secret(was.audience, spot(was.position))
        return facts

    return {
        "picture": fight.places.picture,
        "places": [secret(audiences[p.name], _place_facts(p)) for p in fight.places.values()],
        "ways": [known(way[:2], way) for way in fight.places.ways()],
        "tokens": [secret(f.audience, token(f)) for f in fight.fighters.values()],
    }


def _place_facts(place: Place) -> dict[str, Any]:
    return {
        "name": place.name,
        "has_cover": place.cover > 0,
        "is_exit": place.exit,
        "is_hidden": place.hidden,
        "pin": place.pin,
    }


def _outward_facts(fighter: AnyFighter, fight: AnyFight) -> dict[str, Any]:
    """What anyone who sees a fighter can tell. It goes by words, as their numbers may be secret."""
    rules = fight.rules
    words = rules.status(fighter, fight).condition
    fresh = fighter.with_state(rules.fresh(fighter.sheet, fight.house))
    conditions = [condition.name for condition in fighter.conditions]
    return {
        "name": fighter.name,
        "side": fighter.sheet.side,
        "is_npc": fighter.is_npc,
        "condition": ", ".join(dict.fromkeys([words, *conditions])),
        "is_hurt": fresh.state != fighter.state and rules.status(fresh, fight).condition != words,
        "is_affected": any(name != ESCAPED.name for name in conditions),
        "is_down": not (rules.is_up(fighter) or fighter.has_escaped),
        "has_escaped": fighter.has_escaped,
        "is_hidden": fighter.sheet.hidden,
    }


def view_map(facts: Mapping[str, Any], viewer: Viewer) -> MapView | None:
    """It holds no trace of a hidden fighter or an unknown place, so any drawing of it is safe."""
    seen = redact(facts, viewer)
    if not seen.get("places"):
        return None
    return MapView(
        places=tuple(
            MapPlace(**p | {"pin": tuple(p.get("pin", ())) or None}) for p in seen["places"]
        ),
        ways=tuple(MapWay(*way) for way in seen["ways"]),
        tokens=tuple(
            Token(
                **token | {key: Spot(*token[key]) for key in ("spot", "came_from") if key in token}
            )
            for token in seen["tokens"]
            if "spot" in token
        ),
        picture=MapPicture(*seen["picture"]) if "picture" in seen else None,
        elsewhere=tuple(token["name"] for token in seen["tokens"] if "spot" not in token),
    )
