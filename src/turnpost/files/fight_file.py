"""Reads a fight file: its game, fighters and steps. docs/fight-file.md states the format."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from turnpost.engine.fight import AnyFight, AnyRuleset, Fight, Ruling, Step
from turnpost.engine.models import NAME_LIMIT, PROSE_LIMIT
from turnpost.engine.moves.checking import first_fault
from turnpost.engine.places import NO_PLACES, PLACE_LIMIT, Place, Places, link_places
from turnpost.engine.round import then_prefix
from turnpost.engine.saving import load_fight, save_fight
from turnpost.engine.steps import read_step, steps_of
from turnpost.engine.stunts import rulings_of
from turnpost.engine.validation import describe_unknown, named, validate
from turnpost.errors import listed, quoted
from turnpost.files.entries import Entry, field_type, model_input
from turnpost.files.nodes import MAX_STEPS, ListNode, MapNode, ScalarNode, to_values
from turnpost.files.step_dice import WrittenDie, add_dice, read_dice
from turnpost.rulesets import load_ruleset, ruleset_names

FORMAT = 2
TITLE_LIMIT = 200
SEED_LIMIT = 1000
KEYS = (
    *("format", "rules", "title", "mission", "seed", "npc_numbers", "house_rules"),
    *("places", "fighters", "resume", "steps", "expect"),
)
_NOT_IN_RESUME = ("rules", "house_rules", "open_numbers", "places", "picture")
_IN_CHECKSUM = ("house_rules", "fighters")
_ROUND_KEYS = ("orders", "dice", "new_initiative", "descriptions", "story", "then")
_BESIDE_A_STEP = ("dice", "reason")
_A_STEP = "`orders:` for a round"


@dataclass(frozen=True, slots=True)
class WrittenStep:
    """A GM's step, with the dice written beside it."""

    entry: Entry
    step: Step
    dice: dict[str, WrittenDie]


@dataclass(frozen=True, slots=True)
class WrittenRound:
    """A round whose orders are still text, since they are read against the fight at that point."""

    entry: Entry
    orders: list[tuple[Entry, str]]
    descriptions: list[tuple[Entry, str]]
    rulings: list[Ruling]
    then: list[WrittenStep]
    story: str
    new_initiative: bool
    dice: dict[str, WrittenDie]


@dataclass(frozen=True, slots=True)
class FightFile:
    title: str
    seed: str | None
    start: AnyFight
    steps: list[WrittenRound | WrittenStep]
    expect: Entry | None


def read_fight_file(root: Entry, rules: AnyRuleset | None = None) -> FightFile:
    """Reads a parsed fight file. `rules` stands in for the installed ruleset that it names."""
    example = "`rules:` and `fighters:` (`turnpost new RULES` prints a file to start from)"
    check_format(root.mapping(example).get("format"))  # First, since a newer one has newer keys.
    top = root.mapping(example, KEYS)
    rules = rules or _read_ruleset(root, top.get("rules"))
    start = _add_fighters(_empty_fight(rules, top), top.get("fighters", root))
    if "resume" in top:
        start = _resume(start, top)
    else:
        _check_moves(start, top)
    return FightFile(
        _read_title(rules, top),
        top["seed"].text(SEED_LIMIT) or None if "seed" in top else None,
        start,
        _read_steps(top["steps"], rules) if "steps" in top else [],
        top.get("expect"),
    )


def check_format(entry: Entry | None) -> None:
    if entry is None:
        return
    number = entry.node.value if isinstance(entry.node, ScalarNode) else None
    if type(number) is not int or number < 1:
        raise entry.should_be(f"a whole number from 1 to {FORMAT}")
    if number > FORMAT:
        raise entry.error(
            f"This file is in format {number}, and this Turnpost reads up to format {FORMAT}. "
            "Upgrade Turnpost to play it."
        )


def _read_ruleset(root: Entry, entry: Entry | None) -> AnyRuleset:
    if entry is None or entry.is_empty:
        choices = listed((f"`rules: {name}`" for name in ruleset_names()), "or")
        raise (entry or root).error(f'"rules" is missing. Name the game with {choices}.')
    with entry.locate_errors():
        return load_ruleset(entry.text(NAME_LIMIT))


def _read_title(rules: AnyRuleset, top: dict[str, Entry]) -> str:
    title = top["title"].text(TITLE_LIMIT) if "title" in top else ""
    if "mission" not in top or top["mission"].is_empty:
        return title
    if not rules.missions:
        raise top["mission"].error(f'{rules.title} has no missions. Use "title" instead.')
    return " – ".join(filter(None, [f"Mission {top['mission'].text(NAME_LIMIT)}", title]))


def _empty_fight(rules: AnyRuleset, top: dict[str, Entry]) -> AnyFight:
    """A fight with the file's settings, and no fighters yet."""
    house, numbers = rules.house_rules(), "hidden"
    if (entry := top.get("house_rules")) and entry.mapping("{RULE: CHOICE}"):
        with entry.locate_errors():
            house = validate(rules.house_rules, model_input(entry.node, rules.house_rules, rules))
    if (entry := top.get("npc_numbers")) and not entry.is_empty:
        with entry.locate_errors():
            numbers = named("npc_numbers setting", entry.text(NAME_LIMIT), ["hidden", "open"])
    places = _read_places(top["places"], rules) if "places" in top else NO_PLACES
    return Fight(rules, house, {}, open_numbers=numbers == "open", places=places)


def _read_places(entry: Entry, rules: AnyRuleset) -> Places:
    places = []
    for number, written in enumerate(entry.items("places")[: PLACE_LIMIT + 1], 1):
        place = written.within(f"place {number}")
        place.mapping("`name: dock`")
        with place.locate_errors():
            places.append(validate(Place, model_input(place.node, Place, rules)))
    with entry.locate_errors():
        return link_places(places)


def _add_fighters(fight: AnyFight, fighters: Entry) -> AnyFight:
    if fighters.key != "fighters" or fighters.is_empty:
        raise fighters.error('"fighters" is missing. List their sheets under `fighters:`.')
    rules = fight.rules
    for entry in sheet_entries(fighters.items("sheets")):
        with entry.locate_errors():
            fight = fight.joined_by(
                validate(rules.sheet, model_input(entry.node, rules.sheet, rules))
            )
    return fight


def sheet_entries(sheets: list[Entry]) -> Iterator[Entry]:
    """Each sheet, labelled for its errors, once it is known to be keys with values."""
    for number, written in enumerate(sheets, 1):
        entry = written.within(_fighter_label(written, number))
        entry.mapping("`name: Wren`")
        yield entry


def _check_moves(fight: AnyFight, top: dict[str, Entry]) -> None:
    """Only once all have joined, since a move may name a stat that only its targets have."""
    if (fault := first_fault(fight)) is None:
        return
    if fault.owner is None:
        entry = top["house_rules"]
    else:
        number = list(fight.fighters).index(fault.owner)
        entry = list(top["fighters"].items("sheets"))[number].within(fault.owner)
    with entry.locate_errors():
        raise fault.error


def _fighter_label(sheet: Entry, number: int) -> str:
    """What an error calls a sheet: by its name, or else by its place in the list."""
    name = sheet.node.values.get("name") if isinstance(sheet.node, MapNode) else None
    if isinstance(name, ScalarNode) and name.text.strip():
        return quoted(name.text)[1:-1]
    return f"fighter {number}"


# A file that starts in mid-campaign


def resume_data(fight: AnyFight, file: Mapping[str, Any]) -> dict[str, Any]:
    """The value of `resume`: the saved fight, less what the rest of the file says."""
    saved = {key: value for key, value in save_fight(fight).items() if key not in _NOT_IN_RESUME}
    for fighter in saved["fighters"]:
        del fighter["sheet"]
    return {**saved, "checksum": _checksum(saved, file)}


def _resume(fresh: AnyFight, top: Mapping[str, Entry]) -> AnyFight:
    """The fresh fight with the wounds, modifiers and initiative that `resume` holds."""
    entry = top["resume"]
    saved: dict[str, Any] = {
        key: to_values(e.node) for key, e in entry.mapping("`format: 1`").items()
    }
    file = {key: to_values(top[key].node) for key in (*_IN_CHECKSUM, "places") if key in top}
    if saved.pop("checksum", None) != _checksum(saved, file):
        raise entry.error(
            '"resume" no longer fits: it, "fighters", "places" or "house_rules" has been edited. '
            'Undo that and make the change in a step, or delete "resume" to start everyone afresh.'
        )
    whole = save_fight(fresh)
    states = zip(whole["fighters"], saved["fighters"], strict=True)
    with entry.locate_errors():
        return load_fight(fresh.rules, whole | saved | {"fighters": [a | b for a, b in states]})


def _checksum(saved: Mapping[str, Any], file: Mapping[str, Any]) -> str:
    """A state makes sense only with the sheet that it was saved with."""
    parts = [saved, *(file.get(key) for key in _IN_CHECKSUM)]
    if "places" in file:
        parts.append(file["places"])
    text = json.dumps(parts, sort_keys=True)
    return "sha256-" + hashlib.sha256(text.encode()).hexdigest()[:12]


# Steps


def _read_steps(steps: Entry, rules: AnyRuleset) -> list[WrittenRound | WrittenStep]:
    entries = steps.items("steps")
    if (count := sum(map(_count_steps, entries))) > MAX_STEPS:
        raise steps.error(
            f"There are {count:,} steps, with those under `then`: the limit is {MAX_STEPS:,}."
        )
    numbered = (entry.within(f"step {number}") for number, entry in enumerate(entries, 1))
    return [
        (_read_round if _is_round(entry) else _read_gm_step)(entry, rules) for entry in numbered
    ]


def _is_round(step: Entry) -> bool:
    return isinstance(step.node, MapNode) and "orders" in step.node.values


def _count_steps(step: Entry) -> int:
    then = step.node.values.get("then") if isinstance(step.node, MapNode) else None
    return 1 + (len(then.items) if isinstance(then, ListNode) else 0)


def _round_keys(rules: AnyRuleset) -> list[str]:
    return [*_ROUND_KEYS, *rulings_of(rules)]


def _read_round(entry: Entry, rules: AnyRuleset) -> WrittenRound:
    known = _round_keys(rules)
    for key, stray in entry.mapping(_A_STEP).items():
        if key not in known and key in steps_of(rules):
            raise stray.error(
                f"{quoted(key)} is a step of its own. Start it with a dash, "
                "or list it under `then:` to make it part of this round's post."
            )
    absent = replace(entry, node=ScalarNode(None, "", entry.line))
    keys = dict.fromkeys(known, absent) | entry.mapping(_A_STEP, known)
    orders, descriptions = _read_orders(keys["orders"])
    descriptions += [(e, _prose(e)) for e in _by_fighter(keys["descriptions"], "Wren: She ducks.")]
    then = [_read_gm_step(item, rules) for item in keys["then"].items("the GM's steps")]
    kinds = rulings_of(rules)
    rulings = [one for key in kinds for one in _read_rulings(keys[key], kinds[key], rules)]
    dice = read_dice(keys["dice"])
    for number, step in enumerate(then, 1):
        add_dice(dice, step.dice, then_prefix(number))
    return WrittenRound(
        entry,
        orders,
        [(at, text) for at, text in descriptions if text],
        rulings,
        then,
        _prose(keys["story"]),
        not keys["new_initiative"].is_empty and keys["new_initiative"].flag(),
        dice,
    )


def _by_fighter(entry: Entry, example: str) -> list[Entry]:
    if isinstance(entry.node, ListNode) and not entry.node.items:
        return []
    entries = entry.mapping(f"`{example}`, with no dash before it")
    return [value.within(quoted(name)[1:-1]) for name, value in entries.items()]


def _read_orders(entry: Entry) -> tuple[list[tuple[Entry, str]], list[tuple[Entry, str]]]:
    """A round's orders and descriptions. `Wren: dodge` is short for `Wren: {order: dodge}`."""
    orders, descriptions = [], []
    for given in _by_fighter(entry, "Wren: attack Sarge"):
        parts = {"order": given}
        if isinstance(given.node, MapNode):
            parts = given.mapping("`order:`", ("order", "description"))
        if "order" in parts and (text := _order_text(parts["order"])):
            orders.append((given, text))
        if "description" in parts:
            descriptions.append((given, _prose(parts["description"])))
    return orders, descriptions


def _order_text(entry: Entry) -> str:
    lines = entry.items("actions") if isinstance(entry.node, ListNode) else [entry]
    return "\n".join(filter(None, map(_prose, lines)))


def _prose(entry: Entry) -> str:
    return "" if entry.is_empty else entry.text(PROSE_LIMIT).strip()


def _read_rulings(entry: Entry, kind: type[Ruling], rules: AnyRuleset) -> list[Ruling]:
    rulings = []
    for item in [entry] if isinstance(entry.node, MapNode) else entry.items("rulings"):
        with item.locate_errors():
            rulings.append(validate(kind, model_input(item.node, kind, rules)))
    return rulings


def _read_gm_step(entry: Entry, rules: AnyRuleset) -> WrittenStep:
    """Reads a step such as `rest: {hours: 8}`, with any `dice` and `reason` beside or inside it."""
    if isinstance(entry.node, ScalarNode) and entry.node.text in steps_of(rules):  # `- end`
        key = entry.node.text
        entry = replace(
            entry, node=MapNode({key: ScalarNode(None, "", 0)}, {key: entry.line}, entry.line)
        )
    keys = entry.mapping(_A_STEP)
    given = _find_step_key(entry, keys, rules)
    kind = steps_of(rules)[given.key]
    inside = given.mapping("") if isinstance(given.node, MapNode) else {}
    if "reason" in keys and "reason" in inside:
        raise inside["reason"].error("This step has two reasons. Keep one.")
    dice = read_dice(keys.get("dice"))
    value = _step_value(given, kind, rules)
    if "dice" in inside and "dice" not in kind.model_fields:
        add_dice(dice, read_dice(inside["dice"]))
        del value["dice"]
    reason = _prose(keys["reason"]) or None if "reason" in keys else None
    with given.locate_errors():
        return WrittenStep(given, read_step(rules, given.key, value, reason), dice)


def _find_step_key(entry: Entry, keys: dict[str, Entry], rules: AnyRuleset) -> Entry:
    """The one key that says which step this is. Errors guess at a missing or a stray dash."""
    kinds = steps_of(rules)
    for key, given in keys.items():
        if key not in kinds and key not in (*_BESIDE_A_STEP, *_round_keys(rules)):
            beside = _BESIDE_A_STEP if any(other in kinds for other in keys) else ()
            raise given.error(describe_unknown("step", key, ["orders", *kinds, *beside]))
    steps = [given for key, given in keys.items() if key in kinds]
    if len(steps) > 1:
        names = listed(quoted(step.key) for step in steps)
        raise steps[1].error(f"{names} are separate steps. Start each with its own dash.")
    if "orders" in keys:
        raise keys["orders"].error("A round cannot stand under `then:`. Make it the next step.")
    for key, given in keys.items():
        if key not in kinds and (not steps or key not in _BESIDE_A_STEP):
            raise given.error(
                f"{quoted(key)} needs `orders:` beside it. If it belongs to the step above, "
                "remove the dash before it; for a round with no orders, add `orders: {}`."
            )
    if not steps:
        raise entry.error("This step is empty. For a round with no orders, write `orders: {}`.")
    return steps[0]


def _step_value(given: Entry, kind: type[Step], rules: AnyRuleset) -> Any:
    """The data for a step's model, whether it is written in full or as its shorthand."""
    node = given.node
    if kind.shorthand is None:
        return model_input(node, kind, rules)
    field = kind.model_fields[kind.shorthand]
    if isinstance(node, ScalarNode) and not field.is_required() and not isinstance(node.value, str):
        return node.text if type(node.value) in (int, float) else node.value  # `end: true`
    bare = field_type(field, rules)
    is_sheet_or_house = bare is not field.annotation
    if isinstance(node, MapNode) and (kind.shorthand in node.values or not is_sheet_or_house):
        return model_input(node, kind, rules)
    return model_input(node, bare, rules)
