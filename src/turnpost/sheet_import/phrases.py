"""Small tools for the text on a sheet: trimming it, splitting it, and reading its numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal

from turnpost.text.words import SPELT_NUMBERS

_PUNCTUATION = " \t,;:.-=/|&*"


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores letter case, as everything on a sheet does."""
    return re.compile(source, re.IGNORECASE)


def trim(text: str) -> str:
    """Drops extra spaces, and punctuation at the ends: `- Bo  staff (` gives `Bo staff`."""
    core = " ".join(text.split())
    calibre = re.match(r"[ ,;:-]{0,3}(\.\d)", core)  # `.38 revolver` keeps its point.
    core = core[calibre.start(1) :] if calibre else core.lstrip(_PUNCTUATION + ")]")
    return core.rstrip(_PUNCTUATION + "([")


# A pattern for a whole number that is not the start of dice, a fraction or a longer number.
_NUMBER = (
    r"(?:(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:[.,]0{1,2}|\.0{3,9})?(?!\d|\.\d|d\b|d\d| d\d|e\+)"
    rf"|(?a:{'|'.join(SPELT_NUMBERS)})(?![\w-]))"
)
_LEADING_NUMBER = pattern(rf"\s*[(\[]?(?P<sign>[+-]?)(?P<number>{_NUMBER})[)\]]?")
_OWN_LABEL = re.compile(r"([^\W\d](?:[^:,;\t()]|\([^:()]{1,20}\)){0,39}):(?!\S)(.*)", re.DOTALL)
_MEASURE = (
    r"(?:ft|feet|foot|yards?|yds?|m|meters?|metres?|[mc]m|in|inch(?:es)?|lbs?|pounds?|kg|oz|gauge|"
    r"ga|cal|calib(?:er|re)|magnum|special|acp|auto|gallon|lit(?:er|re)|volt|round|man|person|day)\b"
)
_COUNTS = (
    pattern(rf"(?P<count>\d{{1,5}}|\d{{1,3}},\d{{3}})(?: ?x)? (?!{_MEASURE})(?P<name>[^\W\d].*)"),
    pattern(r"(?P<name>.*\S) (?:\(?x ?|\((?=\d+\)))(?P<count>\d{1,5})\)?"),
)
_BODY_PART = re.compile(
    r"(?:(?!brass|steel|iron|metal|silver|tiger|bear|power)[\w-]+ )?"
    r"(?:claws?|talons?|bite|teeth|fangs?|beak|horns|antlers|tusks?|tail|hoof|hooves|stinger|"
    r"tentacles?|kick|punch|fists?|head ?butt)(?: (?:attack|strike|swipe|slap|lash))?(?: \(.*\))?",
    re.IGNORECASE,
)


class SheetText:
    """Text from a sheet. A reader takes out the parts that it knows, and keeps the `rest`."""

    NUMBER = _NUMBER

    def __init__(self, text: str) -> None:
        self.text = text

    @property
    def is_blank(self) -> bool:
        """Whether it is empty, or a way of writing that there is none, such as `n/a`."""
        return re.sub(r"[\W_]", "", self.text).lower() in {"", "none", "na", "nil", "no", "null"}

    @property
    def outside_brackets(self) -> str:
        """The text at the same length, with a NUL for each character inside brackets."""
        shown, depth = [], 0
        for char in self.text:
            if char in ")]":
                depth = max(0, depth - 1)
            shown.append("\0" if depth else char)
            if char in "([":
                depth += 1
        return "".join(shown)

    def split(self, separator: re.Pattern[str]) -> Iterator[str]:
        """Splits outside brackets: at commas, `Uzi (2d6, 9mm), knife` has two parts."""
        start = 0
        for found in separator.finditer(self.outside_brackets):
            if phrase := self.text[start : found.start()].strip():
                yield phrase
            start = found.end()
        if phrase := self.text[start:].strip():
            yield phrase

    def take(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        """Removes the first match from the text, and returns it."""
        if found := wanted.search(self.text):
            self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found

    def drop(self, filler: re.Pattern[str]) -> None:
        """Removes every match."""
        self.text = filler.sub(" ", self.text)

    @property
    def rest(self) -> str:
        """What is left, tidied: `( , rusty); old` gives `rusty, old`."""
        parts = (trim(part) for part in re.split(r"[()\[\];]|,(?!\d)", self.text))
        return ", ".join(part for part in parts if any(char.isalnum() for char in part))

    @property
    def number(self) -> int:
        """The value of text that matched `NUMBER`: `1,200`, `+12.0` or `twelve`."""
        if self.text.lower() in SPELT_NUMBERS:
            return SPELT_NUMBERS.index(self.text.lower())
        return int(re.sub(r"[.,]0{1,2}$|\.0+$|[, ]", "", self.text))

    @property
    def is_body_part(self) -> bool:
        """Whether a weapon's name is plainly that of a part of the body: `karate kick`, `claws`."""
        return bool(_BODY_PART.fullmatch(self.text))

    def split_label(self) -> tuple[str, str]:
        """`Motto: never again` gives `Motto` and `never again`. Other text has the label `""`."""
        found = _OWN_LABEL.fullmatch(self.text)
        return (found[1].strip(), found[2].strip()) if found else ("", self.text)

    def split_count(self) -> tuple[str, int | None]:
        """`12 shells`, `shells x12` and `shells (12)` give `shells` and 12; `50 ft rope`, None."""
        for form in _COUNTS:
            if found := form.fullmatch(self.text):
                return trim(found["name"]), int(found["count"].replace(",", ""))
        return self.text, None


def leading_number(text: str) -> tuple[int, str] | None:
    """Splits off the whole number that a text starts with: `12 (max)` gives `12, " (max)"`."""
    if re.fullmatch(r"\d{1,3}[ ']\d{3}", text):  # a thousand, as a French or Swiss sheet has it
        return int(text[:-4] + text[-3:]), ""
    if re.fullmatch(r"[+-]?\d(?:[.,]\d{1,15})?[eE]\+?0?\d", text):  # a spreadsheet's `2.0E+01`
        exact = Decimal(text.replace(",", "."))
        return (int(exact), "") if exact == int(exact) else None
    found = _LEADING_NUMBER.match(text)
    if not found:
        return None
    value, rest = SheetText(found["number"]).number, text[found.end() :]
    if re.match(r",\d{1,2}\s*$", rest):  # a decimal comma
        return None
    return -value if found["sign"] == "-" else value, rest
