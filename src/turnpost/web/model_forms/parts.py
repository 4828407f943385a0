"""The parts of a SchemaForm: inputs, groups and lists. Each reads its value from a POST."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from django import forms

from turnpost.engine.renames import Renames
from turnpost.engine.validation import Invalid, KeyPath
from turnpost.errors import TurnpostError, quoted
from turnpost.table.cleaning import storable

WAS = "(was)"
"""The key under which a row keeps `ListItem.was` while the form is drawn again."""


@dataclass
class SubmittedData:
    """A POST while it is being read into data for the model."""

    data: Any
    is_lenient: bool = False
    """Text that cannot be read is kept as it is, to be shown again."""
    names: dict[KeyPath, str] = field(default_factory=dict)
    """Which field each value came from."""
    renames: Renames = field(default_factory=dict)
    """Things that this POST renames. A field that picks one of them follows it."""


@dataclass
class InputPart:
    """One field. A value of None means that it was left blank, and the model's default holds."""

    kind = "input"
    name: str
    parse: Callable[[str], Any] = str
    is_flag: bool = False
    is_several: bool = False
    suggestions: tuple[str, ...] = ()
    is_wide: bool = False
    is_folded: bool = False
    """For a box that is the long way to do what has a page of its own."""
    can_be_emptied: bool = False
    """For a list whose default has entries: blank then means empty, and not the default."""
    preselected: str = ""
    """What a menu sends if nobody touches it."""
    picks: str = ""
    bound: forms.BoundField | None = None

    def bind(self, form: forms.Form) -> None:
        self.bound = form[self.name]

    def is_blank(self, data: Any) -> bool:
        return self.is_flag or data.get(self.name, "").strip() in ("", self.preselected)

    def unfold_to(self, name: str) -> bool:
        """Opens only the rows that hold the field of this name, and says whether this holds it."""
        return name == self.name

    def read(self, submitted: SubmittedData, path: KeyPath) -> Any:
        submitted.names[path] = self.name
        if self.is_flag:
            return self.name in submitted.data
        if self.is_several:
            return submitted.data.getlist(self.name) or None
        text = storable(submitted.data.get(self.name, "")).strip()
        for key in (self.picks, f"{self.picks}s"):
            text = submitted.renames.get(key, {}).get(text, text)
        try:
            return self.parse(text) if text or self.can_be_emptied else None
        except TurnpostError as error:
            if submitted.is_lenient:
                return text
            raise Invalid(str(error), path) from None


@dataclass
class GroupPart:
    """A model's fields. If `are_alternatives`, the last one filled in is the whole value."""

    kind = "group"
    title: str
    help: str
    parts: Mapping[str, "FormPart"]
    are_alternatives: bool = False
    is_optional: bool = False
    is_folded: bool = False

    def bind(self, form: forms.Form) -> None:
        for part in self.parts.values():
            part.bind(form)

    def is_blank(self, data: Any) -> bool:
        return all(part.is_blank(data) for part in self.parts.values())

    def unfold_to(self, name: str) -> bool:
        return sum(part.unfold_to(name) for part in self.parts.values()) > 0

    def read(self, submitted: SubmittedData, path: KeyPath) -> Any:
        if self.is_optional and self.is_blank(submitted.data):
            return None
        if self.are_alternatives:
            values = (part.read(submitted, path) for part in reversed([*self.parts.values()]))
            return next((value for value in values if value is not None), None)
        found = {key: part.read(submitted, (*path, key)) for key, part in self.parts.items()}
        return {key: value for key, value in found.items() if value is not None}


@dataclass
class ListItem:
    name: str
    summary: str
    """Empty for the spare row."""
    group: GroupPart
    is_open: bool
    is_removed: bool
    was: str
    """The row's name when the form was opened, by which a rename is told from a new row."""


@dataclass
class ListPart:
    """A list of models, with a spare row at its end."""

    kind = "rows"
    title: str
    help: str
    rows: list[ListItem]

    def bind(self, form: forms.Form) -> None:
        for row in self.rows:
            row.group.bind(form)

    def is_blank(self, data: Any) -> bool:
        return all(row.group.is_blank(data) for row in self.rows)

    def unfold_to(self, name: str) -> bool:
        for row in self.rows:
            row.is_open = row.group.unfold_to(name)
        return any(row.is_open for row in self.rows)

    def read(self, submitted: SubmittedData, path: KeyPath) -> Any:
        kept = [r for r in self.rows if not (r.is_removed or r.group.is_blank(submitted.data))]
        return [
            row.group.read(submitted, (*path, index))
            | ({WAS: row.was} if submitted.is_lenient else {})
            for index, row in enumerate(kept)
        ]

    def renames(self, data: Any) -> dict[str, str]:
        kept = (row for row in self.rows if row.was and not row.is_removed)
        typed = ((row.was, " ".join(data.get(f"{row.name}.name", "").split())) for row in kept)
        return {was: now for was, now in typed if now not in ("", was)}


FormPart: TypeAlias = InputPart | GroupPart | ListPart

_ENDS_IN_A_NUMBER = re.compile(r"(.*[^\s=])[ =]([-+]?[0-9]{1,9})%?")


def parse_lines(text: str) -> list[str]:
    r"""One item a line: "rope\n\n a  lamp" gives ["rope", "a lamp"]."""
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def parse_pairs(text: str) -> dict[str, str]:
    """One pair a line: "Paramedic: 55" or "Paramedic 55%" gives {"Paramedic": "55"}."""
    found: dict[str, str] = {}
    for line in parse_lines(text):
        key, colon, value = line.rpartition(":")
        if not colon:
            if not (match := _ENDS_IN_A_NUMBER.fullmatch(line[:200])):
                raise Invalid(f"{quoted(line)} needs a name, a colon and a value.")
            key, value = match.groups()
        if key.strip() in found:
            raise Invalid(f"{quoted(key.strip())} is here twice.")
        found[key.strip()] = re.sub(r"(?<=[0-9])%$", "", value.strip())  # but d% stays
    return found
