"""The error that input can cause, and the phrases that such errors share."""

from collections.abc import Iterable

_MOST_OFFERED = 8


class TurnpostError(Exception):
    """The base of every error that input can cause. Its message is written for the user."""


class RulesetError(TurnpostError):
    """A ruleset is missing or broken, which is no fault of whoever reads this."""

    def __init__(self, message: str, fault: BaseException | None = None) -> None:
        super().__init__(message)
        self.fault = fault
        """What its code raised. That may hold secrets, so it is not for players."""


def listed(words: Iterable[str], conjunction: str = "and", *, most: int | None = None) -> str:
    """Joins words into a phrase: "Wren, Moss and Brakka". Past the `most`, it ends "another"."""
    words = list(words) or [""]
    *first, last = [*words[:most], "another"] if most and len(words) > most else words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def offered(names: Iterable[str]) -> str:
    """Joins the choices of a question, and cuts a long list short: "Wren, Moss or another"."""
    return listed(dict.fromkeys(names), "or", most=_MOST_OFFERED)


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 action", "2 actions"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: object, limit: int = 60) -> str:
    """Quotes a user's text for an error message, shortened and without control characters."""
    flat = "".join(c if c.isprintable() else " " for c in str(text)[: limit + 1])
    return f'"{flat[:limit]}…"' if len(flat) > limit else f'"{flat}"'
