"""Keeps what the rules do not use: text goes to a sheet's profile, and things go to its gear."""

import re
from typing import Any

from turnpost.engine.profile import LABEL_LIMIT, Privacy
from turnpost.sheet_import.phrases import pattern

NOTES = "Notes"
"""The label for text that came with none."""
# Further labels go under `NOTES`, which leaves a profile room for what is added in play.
_MOST_LABELS = 300
_FOR_THE_GM = pattern(r"(?:for (?:the )?)?[gd]m(?:'?s)? (?:only|notes?|secrets?|eyes only)")
_PRIVATE = pattern(r"secrets?(?: identity| goals?| notes?)?|private(?: notes?| info\w{0,7})?")


class KeptProfile(dict[str, Any]):
    """A profile that importing made, as against a field that a game itself calls `profile`."""


class KeptText:
    """Lines of text under their labels, in the order in which they came."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, str], list[str]] = {}

    def add(self, label: str, text: str, section: str = "") -> None:
        label = _with_privacy(" ".join(label.split())) or NOTES
        is_full = len(self._lines) >= _MOST_LABELS and (section, label) not in self._lines
        if len(label) > LABEL_LIMIT or (is_full and not Privacy.of(label)):
            section, label, text = "", NOTES, f"{label}: {text}"
        lines = self._lines.setdefault((section, label), [])
        if text and text not in lines[-1:]:
            lines.append(text)

    def as_profile(self) -> KeptProfile:
        """A label with nothing under it is itself a note."""
        for (section, label), lines in list(self._lines.items()):
            if not lines and label != NOTES:
                self.add(NOTES, label, section)
        sections = {section for (section, _), lines in self._lines.items() if lines}
        profile = KeptProfile()
        for (section, label), lines in self._lines.items():
            if label in sections and not section:
                section, label = label, "Other"
            if text := "\n".join(lines):
                value = int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text
                (profile.setdefault(section, {}) if section else profile)[label] = value
        return profile


def _with_privacy(label: str) -> str:
    """What its writer meant for few readers stays so: `GM notes` gives `GM notes (GM only)`."""
    if _FOR_THE_GM.fullmatch(label):
        return f"{label} (GM only)"
    return f"{label} (private)" if _PRIVATE.fullmatch(label) else label


def is_secret(label: str) -> bool:
    return bool(Privacy.of(_with_privacy(label)))


_MONEY = pattern(
    r"(?:[$€£¥] ?\d[\d,.]{0,14}|\d[\d,.]{0,14} ?(?:dollars|credits|[gsc]p|gold))(?: (?:in )?cash)?"
)


def is_money(text: str) -> bool:
    return bool(_MONEY.fullmatch(text))
