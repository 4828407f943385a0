"""Reads whatever sheets people paste: in a fight file's YAML here, and others by `sheet_import`."""

import re
from typing import Any

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.sheet import Imported
from turnpost.engine.validation import validate
from turnpost.errors import TurnpostError, listed, quoted
from turnpost.files.entries import Entry, model_input, root_entry
from turnpost.files.fight_file import sheet_entries
from turnpost.files.nodes import FileError, ListNode
from turnpost.files.parsing import parse_document
from turnpost.files.sources import MAX_BYTES
from turnpost.files.writing import fields_of
from turnpost.sheet_import.importing import NPC_SIDE, complete_sheets, import_sheets
from turnpost.text.decoding import decode

_CODE_MARKS = re.compile(r"^ *```\w*|``` *$|\[/?code\]", re.MULTILINE)
_NOT_CONTENT = re.compile(r"\s*(?:#|---|$)")
# A fight file's keys are in lower case: `name: Wren`, `- {name: Wren` or JSON's `{"fighters":`.
_OPENS_WITH_A_KEY = re.compile(r'[\s\[{-]*(?:&\w+[\s{]+)?(?:[a-z_]+:(?!\S)|"fighters":)')
_NAME_KEY = re.compile(r'\bname"?: ')
_UNLIKE_A_STAT_BLOCK = re.compile(
    r"""
      \bfighters"?: (?:[ ]\#.{0,200}|\s){1,200}+ [-\[] \s{0,200} (?:[{&]|[a-z_]+:)
    | (?:-[ ]|[a-z]:[ ]\[?) \{ [^{}:\n]{1,60}:[ ]                    # bonuses: {strike: 2}
    | -[ ]name:[ ].{1,200} (?:\n[ ]{2}.{1,200}){0,3}? \n[ ]{2,200}side:  # a list's first lines
    """,
    re.VERBOSE,
)


def read_sheets(
    data: bytes | str, rules: AnyRuleset, *, side: str = "", party: str = "party"
) -> Imported:
    """Like `import_sheets`, but it also takes a `fighters:` list, a bare list or one YAML sheet.

    Many a stat block is valid YAML too. So a text that has none of YAML's own marks is taken for
    YAML only if a fight file would accept it as it stands.
    """
    text = _possible_yaml(data)
    if not text:
        return import_sheets(data, rules, side=side, party=party)
    is_surely_yaml = bool(_UNLIKE_A_STAT_BLOCK.search(text))
    try:
        found = _read_yaml(text, rules, needs_sides=not is_surely_yaml)
    except FileError as error:
        if is_surely_yaml:
            raise TurnpostError(str(error).replace("line", "Line", 1)) from None
        return import_sheets(data, rules, side=side, party=party)
    return complete_sheets(found, rules, side, party)


def _possible_yaml(data: bytes | str) -> str:
    """The text without any code block around it, or "" if it cannot be a fight file's sheets."""
    if len(data) > MAX_BYTES:
        return ""
    try:
        text = decode(data.encode("utf-8", "replace") if isinstance(data, str) else data)
    except TurnpostError:  # A workbook, perhaps.
        return ""
    lines = _CODE_MARKS.sub("", text.replace("\xa0", " ")).split("\n")
    content = [line for line in lines if not _NOT_CONTENT.match(line)]
    if not (_OPENS_WITH_A_KEY.match("\n".join(content)) and _NAME_KEY.search(text)):
        return ""
    lines[lines.index(content[0])] = _indented_again(content[0], content[1:])
    return "\n".join(lines)


def _indented_again(first: str, others: list[str]) -> str:
    """The first line with the indent that a chat box, or a selection, has cut from it."""
    if first.startswith(" ") or not others:
        return first
    outermost = min(others, key=_indent_of)
    is_under_the_dash = first.startswith("- ") and not outermost.lstrip().startswith("- ")
    return " " * (_indent_of(outermost) - len("- ") * is_under_the_dash) + first


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _read_yaml(text: str, rules: AnyRuleset, *, needs_sides: bool) -> Imported:
    root = root_entry(parse_document(text.encode(), ""), "")
    notes = []
    if isinstance(root.node, ListNode):
        sheets = root.items("sheets")
    elif "fighters" in (top := root.mapping("`name: Wren`")):
        sheets = top.pop("fighters").items("sheets")
        if top:
            notes.append(f"Only the fighters were read, and not {listed(map(quoted, top), 'or')}.")
    else:
        sheets = [root]
    return Imported([_read_sheet(e, rules, needs_sides) for e in sheet_entries(sheets)], notes)


def _read_sheet(entry: Entry, rules: AnyRuleset, needs_side: bool) -> dict[str, Any]:
    """A sheet with its shorthands spelt out, as a form needs it. A missing side stays missing."""
    written = model_input(entry.node, rules.sheet, rules)
    stand_in = {} if needs_side or "side" in written else {"side": NPC_SIDE}
    with entry.locate_errors():
        sheet = fields_of(validate(rules.sheet, written | stand_in))
    return {key: value for key, value in sheet.items() if key not in stand_in}
