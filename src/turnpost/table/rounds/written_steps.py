"""Steps as a GM types them, on the desk or in a message, and as they are shown back."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from turnpost.dice import TRIAL_DICE
from turnpost.engine.fight import AnyFight, Decision, Step
from turnpost.engine.place_steps import PlaceStep
from turnpost.engine.step_words import read_step_words
from turnpost.engine.steps import steps_of, take_step
from turnpost.engine.stunts import rulings_of
from turnpost.errors import TurnpostError, counted
from turnpost.files.parsing import load_yaml
from turnpost.files.writing import fields_of
from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused
from turnpost.table.play import Play
from turnpost.table.rounds.resolution import read_decision

MOST_DECISIONS = 100
"""In one round's draft, and so in one piece of text."""


def read_decisions(text: str, fight: AnyFight) -> list[Decision]:
    """Reads one to a line: "Sarge takes 12" in words, or "reveal: Sniper" as a fight file has it.

    A line in words may hold several, with ";" between them. Each may name a place that an earlier
    one added.
    """
    keys = {*steps_of(fight.rules), *rulings_of(fight.rules)}
    found: list[Decision] = []
    for line in filter(None, map(str.strip, storable(text).splitlines())):
        if line[0] in "{[" or line.partition(":")[0] in keys:
            found.append(_read_as_in_a_file(line, fight))
            fight = _with_map_changed(fight, found[-1:])
        else:
            for words in filter(str.strip, line.split(";", MOST_DECISIONS)):
                found += (read := read_step_words(words, fight))
                fight = _with_map_changed(fight, read)
        if len(found) > MOST_DECISIONS:
            raise Refused(f"Write at most {MOST_DECISIONS} steps at a time.")
    return found


def _with_map_changed(fight: AnyFight, decisions: Iterable[Decision]) -> AnyFight:
    for decision in decisions:
        if isinstance(decision, PlaceStep):
            with suppress(TurnpostError):  # It is refused when it is really taken.
                fight = take_step(fight, decision, TRIAL_DICE).fight
    return fight


def read_steps(text: str, play: Play) -> list[Step]:
    """Like `read_decisions`, for steps that are to be taken at once.

    They are about the fight if they can be, and otherwise may name those who sit it out.
    """
    try:
        decisions = read_decisions(text, play.fight)
    except TurnpostError:
        if not play.sitting_out:
            raise
        decisions = read_decisions(text, play.everyone)
    if not decisions:
        raise Refused("Write a step first.")
    if rulings := [decision for decision in decisions if not isinstance(decision, Step)]:
        raise Refused(f'"{rulings[0].title}" is a ruling on a round. Preview the round first.')
    return [decision for decision in decisions if isinstance(decision, Step)]


def _read_as_in_a_file(line: str, fight: AnyFight) -> Decision:
    written = load_yaml(line)
    written = {written: None} if isinstance(written, str) else written
    if not isinstance(written, dict) or len(written) != 1:
        raise Refused('Write one step to a line, as in "reveal Sniper".')
    [(key, value)] = written.items()
    return read_decision(fight.rules, key, value)


def describe_decision(decision: Decision) -> str:
    """Gives "Damage: Sarge, amount 12"."""
    return describe_fields(decision.title, fields_of(decision))


def describe_fields(title: str, fields: dict[str, Any]) -> str:
    rest = (_field_in_words(title, *f) for f in fields.items() if f[0] not in ("fighter", "reason"))
    details = ", ".join(filter(None, (fields.get("fighter"), *rest)))
    reason = f" ({fields['reason']})" if fields.get("reason") else ""
    return f"{title}: {details}{reason}" if details else f"{title}{reason}"


def _field_in_words(title: str, key: str, value: Any) -> str:
    """Under "Add a condition", its condition is just "prone", and 2 rounds are "for 2 rounds"."""
    if key == "rounds" and isinstance(value, int):
        return f"for {counted(value, 'round')}"
    if value is True:
        return key.replace("_", " ")
    return _in_words(value if key in title.split() else {key: value})


def _in_words(value: Any) -> str:
    """{"amount": 2, "is_secret": True} gives "amount 2, is secret yes"."""
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')} {_in_words(v)}" for key, v in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
