"""What every game's sheet and house rules have, and the protocol for importing sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, ClassVar, Protocol

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from turnpost.engine.models import Amount, Model, Name, NonBlankLine, Pronouns, marked, read_none
from turnpost.engine.move import Moves
from turnpost.engine.profile import Profile

GEAR_LIMIT = 300


def _read_pronouns(value: Any) -> Any:
    """Reads "She/Her" as "she"."""
    return value.partition("/")[0].strip().lower() if isinstance(value, str) else value


class Gear(Model):
    """One kind of thing that a fighter carries. A bare name is one of it."""

    name: NonBlankLine
    count: Amount = 1

    @model_validator(mode="before")
    @classmethod
    def _read_bare_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


def _add_up_gear(gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
    """Makes one entry of each name: "rope" and "Rope" are two ropes."""
    by_name: dict[str, Gear] = {}
    for item in gear:
        first = by_name.get(item.name.casefold())
        together = Gear(name=first.name, count=first.count + item.count) if first else item
        by_name[item.name.casefold()] = together
    return tuple(by_name.values())


class _Extended(Model):
    """A model that games add to. A game's own names come before any that the engine adds later."""

    def __init_subclass__(cls, **options: Any) -> None:
        """Keeps a game's method or property that has the name of a field which came later.

        Pydantic would take it for that field's default, and remove it.
        """
        super().__init_subclass__(**options)
        own, base = get_annotations(cls), _common_base(cls)
        common = () if base is cls else base.model_fields
        if taken := (vars(cls).keys() & common) - own.keys():
            cls.__annotations__ = own | dict.fromkeys(taken, ClassVar[Any])

    @classmethod
    def uses_common_field(cls, key: str) -> bool:
        """Whether a field is the engine's. A game may have a `gear` or `moves` of its own."""
        return _is_common(cls, key)


def _common_base(model: type[_Extended]) -> Any:
    """`Sheet` or `HouseRules`."""
    return next(kind for kind in model.__mro__ if _Extended in kind.__bases__)


@cache
def _is_common(model: type[_Extended], key: str) -> bool:
    owners = (kind for kind in model.__mro__ if key in get_annotations(kind))
    return next(owners, None) is _common_base(model)


class Sheet(_Extended):
    """What a fighter is. What has happened to them is their state."""

    name: Name
    side: Name
    """Fighters of one side are allies."""
    player: Annotated[Name | None, BeforeValidator(read_none)] = None
    """Who plays them. An NPC has nobody."""
    hidden: bool = False
    """Players do not know that this fighter is there."""
    nickname: Name | None = None
    """What the story calls them, and one more name that orders may use."""
    pronouns: Annotated[Pronouns | None, BeforeValidator(_read_pronouns)] = None
    """How the story speaks of them."""
    profile: Profile = {}
    """Whatever the rules ignore: species, level, experience, money, background."""
    gear: Annotated[
        tuple[Gear, ...],
        Field(max_length=GEAR_LIMIT, json_schema_extra={"box": "gear"}),
        AfterValidator(_add_up_gear),
    ] = ()
    """What they carry, and how many of each."""
    moves: Moves = ()
    """Their own attacks, spells and powers, beside those that the house rules give everyone."""
    at: Annotated[
        Name | None,
        Field(title="Starts at", json_schema_extra={"picks": "place", "only_at_start": True}),
    ] = None
    """The place where they join the fight. Leave it out for the first."""

    @model_validator(mode="before")
    @classmethod
    def _blanks_take_their_defaults(cls, data: Any) -> Any:
        """A GM who has emptied a list leaves its key behind, as in `armor:`."""
        if not isinstance(data, dict):
            return data
        optional = {key for key, info in cls.model_fields.items() if not info.is_required()}
        return {k: v for k, v in data.items() if v is not None or k not in optional}

    def find_gear(self, name: str) -> Gear | None:
        """The entry of this name in any letter case. It is still there at a count of 0."""
        gear = self.gear if self.uses_common_field("gear") else ()
        return next((item for item in gear if item.name.casefold() == name.casefold()), None)

    def count_gear(self, name: str) -> int:
        item = self.find_gear(name)
        return item.count if item else 0


class HouseRules(_Extended):
    """A game's optional rules. Every field has a default."""

    moves: Annotated[Moves, marked("open_to_players")] = ()
    """Attacks, spells and powers that every fighter has."""


@dataclass
class Imported:
    """Sheets as plain data, not yet validated."""

    sheets: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Whatever was assumed, or not understood."""


class Importer(Protocol):
    """A game's optional ability to read sheets in the forms that people already have."""

    def read(self, text: str) -> Imported:
        """Reads stat blocks, or a file in one of the game's own formats."""

    def read_row(self, cells: Mapping[str, str]) -> Imported:
        """Reads one row of a roster table, given as a mapping from header to cell."""

    def knows(self, header: str) -> bool:
        """Whether this could head a column of a roster table."""
