"""Fights and reports as JSON data. What is saved here must open in every later release."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, AnyRuleset, Fight, InitiativeRoll, with_known_side
from turnpost.engine.fighter import AnyFighter, Condition, Fighter, Modifier
from turnpost.engine.places import Place, Position, link_places
from turnpost.engine.reports import Report
from turnpost.engine.secrets import Audience, Secret
from turnpost.engine.validation import Invalid, blame_ruleset
from turnpost.errors import TurnpostError
from turnpost.maps.view import MapPicture

FORMAT = 2

_Record = TypeVar("_Record", Event, Report)
# Building an adapter takes far longer than using one.
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def save_fight(fight: AnyFight) -> dict[str, Any]:
    saved = {
        "format": FORMAT,
        "rules": fight.rules.name,
        "house_rules": _name_fields(fight.house, fight.house.model_dump(mode="json")),
        "open_numbers": fight.open_numbers,
        "rounds": fight.rounds,
        "is_over": fight.is_over,
        "initiative": to_data(tuple[InitiativeRoll, ...], fight.initiative),
        "fighters": [_save_fighter(fight.rules, f) for f in fight.fighters.values()],
        "absent": [_save_fighter(fight.rules, fighter) for fighter in fight.absent],
    }
    if fight.places:
        written = fight.places.as_written()
        saved["places"] = [
            place.model_dump(mode="json", exclude_defaults=True) for place in written
        ]
    if fight.places.picture:
        saved["picture"] = fight.places.picture._asdict()
    return saved


def load_fight(rules: AnyRuleset, saved: Mapping[str, Any]) -> AnyFight:
    try:
        _check_format(saved)
        if saved["rules"] != rules.name:
            raise ValueError(f"its rules are {saved['rules']}.")
        fighters: list[AnyFighter] = []
        for fighter in saved["fighters"]:
            fighters.append(_load_fighter(rules, fighter, fighters))
        fight = Fight(
            rules=rules,
            house=rules.house_rules.model_validate(saved["house_rules"]),
            fighters={fighter.name: fighter for fighter in fighters},
            open_numbers=bool(saved["open_numbers"]),
            rounds=int(saved["rounds"]),
            initiative=from_data(tuple[InitiativeRoll, ...], saved["initiative"]),
            is_over=bool(saved["is_over"]),
            absent=tuple(_load_fighter(rules, fighter) for fighter in saved["absent"]),
        )
        written = map(Place.model_validate, saved.get("places", ()))
        places = link_places(written, from_data(MapPicture | None, saved.get("picture")))
        return fight.with_places(places)
    except (ValidationError, KeyError, TypeError, ValueError, Invalid) as error:
        raise TurnpostError(f"This is no saved fight of {rules.title}: {error}") from None


def _save_fighter(rules: AnyRuleset, fighter: AnyFighter) -> dict[str, Any]:
    with blame_ruleset(rules.name, "saving a fighter"):
        saved = {
            "sheet": _name_fields(fighter.sheet, fighter.sheet.model_dump(mode="json")),
            "state": to_data(rules.state, fighter.state),
            "modifiers": to_data(tuple[Modifier, ...], fighter.modifiers),
            "conditions": to_data(tuple[Condition, ...], fighter.conditions),
        }
    if fighter.sheet.uses_common_field("at"):
        saved["sheet"].pop("at", None)
    if position := fighter.position:
        saved["position"] = {"at": position.at, "toward": position.toward, "yards": position.yards}
    return saved


def _load_fighter(
    rules: AnyRuleset, saved: Mapping[str, Any], others: Iterable[AnyFighter] = ()
) -> AnyFighter:
    saved = rules.upgrade_saved(saved)
    return Fighter(
        sheet=with_known_side(rules.sheet.model_validate(saved["sheet"]), others),
        state=from_data(rules.state, saved["state"]),
        modifiers=from_data(tuple[Modifier, ...], saved["modifiers"]),
        conditions=from_data(tuple[Condition, ...], saved.get("conditions", ())),
        position=from_data(Position, saved["position"]) if "position" in saved else None,
    )


def to_data(kind: Any, value: Any) -> Any:
    """Dumps a value as JSON data with every field named, so that a later release can add fields."""
    return _name_fields(value, _adapter(kind).dump_python(value, mode="json", warnings="error"))


def from_data(kind: Any, data: Any) -> Any:
    return _adapter(kind).validate_python(data)


def _name_fields(value: Any, data: Any) -> Any:
    """Rewrites `data`, pydantic's dump of `value`, so that each NamedTuple in it is a mapping.

    Pydantic dumps a NamedTuple as a list, though it can read one from a mapping.
    """
    if not isinstance(data, list | dict):
        return data
    if isinstance(data, list) and hasattr(value, "_fields"):
        return dict(zip(value._fields, map(_name_fields, value, data), strict=True))
    if isinstance(data, list):
        is_alike = isinstance(value, Collection) and len(value) == len(data)
        return list(map(_name_fields, value, data)) if is_alike else data
    if isinstance(value, Mapping) and len(value) == len(data):
        return dict(zip(data, map(_name_fields, value.values(), data.values()), strict=True))
    if isinstance(value, BaseModel) or is_dataclass(value):
        return {name: _name_fields(getattr(value, name, None), item) for name, item in data.items()}
    return data


def save_report(report: Report) -> dict[str, Any]:
    return {"format": FORMAT, **_save_fields(replace(report, stunts=(), needs_story=False))}


def load_report(saved: Mapping[str, Any]) -> Report:
    _check_format(saved)
    return _load_fields(Report, saved)


def _check_format(saved: Mapping[str, Any]) -> None:
    if saved["format"] > FORMAT:
        raise TurnpostError("This was saved by a newer Turnpost. Upgrade to open it.")


def _save_fields(record: Event | Report) -> dict[str, Any]:
    values = ((field.name, getattr(record, field.name)) for field in fields(record))
    return {
        name: _save_value(value) for name, value in values if value or name in ("title", "text")
    }


def _load_fields(kind: type[_Record], saved: Mapping[str, Any]) -> _Record:
    return kind(**{f.name: _load_value(saved[f.name]) for f in fields(kind) if f.name in saved})


def _save_value(value: Any) -> Any:
    # Every JSON object is one of our tags, so users' keys can never pass for one. Pairs also keep
    # their order in a database that sorts keys.
    match value:
        case Event():
            return {"event": _save_fields(value)}
        case Secret(audience, shown, otherwise):
            return {"secret": [_save_value(audience), _save_value(shown), _save_value(otherwise)]}
        case Audience(fighters):
            return {"audience": None if fighters is None else sorted(fighters)}
        case Mapping():
            return {"pairs": [[key, _save_value(item)] for key, item in value.items()]}
        case list() | tuple():
            return [_save_value(item) for item in value]
    return value


def _load_value(value: Any) -> Any:
    match value:
        case list():
            return tuple(map(_load_value, value))
        case {"event": saved}:
            return _load_fields(Event, saved)
        case {"secret": parts}:
            return Secret(*map(_load_value, parts))
        case {"audience": fighters}:
            return Audience(None if fighters is None else frozenset(fighters))
        case {"pairs": pairs}:
            return {key: _load_value(item) for key, item in pairs}
    return value
