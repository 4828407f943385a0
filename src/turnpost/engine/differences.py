"""What has changed between two versions of a sheet, in words, and merging two people's changes."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import eq
from typing import Any, Literal, NamedTuple, TypeAlias, get_origin

from pydantic import BaseModel

from turnpost.engine.events import end_sentence, format_number
from turnpost.engine.gear import gear_of
from turnpost.engine.move import Move
from turnpost.engine.move_words import describe_move
from turnpost.engine.profile import Privacy, entries_of, profile_of
from turnpost.engine.sheet import Sheet
from turnpost.errors import listed

LONGEST_VALUE = 120
MOST_LINES = 40

_Path: TypeAlias = tuple[str, ...]


class Difference(NamedTuple):
    """One line of a sheet's history, such as "HP: 31 → 310."."""

    text: str
    privacy: Privacy = Privacy.OPEN


def field_title(model: type[BaseModel], key: str) -> str:
    """What a field is called on a form: "hp" gives "HP", and "death_save" gives "Death save"."""
    field = model.model_fields.get(key)
    return (field and field.title) or key.replace("_", " ").capitalize()


def keys_marked(model: type[BaseModel], mark: str) -> list[str]:
    """The keys of the fields that have this mark, such as `marked("only_at_start")`'s."""
    extras = ((key, field.json_schema_extra) for key, field in model.model_fields.items())
    return [key for key, extra in extras if isinstance(extra, dict) and extra.get(mark)]


def sheet_differences(
    old: Sheet | None, new: Sheet, most: int | None = MOST_LINES
) -> list[Difference]:
    """Each value that differs, with what it was. A list of more than `most` is cut short."""
    if old == new:
        return []
    before, after = dict(_sheet_values(old) if old else ()), dict(_sheet_values(new))
    found: dict[Privacy, list[str]] = {privacy: [] for privacy in Privacy}
    for privacy, path in after | before:
        was, now = before.get((privacy, path)), after.get((privacy, path))
        if was != now:
            found[privacy].append(describe_change(", ".join(path), was, now))
    # Each kind is cut by itself, so that the count tells nothing of a more secret kind.
    for lines in found.values():
        if most and len(lines) > most:
            lines[most:] = [f"And {len(lines) - most:,} more."]
    return [Difference(line, privacy) for privacy, lines in found.items() for line in lines]


def changed_values(old: BaseModel, new: BaseModel) -> list[str]:
    """Each value that differs between two sets of house rules: what goes, changes, and comes."""
    before, after = dict(_values((), old)), dict(_values((), new))
    gone, added = _only_in(before, after), _only_in(after, before)
    changed = (
        describe_change(", ".join(path), was, after[path])
        for path, was in before.items()
        if after.get(path, was) != was
    )
    return [
        *(f"{title} removed: {listed(names)}." for title, names in gone.items()),
        *changed,
        *(f"{title} added: {listed(names)}." for title, names in added.items()),
    ]


def _only_in(one: Mapping[_Path, str], other: Mapping[_Path, str]) -> dict[str, list[str]]:
    """Under each field's title, the names that the other lacks, or else the field's own value."""
    found: dict[str, list[str]] = {}
    for (title, *within), text in one.items():
        if (title, *within) not in other:
            found.setdefault(title, []).append(" ".join(within) or text)
    return found


def describe_change(what: str, was: str | None, now: str | None) -> str:
    """("HP", "31", "310") gives "HP: 31 → 310.". Long text is quoted from where it differs."""
    was, now = was or "none", now or "none"
    is_long = max(len(was), len(now)) > LONGEST_VALUE
    alike = sum(1 for _ in takewhile(bool, map(eq, was, now)))
    start = max(0, alike - LONGEST_VALUE // 4) if is_long else 0

    def excerpt(text: str) -> str:
        part = " ".join(text[start : start + LONGEST_VALUE].split())
        return "…" * bool(start) + part + "…" * (len(text) > start + LONGEST_VALUE)

    return end_sentence(f"{what}: {excerpt(was)} → {excerpt(now)}")


def _sheet_values(sheet: Sheet) -> Iterator[tuple[tuple[Privacy, _Path], str]]:
    kind = type(sheet)
    apart = [
        *keys_marked(kind, "only_at_start"),
        *filter(sheet.uses_common_field, ("profile", "gear")),
    ]
    for key in kind.model_fields:
        if key not in apart:
            for path, text in _values((field_title(kind, key),), getattr(sheet, key)):
                yield (Privacy.OPEN, path), text
    for item in gear_of(sheet):
        yield (Privacy.OPEN, ("Gear", item.name)), str(item.count)
    for entry in entries_of(profile_of(sheet)):
        path = (entry.section, entry.label) if entry.section else (entry.label,)
        yield (entry.privacy, path), str(entry.value)


def _values(path: _Path, value: Any) -> Iterator[tuple[_Path, str]]:
    """Everything within a value, under the titles that lead to it. A named thing is one line."""
    if isinstance(value, BaseModel):
        for key in type(value).model_fields:
            yield from _values((*path, field_title(type(value), key)), getattr(value, key))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _values((*path, str(key)), item)
    elif isinstance(value, list | tuple) and all(hasattr(item, "name") for item in value):
        for item in value:
            yield (*path, item.name), as_words(item) or "yes"
    elif value is not None:
        yield path, as_words(value)


def as_words(value: Any) -> str:
    """Any value of a sheet as text. Armor gives "AR 10, SDC 50, cloth", without its name."""
    if isinstance(value, Move):
        return describe_move(value)
    if isinstance(value, BaseModel):
        parts = []
        for key in value.model_dump(exclude_defaults=True, exclude={"name"}):
            title, item = field_title(type(value), key), getattr(value, key)
            title = title if title.isupper() else title.lower()
            words = as_words(item)
            if get_origin(type(value).model_fields[key].annotation) is Literal:
                words = words.replace("_", " ")
            parts.append(title if item is True else words if key == "kind" else f"{title} {words}")
        return ", ".join(parts)
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {as_words(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return "; ".join(map(as_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return format_number(value) if isinstance(value, int) else str(value)


class Merged(NamedTuple):
    value: Any
    clashes: dict[_Path, str]
    """What both have changed, with the other's value in words. There, `value` has one's own."""


def merge_edits(base: Any, mine: Any, theirs: Any, path: _Path = ()) -> Merged:
    """Joins two edits of the same JSON data. None stands for a value that is not there.

    With a base of {"hp": 1}, {"hp": 2} and {"hp": 1, "sdc": 5} give {"hp": 2, "sdc": 5}.
    """
    if theirs in (base, mine):
        return Merged(mine, {})
    if mine == base:
        return Merged(theirs, {})
    versions = (base, mine, theirs)
    is_list = all(isinstance(version, list | None) for version in versions)
    if is_list:
        base, mine, theirs = ({_name_of(item): item for item in v or ()} for v in versions)
    elif mine and theirs and all(isinstance(version, dict | None) for version in versions):
        base = base or {}
    else:
        return Merged(mine, {path: "nothing" if theirs is None else as_words(theirs)})
    merged = {}
    clashes: dict[_Path, str] = {}
    for key in mine | theirs:
        part = merge_edits(base.get(key), mine.get(key), theirs.get(key), (*path, key))
        clashes |= part.clashes
        if part.value is not None:
            merged[key] = part.value
    return Merged(list(merged.values()) if is_list else merged, clashes)


def _name_of(item: Any) -> str:
    return str(item.get("name", item) if isinstance(item, dict) else item)
