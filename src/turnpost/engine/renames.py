"""New names for a fighter, or for things on a sheet or in the house rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from pydantic import BaseModel

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, Condition
from turnpost.engine.validation import named

Renames: TypeAlias = Mapping[str, Mapping[str, str]]
"""Under each key of a sheet or the house rules, old names with their new ones."""


def check_renames(renames: Renames, old: BaseModel, new: BaseModel) -> Renames:
    """These renames, and with them any changes of letter case."""
    found = recased_names(old, new)
    for key, names in renames.items():
        for was, now in names.items():
            path = ("renames", key)
            was = named(f"old name under {key}", was, names_under(old, key), path)
            now = named(f"new name under {key}", now, names_under(new, key), path)
            found.setdefault(key, {})[was] = now
    return found


def recased_names(old: BaseModel, new: BaseModel) -> dict[str, dict[str, str]]:
    """The things whose names differ only in letter case, as `Renames`."""
    found = {}
    for key in type(new).model_fields:
        spelling = {name.casefold(): name for name in names_under(new, key)}
        pairs = ((name, spelling.get(name.casefold(), name)) for name in names_under(old, key))
        if changed := {was: now for was, now in pairs if was != now}:
            found[key] = changed
    return found


def names_under(model: BaseModel, key: str) -> list[str]:
    """The names of the things that a field lists, such as a sheet's weapons."""
    value = getattr(model, key, None)
    if isinstance(value, Mapping):
        return list(map(str, value))
    return [i.name for i in value if hasattr(i, "name")] if isinstance(value, list | tuple) else []


def follow_renames(fighter: AnyFighter, renames: Renames, fight: AnyFight) -> AnyFighter:
    """The fighter with their state and their conditions under the new names."""
    for key, names in renames.items():
        fighter = fight.rules.follow_renames(fighter, key, names)
    return replace(fighter, conditions=tuple(_renamed(c, renames) for c in fighter.conditions))


def _renamed(condition: Condition, renames: Renames) -> Condition:
    def follow(key: str, name: str) -> str:
        return renames.get(key, {}).get(name, name)

    return replace(
        condition,
        name=follow("conditions", condition.name),
        guard=condition.guard and follow("fighters", condition.guard),
        dropped=tuple(follow("weapons", name) for name in condition.dropped),
    )
