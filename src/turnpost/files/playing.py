"""Takes a fight file through the engine, step by step, and checks what it expects."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from turnpost.dice import PrefixedDice
from turnpost.engine.conditions import condition_facts
from turnpost.engine.fight import AnyFight, AnyRuleset
from turnpost.engine.maps import map_facts
from turnpost.engine.orders import Order, OrderError
from turnpost.engine.reader import read_post
from turnpost.engine.reader.cues import StoryContext
from turnpost.engine.reader.posts import is_plain
from turnpost.engine.reports import Report, status_rows, summaries
from turnpost.engine.round import (
    RoundInput,
    merge_rolled_dice,
    play_round,
    read_order,
    rolled_elsewhere,
    then_prefix,
)
from turnpost.engine.secrets import GM, PUBLIC, redact
from turnpost.engine.steps import play_step, take_step
from turnpost.engine.validation import describe_unknown, named
from turnpost.errors import TurnpostError, quoted
from turnpost.files.entries import Entry, root_entry
from turnpost.files.fight_file import WrittenRound, WrittenStep, read_fight_file
from turnpost.files.nodes import ListNode, MapNode, Node, ScalarNode, to_values
from turnpost.files.parsing import nodes_from_values, parse_document
from turnpost.files.played import Played, PlayedStep
from turnpost.files.sources import MAX_BYTES, read_path
from turnpost.files.step_dice import FileSeed, StepDice, fold_key, round_scope
from turnpost.files.yaml_writer import dump_yaml


def play_file(source: str | os.PathLike[str] | Mapping[str, Any]) -> Played:
    """Referees a fight file, given its path or its contents as a mapping."""
    if isinstance(source, Mapping):
        return play_entry(root_entry(nodes_from_values(source), ""))
    if not isinstance(source, str | os.PathLike):
        raise TurnpostError(f"A fight is a path or a mapping, not a {type(source).__name__}.")
    return play_bytes(read_path(Path(source), MAX_BYTES), os.fspath(source))


def play_bytes(data: bytes, name: str, spare_seed: str | None = None) -> Played:
    """Referees a file that has been read, within `MAX_BYTES`. Its errors call it `name`.

    If the file needs a seed and has none, `spare_seed` is the one that is picked.
    """
    return play_entry(root_entry(parse_document(data, name), name), spare_seed)


def play_entry(
    root: Entry, spare_seed: str | None = None, rules: AnyRuleset | None = None
) -> Played:
    """Referees a parsed file. `rules` stands in for the installed ruleset that it names."""
    file = read_fight_file(root, rules)
    seed = FileSeed(file.seed, spare_seed)
    opening = Report("The opening", status=status_rows(file.start), map=map_facts(file.start))
    steps = [PlayedStep(file.start, opening, 0)]
    unused_dice: list[str] = []
    since_round: Counter[str] = Counter()
    for written in file.steps:
        before = steps[-1]
        with written.entry.locate_errors():
            if isinstance(written, WrittenRound):
                since_round.clear()
                rounds = before.rounds + 1
                dice = StepDice(seed, round_scope(rounds), written.dice)
                played = PlayedStep(*_play_written_round(before.fight, written, dice), rounds)
            else:
                played, dice = _play_gm_step(before, written, seed, since_round)
        steps.append(played)
        unused_dice += dice.unused()
    differences = _check_expected(file.expect, steps[-1].fight) if file.expect else []
    return Played(file.title, steps, seed, unused_dice, differences)


def _play_gm_step(
    before: PlayedStep, written: WrittenStep, seed: FileSeed, since_round: Counter[str]
) -> tuple[PlayedStep, StepDice]:
    """Plays a step and counts it, since its place among its kind decides its dice from the seed."""
    # Secret steps are counted apart, so that one never moves or foretells an open die.
    for kind in (written.step.key, f"secret {written.step.key}"):
        scope = f"after {round_scope(before.rounds)}, {kind} {since_round[kind] + 1}"
        dice = StepDice(seed, scope, written.dice)
        played = PlayedStep(*play_step(before.fight, written.step, dice), before.rounds)
        if played.is_seen_by(PUBLIC):
            break
    since_round[kind] += 1
    return played, dice


def _read_sure_order(fight: AnyFight, name: str, text: str) -> Order:
    """A proposal may change from one release to the next, so a file may not rest on one.

    Words that read the same one by one as they do as a post are sure enough.
    """
    fighter = fight.fighters[name]
    reading = read_post(text, fighter, fight)
    if reading.order is not None and reading.sure:
        return reading.order
    try:
        exact = read_order(fight, name, text)
    except OrderError:
        if reading.order is None or is_plain(text, StoryContext(fighter, fight)):
            raise  # This error is the more exact, and gives the rule that refuses the order.
    else:
        if not fight.rules.verbs:
            return exact  # Prose stays prose, though it names a move.
        if reading.order is None:
            raise OrderError(reading.question)
        if exact.actions == reading.order.actions:
            return exact
    line = dump_yaml({name: fight.rules.write_order(reading.order)}).strip()
    raise OrderError(
        f"{quoted(text)} is not plain enough for a fight file. "
        f"If this is what it means, write it in its place: {line}"
    )


def _play_written_round(
    fight: AnyFight, written: WrittenRound, dice: StepDice
) -> tuple[AnyFight, Report]:
    orders = {}
    for name, entry, text in _match_fighters(fight, written.orders, "order"):
        with entry.locate_errors():
            orders[name] = _read_sure_order(fight, name, text)
            dice.from_orders |= _dice_in_order(fight, name, orders[name], written)
    described = _match_fighters(fight, written.descriptions, "description")
    round = RoundInput(
        orders,
        {name: text for name, _, text in described},
        written.rulings,
        [then.step for then in written.then],
        written.story,
        written.new_initiative,
    )
    try:
        return play_round(fight, round, dice)
    except TurnpostError:
        _locate_error_in_then(fight, round, written, dice)
        raise


def _locate_error_in_then(
    fight: AnyFight, round: RoundInput, written: WrittenRound, dice: StepDice
) -> None:
    """Plays a failed round again in parts, so that a fault under `then` names its own line."""
    fight, _ = play_round(fight, replace(round, then=()), dice)
    for number, then in enumerate(written.then, 1):
        with then.entry.locate_errors():
            fight, _ = take_step(fight, then.step, PrefixedDice(dice, then_prefix(number)))


def _match_fighters(
    fight: AnyFight, texts: list[tuple[Entry, str]], what: str
) -> Iterator[tuple[str, Entry, str]]:
    """Each text with the name of its fighter, whatever case that was typed in."""
    names = {fold_key(name): name for name in fight.fighters} if texts else {}
    seen: dict[str, Entry] = {}
    for entry, text in texts:
        name = entry.key if entry.key in fight.fighters else names.get(fold_key(entry.key))
        if name is None:
            raise entry.error(describe_unknown("fighter", entry.key, fight.fighters))
        if first := seen.get(name):
            also = f", here and on line {first.line}" if first.line else ""
            raise entry.error(f"{name} has more than one {what}{also}. Keep one.")
        seen[name] = entry
        yield name, entry, text


def _dice_in_order(
    fight: AnyFight, name: str, order: Order, written: WrittenRound
) -> dict[str, int]:
    """The dice that an order brings, checked against any that are written down as well."""
    own = rolled_elsewhere(fight, name, order)
    twice = {key: written.dice[fold_key(key)].value for key in own if fold_key(key) in written.dice}
    if twice:
        merge_rolled_dice(fight, {name: order}, twice)
    return own


# The values under `expect`


def _check_expected(expect: Entry, fight: AnyFight) -> list[str]:
    """A line for each value under `expect` that differs. An unknown name is an error."""
    states = redact(summaries(fight), GM)
    found: list[str] = []
    for typed_name, entry in expect.mapping("`Sarge: {sdc: 20}`").items():
        with entry.within("expect").locate_errors():
            name = named("fighter", typed_name, states)
        # JSON leaves conditions out when there are none, and a file may expect just that.
        state = condition_facts(fight.fighters[name]) | states[name]
        found += _compare_fields(entry.within(f"expect, {name}"), state, ())
    return found


def _compare_fields(
    entry: Entry, actual: Mapping[str, Any], path: tuple[str, ...]
) -> Iterator[str]:
    for typed_key, expected in entry.mapping("`status: up`").items():
        with expected.locate_errors():
            key = named(f"{path[-1]} entry" if path else "field", typed_key, actual)
        node, value = expected.node, actual[key]
        if isinstance(node, MapNode) and node.values and isinstance(value, Mapping):
            yield from _compare_fields(expected, value, (*path, key))
        elif not _matches(node, value):
            field = " / ".join((*path, key))
            yield expected.message(
                f"{field} is {_as_json(value)}, not {_as_json(to_values(node))}."
            )


def _matches(expected: Node, actual: Any) -> bool:
    match expected:
        case ScalarNode() if isinstance(actual, str):
            return expected.text.casefold() == actual.casefold()
        case ScalarNode(value):
            return bool(value == actual) and isinstance(value, bool) == isinstance(actual, bool)
        case ListNode(items) if isinstance(actual, list):
            typed = [n.text if isinstance(n, ScalarNode) else to_values(n) for n in items]
            return _in_any_order(typed) == _in_any_order(actual)
    return bool(to_values(expected) == actual)


def _in_any_order(items: list[Any]) -> list[str]:
    return sorted((item if isinstance(item, str) else _as_json(item)).casefold() for item in items)


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
