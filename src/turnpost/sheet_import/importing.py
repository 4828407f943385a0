"""Turns a pasted text or an uploaded file into valid sheets, each with a name and a side."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.profile import entries_of
from turnpost.engine.sheet import Imported, Importer
from turnpost.engine.validation import Invalid, validate
from turnpost.errors import TurnpostError, listed, quoted
from turnpost.sheet_import.drafts import UNNAMED, UniqueNames, import_each
from turnpost.sheet_import.keeping import KeptProfile
from turnpost.sheet_import.rosters import Roster, find_roster
from turnpost.sheet_import.stat_blocks import is_json
from turnpost.sheet_import.web_pages import is_web_page, tidy_page
from turnpost.sheet_import.workbooks import is_workbook, read_workbook
from turnpost.text.decoding import decode

FILE_LIMIT = 10_000_000
"""Bytes. A character program's file may hold a portrait."""
TEXT_LIMIT = 200_000
LINE_LIMIT = 10_000
NPC_SIDE = "foes"

_RETYPE = "Turnpost cannot read pictures. Type the numbers as text, as in a forum post."
_OTHER_FILES = {
    rb"%PDF-": "a PDF. Copy the sheet's text out of it and paste that, or save it as a text file.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avi)": f"an image. {_RETYPE}",
}
_FENCE = re.compile(r"\s*(?:(?:```|//|#).*\n|\[code\]){1,5}")
_MOST_REMOVALS = 20
_REFUSED = "Not taken by the rules"


def import_sheets(
    data: bytes | str, ruleset: AnyRuleset, *, side: str = "", party: str = "party"
) -> Imported:
    """Reads stat blocks, a roster, a workbook or a game's own file, telling them by content.

    `side` is for any sheet that names none. Without it, PCs join `party`, and NPCs `NPC_SIDE`.
    """
    if ruleset.importer is None:
        raise TurnpostError(f"{ruleset.title} cannot import sheets. Write them out instead.")
    if len(data) > FILE_LIMIT:
        raise TurnpostError(f"A file to import can be {FILE_LIMIT // 1_000_000} MB at most.")
    if isinstance(data, bytes) and is_workbook(data):
        found = _read_each_table(read_workbook(data, TEXT_LIMIT), ruleset.importer)
    else:
        found = _read_roster_or_stat_blocks(_decode_and_check(data), ruleset.importer)
    return complete_sheets(found, ruleset, side, party)


def complete_sheets(found: Imported, ruleset: AnyRuleset, side: str, party: str) -> Imported:
    """Gives each sheet a side and a name of its own, and fits it to the game's model."""
    names = UniqueNames()
    notes = list(found.notes)
    for sheet in found.sheets:
        notes += _give_name(sheet, names)
    notes += _give_sides(found.sheets, side, party)
    ready = import_each([partial(_fit_to_model, sheet, ruleset) for sheet in found.sheets])
    if not ready.sheets:
        raise TurnpostError("There is no character in this.")
    return Imported(ready.sheets, notes + ready.notes)


def _decode_and_check(data: bytes | str) -> str:
    """The text to import. Other kinds of file, and text past the limits, are refused."""
    data = data.encode("utf-8", "replace") if isinstance(data, str) else data
    for signature, advice in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise TurnpostError(f"This is {advice}")
    text = decode(data)
    text = tidy_page(text) if is_web_page(text) else text
    if not text.strip():
        raise TurnpostError("There is nothing to import. Give stat blocks or a roster table.")
    if is_json(bare := _strip_code_fence(text)):
        return bare
    if len(text) > TEXT_LIMIT or len(re.findall(r"\w.*", text)) > LINE_LIMIT:
        raise TurnpostError(
            f"Stat blocks or a roster can have at most {TEXT_LIMIT:,} characters and "
            f"{LINE_LIMIT:,} lines of text. Import this in parts."
        )
    return text


def _strip_code_fence(text: str) -> str:
    """A file that was posted, without the code block or the comment around it."""
    opening = _FENCE.match(text)
    if not opening:
        return text
    return text[opening.end() :].rstrip().removesuffix("```").removesuffix("[/code]")


def _read_each_table(tables: dict[str, str], importer: Importer) -> Imported:
    """A workbook's sheets. One that holds no fighter gets a note, unless none of them does."""

    def read(name: str) -> Imported:
        try:
            return _read_roster_or_stat_blocks(_decode_and_check(tables[name]), importer)
        except TurnpostError as error:
            raise TurnpostError(f"The workbook's sheet {quoted(name)}: {error}") from None

    return import_each([partial(read, name) for name in tables])


def _read_roster_or_stat_blocks(text: str, importer: Importer) -> Imported:
    """A stat block may hold a table too, so if reading a roster fails, stat blocks are tried."""
    roster = None if is_json(text) else find_roster(text, importer)
    if roster is None:
        return importer.read(text)
    try:
        as_roster = roster.read(importer)
    except TurnpostError:
        with suppress(TurnpostError):
            return importer.read(text)
        raise
    if _is_part_of_a_stat_block(roster, as_roster, importer):
        with suppress(TurnpostError):
            return importer.read(text)
    return as_roster


def _is_part_of_a_stat_block(roster: Roster, as_roster: Imported, importer: Importer) -> bool:
    """Whether the table has a title but no names, or stands among a sheet's labels."""
    above = (re.match(r"([^:\d]{1,30})[:\t ]+\d", " ".join(row.filled)) for row in roster.above)
    if sum(bool(found and importer.knows(found[1])) for found in above) >= 2:
        return True
    if roster.above and not any("name" in sheet for sheet in as_roster.sheets):
        return True
    labels = (row.filled[0].partition(":")[0] for row in roster.rows)
    return any(importer.knows(label) and not re.search(r"\d", label) for label in labels) and (
        len(as_roster.sheets) < len(roster.rows)
    )


def _give_name(sheet: dict[str, Any], names: UniqueNames) -> list[str]:
    """Gives the sheet a name of its own, and returns a note if that changed anything."""
    given = sheet.get("name")
    name = sheet["name"] = names.unique(str(given or UNNAMED))
    if not given:
        return [f"{name}: no name was found. Give them one."]
    if name == given:
        return []
    return [f"{name}: renamed from {quoted(given)}, because a name must be short and one's own."]


def _give_sides(sheets: list[dict[str, Any]], usual: str, party: str) -> list[str]:
    """Gives a side to each sheet that has none, and returns the notes that say so."""
    placed: dict[str, list[str]] = {}
    for sheet in sheets:
        if not sheet.get("side"):
            sheet["side"] = usual or (party if sheet.get("player") else NPC_SIDE)
            placed.setdefault(sheet["side"], []).append(sheet["name"])
    why = {} if usual else {NPC_SIDE: " With no player, a fighter is an NPC."}
    return [
        f'No side was given for {listed(names)}; assumed "{side}".{why.get(side, "")}'
        for side, names in placed.items()
    ]


def _fit_to_model(sheet: dict[str, Any], ruleset: AnyRuleset) -> Imported:
    """The sheet in the order of the model's keys, with what the model refuses in its profile."""
    name, fields = sheet["name"], ruleset.sheet.model_fields
    notes: list[str] = []
    has_profile = ruleset.sheet.uses_common_field("profile")
    if isinstance(sheet.get("profile"), KeptProfile):
        sheet["profile"] = dict(sheet["profile"])
        if not has_profile:
            kept = (f"{entry.label}: {entry.value}" for entry in entries_of(sheet.pop("profile")))
            notes.append(f"{name}: not used: {', '.join(quoted(text, 100) for text in kept)}.")
    while True:
        try:
            validate(ruleset.sheet, sheet)
        except Invalid as fault:
            key = fault.path[0] if fault.path else ""
            if key not in sheet or (key in fields and fields[key].is_required()):
                raise TurnpostError(f"{name}: {fault}") from None
            if key == "profile" and has_profile:
                raise TurnpostError(f"{name} has more text than a sheet holds. {fault}") from None
            path = fault.path if len(notes) < _MOST_REMOVALS else fault.path[:1]
            what, value = _remove(sheet, path)
            notes.append(f"{name}: left out {quoted(what)}. {fault}")
            if has_profile:
                profile = sheet.setdefault("profile", {})
                profile[_REFUSED] = f"{profile.get(_REFUSED, '')}\n{_in_words(value)}".strip()
        else:
            return Imported([{key: sheet[key] for key in fields if key in sheet}], notes)


def _remove(sheet: dict[str, Any], path: tuple[str | int, ...]) -> tuple[object, object]:
    """Removes the value or the entry that a path leads into, and returns its name and itself."""
    key = str(path[0])
    values, entry = sheet[key], path[1] if len(path) > 1 else None
    if isinstance(values, list) and isinstance(entry, int):
        item = values.pop(entry)
        return item.get("name", key) if isinstance(item, dict) else item, item
    if isinstance(values, dict) and entry in values:
        return entry, {entry: values.pop(entry)}
    return key, {key: sheet.pop(key)}


def _in_words(value: object) -> str:
    """`{"name": "cannon", "damage": "999d6"}` gives `name: cannon, damage: 999d6`."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_in_words(item)}" for key, item in value.items())
    return "; ".join(map(_in_words, value)) if isinstance(value, list) else str(value)
