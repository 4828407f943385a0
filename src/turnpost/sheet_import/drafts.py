"""Sheets while they are being put together, with the notes that tell the GM what to check."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from turnpost.engine.fight import FIGHTER_LIMIT
from turnpost.engine.models import NAME_LIMIT
from turnpost.engine.sheet import GEAR_LIMIT, Imported
from turnpost.errors import TurnpostError, quoted
from turnpost.sheet_import.keeping import NOTES, KeptText, is_money
from turnpost.sheet_import.labels import LabelledValue
from turnpost.sheet_import.phrases import SheetText, pattern, trim

UNNAMED = "Unnamed"
_ASIDE = pattern(
    r" ?[(\[][^()\[\]]{0,30}\d[^()\[\]]{0,30}[a-z][)\]]| ?\[\d| \(?x\d+\)?$| \((?:each|n?pc)\)"
    r"|(?:,| -) \d+[ -](?:points?|pts)\b|(?:'s)? (?:character sheet|sheet|stats|stat block|has)$"
    r"| \((?:-\d+|\d{2,4}|0)\)$|(?-i: (?:[a-z]{1,12}s) (?:an?|the) [a-z])"
)
_PLAYED_BY = pattern(r"(?<=\S)(?:,| -)? \(?(?:pc, )?played by ([^()]{1,60})\)?$")
_POINT_TOTAL = pattern(r"(-?\d{1,4})(?:[ -](?:points?|pts))?")
_NICKNAME = re.compile(r"""(?<!\S)["']([^"']{1,30})["'](?!\S)""")
_PRONOUNS = pattern(r"(she|he|they|it)(?: ?/ ?(?:hers?|him|his|them|theirs?|its?)){0,2}")
_PRONOUNS_IN_NAME = pattern(r",? \(?((?:she|he|they|it)/[a-z/]{2,12})\)?")
_EXPERIENCE = pattern(r"e?x\.?p\.?|experience points")
_LEVEL_AND_XP = pattern(r"(\d{1,3}) \(([\d,]{1,12}) e?xp\)")
_LONGEST_GEAR = 200
_COMMON_KEYS = ("name", "title", "alias", "pronouns", "hidden", "side", "player")
_NOT_A_PLAYER = {"npc", "gm", "dm", "thegm"}


class SheetDraft:
    """One fighter's sheet while it is read, with notes on what was assumed."""

    def __init__(self) -> None:
        self.sheet: dict[str, Any] = {}
        self._notes: list[str] = []
        self._kept = KeptText()
        self._gear: list[dict[str, Any]] = []
        self._aliases: list[LabelledValue] = []
        self._names: dict[str, UniqueNames] = {}
        self._spellings: dict[tuple[str, str], str] = {}

    def note(self, text: str) -> None:
        """Tells the GM of an assumption, or of something left out."""
        self._notes.append(text)

    def keep(self, label: str, text: object, *, under: str = "") -> None:
        """Keeps text in the profile, perhaps in the section `under`. A label may be used again."""
        words = " ".join(str(text).split()).strip(",;|/ ")
        if words.count(".") == 1 and re.search(r"[\d)\]]\.$", words):
            words = words[:-1]
        if any(char.isalnum() for char in words):
            self._kept.add(label, words, under)

    def skip(self, text: object) -> None:
        """Keeps a field or a text that the rules do not use, under its own label if any."""
        if isinstance(text, LabelledValue) and text.label:
            self.keep(text.label, text.value)
            return
        if isinstance(text, LabelledValue) and text.heading:
            self.keep(text.heading, text.value)
            return
        own, words = SheetText(str(text).lstrip(",; \t")).split_label()
        if own and not words:
            self._kept.add(own, "")
        elif own or trim(words).lower() not in ("and", "has"):
            self.keep(own or NOTES, words)

    def carry(self, text: str, count: int | None = None) -> str:
        """Adds to the gear, and returns the entry's name: `12 shells` is twelve of `shells`.

        Money goes to the profile, where it can be awarded.
        """
        name = trim(re.sub(r"^\s*and ", "", text))
        if is_money(name):
            self.keep("Money", name)
        elif len(name) > _LONGEST_GEAR or len(self._gear) >= GEAR_LIMIT:
            self.keep("Other gear", name if count is None else f"{count} {name}")
        elif not SheetText(name).is_blank:
            name, count = SheetText(name).split_count() if count is None else (name, count)
            self._gear.append({"name": name, "count": 1 if count is None else count})
        return name

    def put(self, key: str, value: object, *, under: str = "") -> None:
        """Sets a value, or one entry of a table such as the skills. The first one given stands."""
        values = self.sheet.setdefault(under, {}) if under else self.sheet
        key = self._spellings.setdefault((under, key.casefold()), key)
        if values.setdefault(key, value) != value:
            self.note(f"{key} is given as {values[key]} and again as {value}; took the first.")
            self.keep(key, value, under="Also given")

    def put_number(self, key: str, field: LabelledValue, *, under: str = "") -> str:
        """Sets a value from the number that a field starts with, and returns the text after it."""
        found = field.split_number()
        if not found:
            if not field.is_blank:
                self.note(
                    f"{quoted(field)} is only in the profile, because it is not a whole number."
                )
                self.skip(field)
            return ""
        if "(" in field.label and key not in self.sheet:
            self.note(f"took {key} from {quoted(field)}.")
            self.skip(field)
        if re.match(r"[1-9]\d{0,2}\.000(?!\d)", field.value):
            self.note(f"took {quoted(field)} to be {found[0]}. Write thousands with no point.")
        self.put(key, found[0], under=under)
        return found[1]

    def add(self, key: str, item: dict[str, Any]) -> None:
        """Adds to a list of named things, such as the weapons. A repeated name gets a number."""
        if len(item["name"]) > NAME_LIMIT:
            self.keep("Full names", item["name"])
        item["name"] = self._names.setdefault(key, UniqueNames()).unique(item["name"])
        self.sheet.setdefault(key, []).append(item)

    def read_common(self, field: LabelledValue) -> None:
        """Reads what every sheet has, such as a name, and keeps any other field."""
        value = " ".join(field.value.split()).rstrip(",;")
        if field.key not in _COMMON_KEYS:
            self._keep_field(field)
            return
        if field.is_blank or (field.key == "hidden" and value.lower() in ("false", "n", "0")):
            return
        if field.key in ("name", "title"):
            self._read_name(trim(value) if field.key == "title" else value)
        elif field.key == "alias":
            self._aliases.append(field)
        elif field.key == "pronouns":
            self._read_pronouns(value)
        elif field.key == "hidden" and value.lower() in ("yes", "y", "true", "x", "1", "hidden"):
            self.put("hidden", True)
        elif field.key not in ("side", "player"):
            self.skip(field)
        elif field.key == "side" or re.sub(r"\W", "", value).lower() not in _NOT_A_PLAYER:
            self.put(field.key, value)

    def refusal(self, problem: str) -> TurnpostError:
        """The error for a sheet that cannot play. `has no HP.` gives `"Wren" has no HP.`"""
        self._use_alias()
        who = quoted(self.sheet["name"]) if "name" in self.sheet else "The sheet"
        return TurnpostError(f"{who} {problem}")

    def finish(self) -> Imported:
        self._use_alias()
        notes = list(dict.fromkeys(self._notes))
        if profile := self._kept.as_profile():
            self.sheet.setdefault("profile", profile)
        if self._gear:
            gear = [item["name"] if item["count"] == 1 else item for item in self._gear]
            self.sheet.setdefault("gear", gear)
        name = self.sheet.get("name", UNNAMED)
        return Imported([self.sheet], [f"{name}: {note}" for note in notes])

    def _keep_field(self, field: LabelledValue) -> None:
        """Experience gets one label on every sheet, so that one award reaches the whole party."""
        if _EXPERIENCE.fullmatch(field.label):
            self.keep("Experience", field.value)
        elif field.label.lower() == "level" and (both := _LEVEL_AND_XP.fullmatch(field.value)):
            self.keep(field.label, both[1])
            self.keep("Experience", both[2])
        else:
            self.skip(field)

    def _read_name(self, text: str) -> None:
        """A name ends where an aside with a number begins, as in `Thug (25 points)`."""
        if played := _PLAYED_BY.search(text):
            self.put("player", played[1])
            text = text[: played.start()]
        if pronouns := _PRONOUNS_IN_NAME.search(text):
            self._read_pronouns(pronouns[1])
            text = text[: pronouns.start()] + text[pronouns.end() :]
        aside = _ASIDE.search(text)
        if aside and aside.start():
            words = text[aside.start() :].strip(" ,-")
            if points := _POINT_TOTAL.fullmatch(words.strip("()[]")):
                self.keep("Points", points[1])
            elif words != "has":
                self.keep(NOTES, text)
            text = text[: aside.start()]
        if (nickname := _NICKNAME.search(text)) and nickname[0] != text:
            self.put("nickname", nickname[1])
        if len(text) > NAME_LIMIT:
            self.keep("Full name", text)
        self.put("name", text)

    def _read_pronouns(self, text: str) -> None:
        """The story has one set for each fighter, so `she/they` is also kept as it is written."""
        if first := re.match(r"(?i)(?:she|he|they|it)\b", text):
            self.put("pronouns", first[0].lower())
        if not _PRONOUNS.fullmatch(text):
            self.keep("Pronouns", text)

    def _use_alias(self) -> None:
        """An alias serves as the name if the sheet has no other, and else as the nickname."""
        for alias in self._aliases:
            words = trim(alias.value).strip('"')
            is_formal = re.match(r"(?i)real|true|full", alias.label)
            if "name" not in self.sheet:
                self._read_name(words)
            elif is_formal or "nickname" in self.sheet or re.search(r"[,;(]|.{31}", words):
                self.skip(alias)
            else:
                self.put("nickname", words)
        self._aliases = []


class UniqueNames:
    """Hands out names that are short enough and that differ in more than letter case."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def unique(self, wanted: str) -> str:
        """`Guard` the first time, and `Guard 2` the next."""
        printable = re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", wanted)
        first = name = " ".join(printable.split())[:NAME_LIMIT].strip() or UNNAMED
        while self._uses[name.casefold()]:
            self._uses[first.casefold()] += 1
            number = f" {self._uses[first.casefold()]}"
            name = first[: NAME_LIMIT - len(number)].strip() + number
        self._uses[name.casefold()] += 1
        return name


def import_each(readings: Sequence[Callable[[], Imported]]) -> Imported:
    """Imports several characters. One that is refused gets a note, unless all of them are."""
    together, refusals = Imported(), []
    for reading in readings:
        try:
            one = reading()
        except TurnpostError as refusal:
            refusals.append(refusal)
            together.notes.append(f"Not imported: {refusal}")
        else:
            together.sheets += one.sheets
            together.notes += one.notes
        if max(len(together.sheets), len(refusals)) > FIGHTER_LIMIT:
            raise TurnpostError(
                f"There are more than {FIGHTER_LIMIT} fighters here. Import them in parts."
            )
    if refusals and not together.sheets:
        raise refusals[0]
    return together
