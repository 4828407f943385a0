"""Takes values out of a parsed file, so that any error can name the line that caused it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.validation import Invalid, KeyPath, describe_unknown
from turnpost.errors import TurnpostError, quoted
from turnpost.files.nodes import FileError, ListNode, MapNode, Node, ScalarNode, with_location


@dataclass(frozen=True, slots=True)
class Entry:
    """A node, with its place in the file."""

    node: Node
    file: str
    line: int
    key: str = ""
    part: str = ""
    """What it belongs to, such as "step 2, Wren"."""

    @property
    def is_empty(self) -> bool:
        return isinstance(self.node, ScalarNode) and self.node.value is None

    def within(self, part: str) -> "Entry":
        """The same entry, said to belong to one more part, such as a step or a fighter."""
        return replace(self, part=f"{self.part}, {part}" if self.part else part)

    def mapping(self, example: str, known: Collection[str] | None = None) -> dict[str, "Entry"]:
        """Its values by key. With `known`, any other key is an error."""
        node = self.node
        if not isinstance(node, MapNode):
            if self.is_empty:
                return {}
            raise self.should_be(f"keys with values, such as {example}")
        entries = {
            key: Entry(value, self.file, node.key_lines[key], key, self.part)
            for key, value in node.values.items()
        }
        for key, entry in entries.items():
            if known is not None and key not in known:
                raise entry.error(describe_unknown("key", key, known))
        return entries

    def items(self, of: str) -> list["Entry"]:
        """The entries of a list. `of` says what they should be, for the error."""
        if isinstance(self.node, ListNode):
            return [Entry(item, self.file, item.line, "", self.part) for item in self.node.items]
        if self.is_empty:
            return []
        raise self.should_be(f"a list of {of}, each starting with a dash")

    def text(self, limit: int) -> str:
        """What was typed, even if YAML would take it for a number."""
        if not isinstance(self.node, ScalarNode):
            raise self.should_be("text; if it has a colon or starts with [ or {, put it in quotes")
        if len(self.node.text) > limit:
            raise self.error(f"{self._subject} is too long: the limit is {limit:,} characters.")
        return self.node.text

    def flag(self) -> bool:
        value = self.node.value if isinstance(self.node, ScalarNode) else None
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and value.lower() in ("yes", "no", "true", "false"):
            return value.lower() in ("yes", "true")
        raise self.should_be("true or false")

    def message(self, message: str) -> str:
        return with_location(message, self.file, self.line, self.part)

    def error(self, problem: str) -> FileError:
        return FileError(problem, self.file, self.line, self.part)

    def should_be(self, what: str) -> FileError:
        typed = self.node.text if isinstance(self.node, ScalarNode) else ""
        given = f", not {quoted(typed)}" if typed else ""
        return self.error(f"{self._subject} should be {what}{given}.")

    @contextmanager
    def locate_errors(self) -> Iterator[None]:
        """Adds this place to any error raised inside, or a closer one if the error has a path."""
        try:
            yield
        except FileError:
            raise
        except TurnpostError as error:
            line = self._line_at(error.path if isinstance(error, Invalid) else ())
            raise FileError(str(error), self.file, line, self.part) from None

    @property
    def _subject(self) -> str:
        return quoted(self.key) if self.key else "This"

    def _line_at(self, path: KeyPath) -> int:
        # A path may hold parts that the file does not: a missing key, or a shorthand's field.
        node, line = self.node, self.line
        for part in path:
            if isinstance(node, MapNode) and isinstance(part, str) and part in node.values:
                line = node.key_lines[part]
                node = node.values[part]
            elif isinstance(node, ListNode) and isinstance(part, int) and part < len(node.items):
                node = node.items[part]
                line = node.line
        return line


def root_entry(node: Node, file: str) -> Entry:
    return Entry(node, file, node.line)


def model_input(node: Node, annotation: Any, rules: AnyRuleset) -> Any:
    """A node as data for a pydantic model or field.

    A text field keeps what was typed: `007` is the name `007`, and for a number it is 7.
    """
    types = _possible_types(annotation)
    match node:
        case ScalarNode():
            return node.text if _is_meant_as_text(node, types) else node.value
        case ListNode():
            item = _item_type(types, Sequence, 0)
            return [model_input(value, item, rules) for value in node.items]
        case MapNode():
            return {
                key: model_input(value, _value_type(types, key, rules), rules)
                for key, value in node.values.items()
            }


def field_type(field: FieldInfo, rules: AnyRuleset) -> Any:
    """A field's type, or the game's own model where a step holds a sheet or house rules."""
    extra = field.json_schema_extra
    picks = extra.get("picks") if isinstance(extra, dict) else None
    if picks == "sheet":
        return rules.sheet
    return rules.house_rules if picks == "house_rules" else field.annotation


def _is_meant_as_text(scalar: ScalarNode, types: list[Any]) -> bool:
    if str not in types or not scalar.text:
        return False
    if scalar.value is None:
        return NoneType not in types
    return type(scalar.value) not in types and not (type(scalar.value) is int and float in types)


def _possible_types(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _possible_types(arguments[0])
    if origin is Literal:
        return [type(value) for value in arguments]
    if origin in (Union, UnionType):
        return [kind for argument in arguments for kind in _possible_types(argument)]
    return [annotation]


def _value_type(types: list[Any], key: str, rules: AnyRuleset) -> Any:
    for kind in types:
        if isinstance(kind, type) and issubclass(kind, BaseModel) and key in kind.model_fields:
            return field_type(kind.model_fields[key], rules)
    return _item_type(types, Mapping, 1)


def _item_type(types: list[Any], container: type, index: int) -> Any:
    """What the first `container` among the types holds: `list[Weapon]` gives `Weapon`."""
    for kind in types:
        origin = get_origin(kind)
        if isinstance(origin, type) and issubclass(origin, container) and get_args(kind)[index:]:
            return get_args(kind)[index]
    return Any
