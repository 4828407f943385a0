"""Reads a GURPS Character Sheet (GCS) file, which is JSON.

Formats 2 to 5 store each computed number under `calc`. Format 1 stores only what was bought.
"""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from turnpost.ruleset import Imported, SheetDraft, TurnpostError, listed, quoted
from turnpost.rulesets.three_d6.importing.weapons import (
    DICE,
    FLAT_DAMAGE,
    add_weapon,
    read_range,
    to_notation,
)

NEWEST_FORMAT = 5
_ABOUT = (
    *("title", "organization", "religion", "gender", "age", "birthday", "height", "weight"),
    *("eyes", "hair", "skin", "handedness", "tech_level", "SM"),
)
_SAVE_AGAIN = "Open the file in a current GCS and save it again, or add them by hand."


@dataclass(frozen=True)
class _Json:
    """A JSON value. Asking for what is not there, or is of another type, gives an empty answer."""

    value: object = None

    def __getitem__(self, key: str) -> "_Json":
        return _Json(self.value.get(key) if isinstance(self.value, dict) else None)

    def __iter__(self) -> Iterator["_Json"]:
        return map(_Json, self.value if isinstance(self.value, list) else [])

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def text(self) -> str:
        return " ".join(self.value[:20_000].split()) if isinstance(self.value, str) else ""

    @property
    def number(self) -> int | None:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"-?\d{1,9}", value):
            return int(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return math.floor(value) if abs(value) < 1e12 else None

    def rows(self) -> Iterator["_Json"]:
        """A list's rows with all that nest under them, in order, less any that are switched off."""
        waiting = list(self)[::-1]
        while waiting:
            row = waiting.pop()
            if not row["disabled"]:
                yield row
                waiting += list(row["children"])[::-1]

    def text_of(self, key: str) -> str:
        """A row's text. Format 5 keeps `@Weapon@` in it, and the choice under `replacements`."""
        choices = self["replacements"]
        return re.sub(
            r"@([^@]+)@", lambda blank: choices[blank[1]].text or blank[1], self[key].text
        )


def read_gcs(text: str) -> Imported:
    """The sheet in a `.gcs` file: the numbers that the rules use, and the rest in the profile."""
    file, draft = _parse(text), SheetDraft()
    ht = _read_ht(file)
    if name := file["profile"]["name"].text:
        draft.put("name", name)
    if player := file["profile"]["player_name"].text:
        draft.put("player", player)
        draft.note(f"the file names {quoted(player)} as the player. Remove that for an NPC.")
    draft.put("ht", ht)
    version = file["version"].number or 0
    if version > NEWEST_FORMAT:
        draft.note(f"read GCS format {version} as if it were {NEWEST_FORMAT}. Check the numbers.")
    if not file["attributes"]:
        draft.note("GCS format 1 stores no computed numbers, so HT is without any trait's bonus.")
    _read_defences(file, draft)
    _read_skills(file, draft)
    _read_weapons(file, draft)
    _read_profile(file, draft)
    _read_equipment(file, draft)
    return draft.finish()


def _parse(text: str) -> _Json:
    try:
        return _Json(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        raise TurnpostError(
            f"This looks like a GCS file, but it is damaged or cut short at line {error.lineno}, "
            f"column {error.colno}. Save it again from GCS."
        ) from None
    except (RecursionError, ValueError):
        raise TurnpostError("This JSON is too deep or too odd to be a GCS file.") from None


def _attribute(file: _Json, key: str) -> int | None:
    rows = [row for row in file["attributes"] if row["attr_id"].text.lower() == key]
    return rows[0]["calc"]["value"].number if rows else file[key.upper()].number


def _read_ht(file: _Json) -> int:
    if (ht := _attribute(file, "ht")) is not None:
        return ht
    if file["profile"] or file["attributes"]:
        raise TurnpostError(
            "This GCS file stores no HT. Open it in a current GCS and save it again."
        )
    raise TurnpostError(
        "This JSON is not a GCS character. Choose a .gcs file, and not a template or a library."
    )


def _read_defences(file: _Json, draft: SheetDraft) -> None:
    dodge = next(iter(file["calc"]["dodge"]), file["calc"]["dodge"]).number
    if dodge is None:
        draft.note(f"the file stores no Dodge, so they never dodge. {_SAVE_AGAIN}")
    else:
        draft.put("dodge", dodge)
    body = file["settings"]["body_type"] or file["settings"]["hit_locations"]
    torso = next((part for part in body["locations"] if part["id"].text == "torso"), _Json())
    stored = torso["calc"]["dr"]
    if dr := stored["all"].number or stored.number:
        draft.put("dr", dr)
        draft.note(f"took the torso's DR {dr} for the whole body.")
    elif stored.value is None:
        draft.note("the file stores no DR for the torso; assumed 0.")


def _read_skills(file: _Json, draft: SheetDraft) -> None:
    """Spells count too, because magic is a skill roll here (MR9)."""
    without_level = []
    for row in (*file["skills"].rows(), *file["spells"].rows()):
        name = row.text_of("name")
        kinds = map(row.text_of, ("specialization", "optional_specialization"))
        speciality = ", ".join(filter(None, kinds))
        if not name or row["children"] or row["type"].text.endswith("container"):
            continue
        name = f"{name} ({speciality})" if speciality else name
        if level := _level(row):
            draft.put(name, level, under="skills")
        else:
            without_level.append(quoted(name))
            draft.keep("Other skills", name)
        if notes := _notes(row):
            draft.keep("Notes on skills", f"{name}: {notes}")
    if without_level:
        draft.note(f"only the profile has the skills with no level: {listed(without_level)}.")


def _level(row: _Json) -> int | None:
    level = row["calc"]["level"].number
    return level if level and level > 0 else None


def _read_weapons(file: _Json, draft: SheetDraft) -> None:
    without_level = []
    for name, weapon in _attacks(file):
        level, stored = _level(weapon), weapon["calc"]["damage"].text
        dice = DICE.match(stored) or FLAT_DAMAGE.match(stored)
        if level and dice:
            entry = {"name": name, "skill": level, "damage": to_notation(dice[0])}
            add_weapon(entry, _range(weapon, file), draft)
            draft.keep(name, stored[dice.end() :], under="Weapons")
            continue
        draft.keep("Other attacks", f"{name} {stored}")
        if level:
            draft.note(f"{quoted(name)}, whose damage, {quoted(stored)}, is no dice, is no weapon.")
        else:
            without_level.append(quoted(name))
    if without_level:
        draft.note(f"only the profile has the weapons with no level: {listed(without_level)}.")


def _range(weapon: _Json, file: _Json) -> int | None:
    """Under `calc`, a range such as `x10/x15` has been multiplied by ST already."""
    reach, distance = (weapon["calc"][key].text or weapon[key].text for key in ("reach", "range"))
    return read_range(f"reach {reach}; range {distance}", _attribute(file, "st"))


def _attacks(file: _Json) -> Iterator[tuple[str, _Json]]:
    """Each way to attack, with a name. What is in hand comes first, to be the default."""
    carried = sorted(file["equipment"].rows(), key=lambda row: not row["equipped"])
    lists = ("traits", "advantages", "skills", "spells")
    for row in (*carried, *(row for key in lists for row in file[key].rows())):
        owner = row.text_of("description") or row.text_of("name") or "weapon"
        for place, weapon in enumerate(way for way in row["weapons"] if not way["hide"]):
            usage = weapon["usage"].text
            if usage and owner == "Natural Attacks":
                yield usage, weapon
            else:
                yield f"{owner} ({usage})" if usage and place else owner, weapon


def _read_profile(file: _Json, draft: SheetDraft) -> None:
    for key in _ABOUT:
        draft.keep(_label(key), _shown(file["profile"][key]))
    draft.keep("Points", _shown(file["total_points"]))
    attributes = {row["attr_id"].text: row["calc"]["value"] for row in file["attributes"]}
    for key, value in (attributes or {key: file[key] for key in ("ST", "DX", "IQ")}).items():
        if key.lower() != "ht":
            draft.keep(_label(key), _shown(value), under="Attributes")
    for key in ("thrust", "swing", "basic_lift"):
        draft.keep(_label(key), file["calc"][key].text, under="Attributes")
    for row in (*file["traits"].rows(), *file["advantages"].rows()):
        draft.keep("Traits", _described(f"{row.text_of('name')} {_shown(row['levels'])}", row))
    for row in file["notes"].rows():
        draft.keep("Notes", row["markdown"].text or row["text"].text)


def _read_equipment(file: _Json, draft: SheetDraft) -> None:
    """What is carried is gear. What is left at home is only listed."""
    for row in file["equipment"].rows():
        name, count = row.text_of("description"), row["quantity"].number
        draft.carry(name, 1 if count is None else count)
        draft.keep(name, _notes(row), under="Equipment")
    for row in file["other_equipment"].rows():
        name = f"{_shown(row['quantity'])} {row.text_of('description')}"
        draft.keep("Other equipment", _described(name, row))


def _label(key: str) -> str:
    """`basic_speed` gives `Basic speed`, and `st` gives `ST`."""
    return key.upper() if len(key) == 2 else key.replace("_", " ").capitalize()


def _shown(value: _Json) -> str:
    return value.text if value.number is None else str(value.value)


def _notes(row: _Json) -> str:
    """A row's own notes, and the names of the modifiers that are switched on."""
    modifiers = (one.text_of("name") for one in row["modifiers"].rows() if not one["children"])
    return "; ".join(filter(None, (row.text_of("local_notes"), row.text_of("notes"), *modifiers)))


def _described(name: str, row: _Json) -> str:
    return f"{name} ({notes})" if (notes := _notes(row)) else name
