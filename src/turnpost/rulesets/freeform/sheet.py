"""The game's counters, stats and conditions as the GM defines them, and a sheet in those terms."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from turnpost.ruleset import (
    Amount,
    DiceFormula,
    HouseRules,
    Model,
    Name,
    NonBlankLine,
    Number,
    Positive,
    Sheet,
    TurnpostError,
    fill_in_stats,
    fold_name,
    marked,
    quoted,
)

T = TypeVar("T")
Names = TypeVar("Names", bound=Iterable[str])

MOST_STATS = 100
MOST_COUNTERS = 20
MOST_CONDITIONS = 50
MOST_ACTIONS = 10
LARGEST_STAT = 1_000_000
CHECKED_STAT = "stat"
"""In the check roll, @stat stands for whichever stat is being checked."""

_NUMBER = re.compile(r"[-+−–]? ?[0-9]{1,9}")
_TABLE_HEADINGS = ("fighter", "side", "condition")


def _check_distinct(names: Names) -> Names:
    """Refuses names that a roll could not tell apart, such as "Hit Dice" and "hit_dice"."""
    seen: dict[str, str] = {}
    for name in names:
        if not fold_name(name):
            raise ValueError(f"the name {quoted(name)} needs a letter or a digit")
        if fold_name(name) in seen:
            raise ValueError(f"{quoted(seen[fold_name(name)])} and {quoted(name)} are too alike")
        seen[fold_name(name)] = name
    return names


def _read_stat(value: object) -> int | str:
    """Reads "+2" as the number 2, and "1D8 + 2" as the dice "1d8+2"."""
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise ValueError("should be a whole number, or dice such as 1d8+2")
    if isinstance(value, str) and _NUMBER.fullmatch(text := value.strip()):
        value = int(re.sub("[−–]", "-", text).replace(" ", ""))
    if isinstance(value, int):
        if abs(value) > LARGEST_STAT:
            raise ValueError(f"should be within {LARGEST_STAT:,} of 0")
        return value
    try:
        return DiceFormula(value).text
    except TurnpostError:
        raise ValueError("should be a whole number, or dice such as 1d8+2") from None


Stat: TypeAlias = Annotated[
    str | int, BeforeValidator(_read_stat), WithJsonSchema({"type": "string"})
]
Stats: TypeAlias = Annotated[
    dict[Name, Stat], Field(max_length=MOST_STATS), AfterValidator(_check_distinct)
]


def _refuse_heading(name: str) -> str:
    if fold_name(name) in _TABLE_HEADINGS:
        raise ValueError(f'the status table has its own "{name}". Choose another name')
    return name


CounterName = Annotated[Name, AfterValidator(_refuse_heading)]
Actions: TypeAlias = Annotated[Positive, Field(le=MOST_ACTIONS)] | None


class CounterRule(Model):
    name: CounterName
    size: Amount = 0
    """What a pool or a track holds, or where a tally starts. A sheet can give its own. With a
    pool or a track of size 0, a fighter goes without."""
    kind: Literal["pool", "track", "tally"] = "pool"
    """A pool starts full and runs down, like HP. A track starts empty and fills, like stress. A
    tally has no limits, like coins."""
    vital: bool = False
    """A fighter is out when this pool is empty, this track is full, or this tally is 0 or less."""


class ConditionRule(Model):
    name: Name
    rounds: Positive | None = None
    """How long it usually lasts. Leave it out for one that lasts until you clear it."""
    out: bool = False
    """Whoever has it is out, and takes no orders."""
    no_actions: bool = Field(False, title="Takes their actions")
    """Whoever has it is still up, but no round waits for them."""
    no_defence: bool = Field(False, title="Takes their defence")
    modifier: Number = 0
    """Added to the rolls of their moves. For prose, it and the lack of defence are only shown."""


class FreeformHouse(HouseRules):
    counters: Annotated[
        tuple[CounterRule, ...], Field(max_length=MOST_COUNTERS), marked("open_to_players")
    ] = (CounterRule(name="HP", size=10, vital=True),)
    """What goes up and down: hit points, stress, ammunition."""
    stats: Annotated[Stats, marked("open_to_players")] = {"might": 0, "agility": 0, "wits": 0}
    """What every fighter has, with the value for a sheet that gives none. A roll uses one as
    @agility. A value is a number, or dice."""
    conditions: Annotated[
        tuple[ConditionRule, ...], Field(max_length=MOST_CONDITIONS), marked("open_to_players")
    ] = (
        ConditionRule(name="prone"),
        ConditionRule(name="dazed", rounds=1),
        ConditionRule(name="poisoned", rounds=3),
        ConditionRule(name="unconscious", out=True),
        ConditionRule(name="dead", out=True),
    )
    """You can also make one up on the spot."""
    initiative: NonBlankLine = Field("1d20", title="Initiative roll")
    """It can use the stats above, as in 1d20+@agility."""
    first: Literal["high", "low"] = Field("high", title="Who goes first")
    initiative_lasts: Literal["round", "fight"] = Field("round", title="Initiative lasts for a")
    actions: Actions = Field(None, title="Moves a round")
    """How many moves one order may use. Leave it out to judge that yourself."""
    check: NonBlankLine = Field(f"1d20+@{CHECKED_STAT}", title="Check roll")
    """For checking a stat outside a round. Here @stat is the one that is checked."""

    @field_validator("counters", "conditions")
    @classmethod
    def _check_names(cls, things: tuple[CounterRule | ConditionRule, ...]) -> object:
        _check_distinct(thing.name for thing in things)
        return things

    @field_validator("initiative", "check")
    @classmethod
    def _check_formula(cls, formula: str, info: ValidationInfo) -> str:
        # Sheets give the real values, and a default of 0 would be no number of sides.
        stats = dict.fromkeys(info.data.get("stats", ()), 2)
        if info.field_name == "check":
            stats[CHECKED_STAT] = 2
        try:
            fill_in_stats(formula, stats)
        except TurnpostError as error:
            raise ValueError(str(error)) from None
        return formula


class FreeformSheet(Sheet):
    counters: Annotated[
        dict[CounterName, Amount],
        Field(max_length=MOST_COUNTERS),
        AfterValidator(_check_distinct),
        marked("follows_house"),
    ] = {}
    """The size of each. A name that the campaign lacks is a pool of this fighter's own."""
    stats: Annotated[Stats, marked("follows_house")] = {}
    """A number or dice for each. Add any of this fighter's own, such as sword: 1d8+2."""
    actions: Actions = Field(None, title="Moves a round")
    """For one who has more or fewer than the campaign's, such as a beast that bites and claws."""
    notes: Annotated[tuple[NonBlankLine, ...], Field(max_length=100)] = ()
    """Powers, and whatever else is worth remembering."""


def stats_of(sheet: FreeformSheet, house: FreeformHouse) -> dict[str, int | str]:
    return _overlay(house.stats, sheet.stats)


def most_moves(sheet: FreeformSheet, house: FreeformHouse) -> int:
    return sheet.actions or house.actions or MOST_ACTIONS


def counters_of(sheet: FreeformSheet, house: FreeformHouse) -> list[CounterRule]:
    """The counters that this fighter has, each at the fighter's own size."""
    shared = {counter.name: counter for counter in house.counters}
    sizes = _overlay({name: counter.size for name, counter in shared.items()}, sheet.counters)
    counters = (
        (shared.get(name) or CounterRule(name=name)).model_copy(update={"size": size})
        for name, size in sizes.items()
    )
    return [counter for counter in counters if counter.size or counter.kind == "tally"]


def _overlay(shared: Mapping[str, T], own: Mapping[str, T]) -> dict[str, T]:
    """The campaign's values with a sheet's on top, under the campaign's spelling."""
    spelling = {fold_name(name): name for name in shared}
    return {**shared, **{spelling.get(fold_name(name), name): value for name, value in own.items()}}
