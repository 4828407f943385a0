"""Writes a fight file that plays to the same result as a fight that was played elsewhere."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any, TypeAlias

from pydantic import BaseModel

from turnpost.dice import Roll, parse
from turnpost.engine.fight import AnyFight, AnyRuleset, Fight, Step
from turnpost.engine.round import RoundInput
from turnpost.engine.sheet import Sheet
from turnpost.engine.steps import read_step
from turnpost.engine.validation import Invalid
from turnpost.files.fight_file import FORMAT, resume_data
from turnpost.files.yaml_writer import dump_yaml

DiceByKey: TypeAlias = Mapping[str, Roll | int | Sequence[int]]


def write_fight_file(
    start: AnyFight, steps: Iterable[Mapping[str, Any]], *, title: str = ""
) -> str:
    """A fight file's text, from steps made by `step_data`. It holds every secret."""
    # This file is the next fight, and it has no pictures.
    start = replace(start, is_over=False, places=replace(start.places, picture=None))
    rules = start.rules
    file = _without_empty(
        format=FORMAT,
        rules=rules.name,
        title=title,
        npc_numbers="open" if start.open_numbers else None,
        house_rules=fields_of(start.house),
        places=[fields_of(place) for place in start.places.as_written()],
    )
    file["fighters"] = [fields_of(sheet) for sheet in _placed_sheets(start)]
    if start != _fresh_start(start):
        file["resume"] = resume_data(start, file)
    file["steps"] = list(map(_in_reading_order, steps))
    return dump_yaml(file)


def step_data(step: RoundInput | Step, dice: DiceByKey, rules: AnyRuleset) -> dict[str, Any]:
    """One entry of `steps`, ready for `dump_yaml`."""
    data = _round_data(step, rules) if isinstance(step, RoundInput) else _gm_step_data(step, rules)
    return data | _without_empty(
        dice={key: _faces(die) for key, die in dice.items() if _has_dice(die)}
    )


def fields_of(model: BaseModel) -> dict[str, Any]:
    """A sheet or the like as a file has it, without its defaults."""
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _in_reading_order(step: Mapping[str, Any]) -> dict[str, Any]:
    """A database may have sorted the keys."""
    ranks = {"orders": -1, "reason": 1, "dice": 2}
    return dict(sorted(step.items(), key=lambda pair: ranks.get(pair[0], 0)))


def _placed_sheets(fight: AnyFight) -> Iterator[Sheet]:
    """Everyone's sheet, with an `at` for those who are not in the first place."""
    for fighter in fight.fighters.values():
        sheet, position = fighter.sheet, fighter.position
        if position and position != fight.places.start() and sheet.uses_common_field("at"):
            sheet = sheet.model_copy(update={"at": position.at})
        yield sheet


def _fresh_start(fight: AnyFight) -> AnyFight:
    """What a file starts with when it has no `resume`."""
    fresh: AnyFight = Fight(fight.rules, fight.house, {}, fight.open_numbers, places=fight.places)
    return reduce(Fight.joined_by, _placed_sheets(fight), fresh)


def _round_data(round: RoundInput, rules: AnyRuleset) -> dict[str, Any]:
    rulings: dict[str, list[Any]] = {}
    for ruling in round.rulings:
        rulings.setdefault(ruling.key, []).append(fields_of(ruling))
    orders = {name: rules.write_order(order) for name, order in round.orders.items()}
    return {"orders": orders} | _without_empty(
        new_initiative=round.new_initiative or None,
        descriptions=_without_empty(**round.descriptions),
        story=round.story,
        **rulings,
        then=[_gm_step_data(step, rules) for step in round.then],
    )


def _gm_step_data(step: Step, rules: AnyRuleset) -> dict[str, Any]:
    """A step in its shorthand where that reads back the same, and otherwise in full."""
    fields = fields_of(step)
    reason = fields.pop("reason", None)
    value = fields or True
    if list(fields) == [step.shorthand]:
        bare = fields[str(step.shorthand)]
        with suppress(Invalid):
            value = bare if read_step(rules, step.key, bare, reason) == step else fields
    return {step.key: value} | _without_empty(reason=reason)


def _has_dice(die: Roll | int | Sequence[int]) -> bool:
    return not isinstance(die, Roll) or bool(parse(die.expression).pools)


def _faces(die: Roll | int | Sequence[int]) -> int | list[int]:
    if isinstance(die, Roll):
        return die.natural if die.faces in ((), (die.natural,)) else list(die.faces)
    return die if isinstance(die, int) else list(die)


def _without_empty(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}
