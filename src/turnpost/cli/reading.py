"""`turnpost import` and `thread`: turning pasted sheets and posts into parts of a fight file."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from turnpost.cli.inputs import input_name, naming_input, play_input, read_input
from turnpost.cli.terminal import warn
from turnpost.engine.fight import AnyFight
from turnpost.engine.orders import PASS
from turnpost.engine.reader.posts import PASTE_LIMIT
from turnpost.engine.reader.threads import PastedThread, read_thread
from turnpost.errors import TurnpostError, listed, quoted
from turnpost.files.pasted_sheets import read_sheets
from turnpost.files.yaml_writer import dump_yaml
from turnpost.rulesets import load_ruleset
from turnpost.sheet_import.importing import FILE_LIMIT
from turnpost.text.decoding import decode

_LONGEST_COMMENT = 500


def import_(
    file: Annotated[str, typer.Argument(help="The file to read, or - for standard input.")],
    rules: Annotated[str, typer.Option(help="The ruleset that the sheets are for.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the sheets and the notes as JSON.")
    ] = False,
) -> None:
    """Read stat blocks, a GCS file, a roster or a workbook, and print sheets for a fight file."""
    ruleset = load_ruleset(rules)
    data = read_input(file, FILE_LIMIT)
    with naming_input(file):
        imported = read_sheets(data, ruleset)
    if as_json:
        result = {"fighters": imported.sheets, "notes": imported.notes}
        print(json.dumps(result, ensure_ascii=False, indent=2))
        return
    print(dump_yaml({"fighters": imported.sheets}), end="")
    for note in imported.notes:
        warn(note)


def thread(
    fight_file: Annotated[str, typer.Argument(help="The fight so far.")],
    paste: Annotated[str, typer.Argument(help="The round's posts, or - for standard input.")],
    suggest: Annotated[
        bool, typer.Option("--suggest", help="Give each NPC who has no order the suggested one.")
    ] = False,
) -> None:
    """Pick the orders out of pasted posts, as a step to add to a fight file."""
    if fight_file == paste == "-":
        raise TurnpostError("Only one of the two can come from standard input. Name a file.")
    fight = play_input(fight_file).fight
    if not fight.fighters:
        raise TurnpostError(f"{input_name(fight_file)} has nobody in it to give orders to.")
    data = read_input(paste, 4 * PASTE_LIMIT)
    with naming_input(paste):
        found = read_thread(decode(data), fight)
    if not found.posts:
        raise TurnpostError(
            f"{input_name(paste)} has no post by a fighter or a player of this fight. "
            f'Begin each with a name, as in "{next(iter(fight.fighters))}: pass".'
        )
    remarks = list(_remarks(found))
    for line in (*(f"# {remark}" for remark in remarks), *_step_lines(found, fight, suggest)):
        print(f"  {line}".rstrip())
    for remark in remarks:
        warn(remark)


def _step_lines(found: PastedThread, fight: AnyFight, suggest: bool) -> Iterator[str]:
    """Suggestions that were not asked for are comments, ready to be taken in."""
    rules = fight.rules
    given = [post for post in found.posts if post.order is not None]
    heard = {post.name for post in found.posts if post.orders}
    npcs = (f for f in fight.fighters.values() if f.is_npc and rules.is_up(f))
    idle = (npc for npc in npcs if npc.name not in heard)
    suggested = {f.name: order for f in idle if (order := rules.suggest(f, fight)).actions}
    yield "- orders:" if given or (suggest and suggested) else "- orders: {}"
    for post in given:
        if post.is_proposal:
            yield f"    # Proposed from {_one_line(quoted(post.words, _LONGEST_COMMENT))}"
        yield from _entry_lines(post.name, rules.write_order(post.order or PASS), "    ")
    if suggested:
        yield "    # Suggested for the NPCs" + ("" if suggest else ". --suggest takes them in.")
    for name, order in suggested.items():
        yield from _entry_lines(name, rules.write_order(order), "    " if suggest else "    # ")
    if descriptions := {post.name: post.description for post in found.posts if post.description}:
        yield from _entry_lines("descriptions", descriptions, "  ")


def _entry_lines(key: str, value: object, indent: str) -> list[str]:
    return [indent + line for line in dump_yaml({key: value}).rstrip("\n").split("\n")]


def _remarks(found: PastedThread) -> Iterator[str]:
    """Each is one printable line, so that it stays a comment."""
    for post in found.posts:
        if post.question:
            yield _one_line(f"{post.name} wrote {quoted(post.orders, 200)}. {post.question}")
        for note in post.order.notes if post.order else ():
            yield _one_line(f"On {post.name}'s order: {note}")
    if found.silent:
        yield _one_line(f"No orders from {listed(found.silent)}.")
    yield from (_one_line(f"Not placed: {passage}") for passage in found.unplaced)


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
