"""Lists and adds to the gear on a sheet. Names are matched in any letter case."""

from dataclasses import replace

from turnpost.engine.fighter import Fighter, SheetT, StateT
from turnpost.engine.models import NUMBER_LIMIT
from turnpost.engine.sheet import GEAR_LIMIT, Gear, Sheet
from turnpost.engine.validation import Invalid


def gear_of(sheet: Sheet) -> tuple[Gear, ...]:
    """A sheet's gear, or none if its game has a `gear` of its own."""
    return sheet.gear if sheet.uses_common_field("gear") else ()


def add_gear(
    fighter: Fighter[SheetT, StateT], name: str, count: int = 1
) -> Fighter[SheetT, StateT]:
    """The fighter with so many more, in a new entry if they have none of that name."""
    sheet = fighter.sheet
    if not sheet.uses_common_field("gear"):
        raise Invalid("This game keeps gear in its own way. Edit the sheet.")
    old = sheet.find_gear(name)
    total = count + (old.count if old else 0)
    if total > NUMBER_LIMIT:
        raise Invalid(f"A sheet can have {NUMBER_LIMIT:,} of one thing.")
    if old is None and len(sheet.gear) >= GEAR_LIMIT:
        raise Invalid(f"{fighter.name}'s sheet has {GEAR_LIMIT} kinds of gear, and holds no more.")
    new = Gear(name=old.name if old else name, count=total)
    gear = tuple(new if item is old else item for item in sheet.gear) if old else (*sheet.gear, new)
    return replace(fighter, sheet=sheet.model_copy(update={"gear": gear}))
