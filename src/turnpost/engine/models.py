"""The base model and the field types for what people write.

Forms are drawn from these models, so give each field a title and a description worth reading.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
)

from turnpost.dice import parse_plain
from turnpost.errors import TurnpostError, quoted

NAME_LIMIT = 60
NUMBER_LIMIT = 1_000_000
PROSE_LIMIT = 20_000
ENTERED = "entered"
"""The context of validating what a person has entered, rather than what was saved."""


class Model(BaseModel):
    """The base of every model: immutable, and strict about unknown keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @staticmethod
    def refuse_duplicate_names(things: str, names: Iterable[str]) -> None:
        """For a validator. Names match in any letter case, so "Orc" and "orc" are duplicates."""
        seen = set()
        for name in names:
            if name.casefold() in seen:
                raise ValueError(f"two {things} are called {quoted(name)}. Give each its own name")
            seen.add(name.casefold())


def _refuse_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


def read_none(value: Any) -> Any:
    """A validator that reads the word "none", in any letter case, as None."""
    return None if isinstance(value, str) and value.strip().lower() == "none" else value


def _check_one_line(text: str) -> str:
    if any((ord(c) < 32 and not c.isspace()) or 127 <= ord(c) < 160 for c in text):
        raise ValueError("should have no control characters")
    return " ".join(text.split())


def _to_paragraphs(text: str) -> str:
    return "\n".join(map(_check_one_line, text.splitlines())).strip()


def _refuse_blank(text: str) -> str:
    if not text:
        raise ValueError("should not be blank")
    return text


def _check_dice(text: str, info: ValidationInfo) -> str:
    try:
        dice = parse_plain(text)
        if info.context == ENTERED:  # What is stored already must still open.
            dice.check_divisors()
    except TurnpostError as error:
        raise ValueError(str(error)) from None
    return dice.text


def picks(kind: str) -> Any:
    """Marks a field so that its form offers choices of this kind. See `Ruleset.choices`."""
    return Field(json_schema_extra={"picks": kind})


def asks(question: str, answers: Mapping[str | int | bool, str]) -> Any:
    """Marks a house rule that a new campaign asks about. `answers` has words for each value."""
    pairs: list[Any] = [[value, words] for value, words in answers.items()]
    return Field(json_schema_extra={"asks": question, "answers": pairs})


def marked(mark: Literal["only_at_start", "follows_house", "open_to_players"]) -> Any:
    """Tells forms and pages how to treat a field.

    only_at_start     a sheet's field that counts only as its fighter joins, and is then left out
    follows_house     a sheet's mapping whose entries, if as `blank_sheet` has them, are not saved
    open_to_players   a list or table among the house rules that players may look up
    """
    return Field(json_schema_extra={mark: True})


Number = Annotated[int, Field(ge=-NUMBER_LIMIT, le=NUMBER_LIMIT), BeforeValidator(_refuse_bool)]
Amount = Annotated[int, Field(ge=0, le=NUMBER_LIMIT), BeforeValidator(_refuse_bool)]
Positive = Annotated[int, Field(ge=1, le=NUMBER_LIMIT), BeforeValidator(_refuse_bool)]
OneLine = Annotated[str, Field(max_length=500), AfterValidator(_check_one_line)]
NonBlankLine = Annotated[OneLine, AfterValidator(_refuse_blank)]
Name = Annotated[
    str,
    Field(max_length=NAME_LIMIT),
    AfterValidator(_check_one_line),
    AfterValidator(_refuse_blank),
]
Paragraphs = Annotated[
    str, Field(max_length=5000), AfterValidator(_to_paragraphs), AfterValidator(_refuse_blank)
]
FighterName = Annotated[Name, picks("fighter")]
Pronouns = Literal["she", "he", "they", "it"]
DiceText = Annotated[str, AfterValidator(_check_dice)]
