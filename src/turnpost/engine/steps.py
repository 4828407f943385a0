"""Finds, reads and takes the GM's steps.

A game has its own steps, the common ones listed here, and always a `set` and an `adjust`.
The base class, `Step`, is in `fight`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from turnpost.dice import Dice
from turnpost.engine import belongings, common_steps, condition_steps
from turnpost.engine.conditions import end_timed, ending_events
from turnpost.engine.events import check_events
from turnpost.engine.fight import AnyFight, AnyRuleset, Outcome, Step
from turnpost.engine.gauges import AdjustGauge
from turnpost.engine.maps import map_facts
from turnpost.engine.moves.checking import check_change
from turnpost.engine.place_steps import PLACE_STEPS
from turnpost.engine.reports import Report, status_rows
from turnpost.engine.set_step import set_step_of
from turnpost.engine.validation import Invalid, blame_ruleset, describe_unknown, validate

_COMMON_STEPS = (
    AdjustGauge,
    condition_steps.AddCondition,
    condition_steps.ClearCondition,
    common_steps.AddModifier,
    common_steps.ClearModifier,
    common_steps.CheckSkill,
    belongings.Award,
    belongings.AdjustGear,
    belongings.Give,
    common_steps.Join,
    common_steps.Leave,
    common_steps.Rejoin,
    common_steps.Reveal,
    common_steps.Hide,
    *PLACE_STEPS,
    common_steps.ChangeSheet,
    common_steps.ChangeHouseRules,
    common_steps.ShowNumbers,
    common_steps.CallInitiative,
    common_steps.RollInitiative,
    common_steps.EndFight,
)
_SAVING_MOVES = (common_steps.Join, common_steps.ChangeSheet, common_steps.ChangeHouseRules)


def steps_of(rules: AnyRuleset) -> dict[str, type[Step]]:
    """Every step of a game, by key: its own first."""
    own = {step.key: step for step in own_steps(rules)}
    return own | {step.key: step for step in _COMMON_STEPS if step.key not in own}


def own_steps(rules: AnyRuleset) -> list[type[Step]]:
    """The game's own steps, which always include a `set`."""
    return list(dict.fromkeys([*rules.steps, set_step_of(rules)]))


def read_step(rules: AnyRuleset, key: str, value: Any, reason: Any = None) -> Step:
    """Reads the step `key: value` of a fight file. The reason may be beside the key or inside it.

    `reveal: Sniper` and `reveal: {fighter: Sniper}` both give Reveal(fighter="Sniper").
    """
    kinds = steps_of(rules)
    if key not in kinds:
        raise Invalid(describe_unknown("step", key, kinds))
    kind = kinds[key]
    if value is None or value is True:
        value = {}
    elif kind.shorthand and not _is_spelt_out(kind, value):
        inner = value.get("reason") if isinstance(value, Mapping) else None
        if inner is not None:
            value = {name: item for name, item in value.items() if name != "reason"}
        value, reason = {kind.shorthand: value}, reason or inner
    if reason is not None and isinstance(value, Mapping):
        value = {**value, "reason": reason}
    return validate(kind, value)


def _is_spelt_out(kind: type[Step], value: Any) -> bool:
    """Whether the value holds the step's fields by name, rather than just its shorthand field."""
    if not isinstance(value, Mapping):
        return False
    takes_mapping = kind.model_fields[str(kind.shorthand)].annotation == dict[str, Any]
    return not takes_mapping or kind.shorthand in value


def take_step(fight: AnyFight, step: Step, dice: Dice) -> Outcome:
    """Applies the step, checks its events, and adds the GM's reason to the first of them."""
    with blame_ruleset(fight.rules.name, f'taking the step "{step.key}"'):
        after, happened = step.apply(fight, dice)
        events = check_events(happened)
        if isinstance(step, _SAVING_MOVES):
            check_change(fight, after)
    if isinstance(step, common_steps.EndFight) or (after.is_over and not fight.is_over):
        timed, after = after, end_timed(after)
        events += ending_events(timed, after)
    if step.reason and events:
        first = events[0]
        events[0] = replace(
            first,
            details=(*first.details, f"Reason: {step.reason}"),
            facts={**first.facts, "reason": step.reason},
        )
    return Outcome(after, events)


def play_step(fight: AnyFight, step: Step, dice: Dice) -> tuple[AnyFight, Report]:
    """Takes a step by itself, and returns the fight after it and its report."""
    after, events = take_step(fight, step, dice)
    report = Report(step.title, events=tuple(events), status=status_rows(after))
    if isinstance(step, PLACE_STEPS) and not after.is_over:
        report = replace(report, map=map_facts(after))
    return after, report
