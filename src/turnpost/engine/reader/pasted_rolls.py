"""Gives each roll that was pasted into a post to the action that it is for."""

from contextlib import suppress
from dataclasses import replace

from turnpost.engine.orders import Order, OrderError, OwnRoll
from turnpost.engine.reader.actions import read_roll
from turnpost.engine.reader.cues import StoryContext
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.scanning import Scan
from turnpost.engine.stunts import own_rolls
from turnpost.errors import quoted
from turnpost.text.rolls import (
    NumberRole,
    PastedRoll,
    UnclearRoll,
    check_dice,
    from_dice_on,
    split_sums,
    without_level,
    without_stray_numbers,
)


class OpenRoll(OrderError):
    """A pasted number may be the die or the total."""


def with_rolls(
    order: Order, intents: list[Intent], scan: Scan, context: StoryContext, role: NumberRole
) -> Order:
    """`role` is what a lone number is, if the writer has been asked."""
    if not scan.rolls and not any(intent.rolls for intent in intents):
        return order
    own = {r.action: r for r in own_rolls(order, context.fighter, context.fight)}
    free = {index: roll for index, roll in own.items() if index is not None}
    pasted: dict[int, PastedRoll] = {}
    unpaired, notes = list(range(len(order.actions))), list(order.notes)
    for intent in intents:
        index = next((i for i in unpaired if order.actions[i].verb == intent.verbs[0].name), None)
        unpaired = [i for i in unpaired if i != index]
        fitting = _fitting(intent.rolls, free[index]) if index in free else []
        if intent.is_stunt and not intent.has_result:
            continue  # Its dice are in its own words, and are yet to be rolled.
        if index is not None and fitting:
            pasted[index] = max(fitting, key=lambda roll: bool(roll.chains))
        elif index in free and intent.rolls:
            said = quoted(intent.rolls[0].text)
            notes.append(f"{said} was left out, since this takes {free[index].dice}.")
    bare = [one for roll in scan.rolls for one in split_sums(roll)]
    for roll in sorted(bare, key=lambda roll: not roll.chains):
        taken = {i for i, earlier in pasted.items() if earlier.chains or not roll.chains}
        open_ = [i for i in sorted(free) if i not in taken and _fits(roll, free[i])]
        if open_:
            pasted[next((i for i in open_ if free[i].bonus == roll.bonus), open_[0])] = roll
    actions = list(order.actions)
    said_role: NumberRole = "total" if scan.gives_totals else ""
    for index, roll in sorted(pasted.items()):
        roll = without_level(roll, free[index].dice, free[index].against)
        if not roll.chains and not roll.dice:
            continue
        rolled, note = _read_leniently(roll, free[index], role or said_role)
        actions[index] = actions[index]._replace(rolled=rolled)
        notes += [note] if note else []
    return order._replace(actions=tuple(actions), notes=tuple(notes))


def _fits(roll: PastedRoll, own: OwnRoll) -> bool:
    """Whether it is a roll of these dice. One of 2d20 is meant for a d20, and is asked about."""
    try:
        check_dice(roll, own.dice)
    except UnclearRoll:
        return "d20" in roll.dice and "d20" in own.dice
    return True


def _fitting(rolls: list[PastedRoll], own: OwnRoll) -> list[PastedRoll]:
    bare = (without_level(roll, own.dice, own.against) for roll in rolls)
    return [roll for roll in bare if _fits(roll, own)]


def _read_leniently(roll: PastedRoll, own: OwnRoll, role: NumberRole) -> tuple[int | None, str]:
    """Reads "(12): 3d6 = 9" without the skill's level, and a lone number as `role` says."""
    is_lone = len(roll.chains) == 1 and len(roll.chains[0].numbers) == 1
    if is_lone and own.dice == "1d20" and roll.chains[0].numbers[0] > 20:
        role = "total"
    if is_lone and role and not roll.chains[0].role:
        roll = replace(roll, chains=[replace(roll.chains[0], role=role)])
    try:
        return read_roll(roll, own)
    except UnclearRoll as error:
        whole = from_dice_on(roll) or roll
        has_a_level = len(whole.chains) > 1 and whole.chains[-1].numbers == [own.against]
        for shorter in (
            replace(whole, chains=whole.chains[: -has_a_level or None]),
            *without_stray_numbers(roll),
        ):
            with suppress(UnclearRoll):
                return read_roll(shorter, own)
        raise (OpenRoll(str(error)) if is_lone else OrderError(str(error))) from None
