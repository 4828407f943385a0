"""A Django form built from a pydantic model's JSON schema."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from itertools import count, takewhile
from typing import Any, TypeAlias

from django import forms
from pydantic import BaseModel

from turnpost.engine.belongings import adjustable_numbers
from turnpost.engine.fight import AnyFight
from turnpost.engine.gauges import gauges_of
from turnpost.engine.gear import gear_of
from turnpost.engine.validation import Invalid, KeyPath, validate
from turnpost.files.parsing import load_yaml
from turnpost.files.yaml_writer import dump_yaml
from turnpost.web.model_forms.boxes import BOXES
from turnpost.web.model_forms.parts import (
    WAS,
    FormPart,
    GroupPart,
    InputPart,
    ListItem,
    ListPart,
    SubmittedData,
    parse_lines,
    parse_pairs,
)

Picks: TypeAlias = Callable[[str], Sequence[str]]
"""Gives the names to offer for a field marked by `picks(kind)`, such as all the fighters."""
Schema: TypeAlias = Mapping[str, Any]

CLOSED_PICKS = ("fighter", "absent", "roll", "place")
"""These do not depend on another field, so a menu can hold all that is possible."""
_SCALARS = ("string", "integer", "number")


class SchemaForm(forms.Form):
    """Once valid, `value` is data for the model. forms/schema_fields.html shows it.

    A subclass may declare ordinary fields too, and they come first.
    """

    def __init__(
        self,
        model: type[BaseModel],
        data: Any = None,
        files: Any = None,
        *,
        value: Mapping[str, Any] | None = None,
        picks: Picks = lambda kind: (),
        leave_out: Collection[str] = (),
    ) -> None:
        if data is not None and "more" in data:
            # A button that asks for another row saves nothing, and keeps all that was typed.
            typed = _FieldBuilder(model, data, None, picks, leave_out).root
            value, data, files = typed.read(SubmittedData(data, is_lenient=True), ()), None, None
        super().__init__(data, files)
        self.model, self.plain_field_names = model, list(self.fields)
        builder = _FieldBuilder(model, data, value, picks, leave_out)
        self.root = builder.root
        self.fields.update(builder.fields)
        self.root.bind(self)
        self.value: dict[str, Any] = {}

    @property
    def plain_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.plain_field_names]

    def clean(self) -> dict[str, Any]:
        submitted = SubmittedData(self.data)
        try:
            self.value = self.read_value(submitted)
            validate(self.model, self.value)
        except Invalid as error:
            name = _field_at(error.path, submitted.names)
            self.add_error(name, f"{error}{self._name_rows(name or '')}")
            if name:
                self.root.unfold_to(name)
        return self.cleaned_data

    def read_value(self, submitted: SubmittedData) -> dict[str, Any]:
        """Data for the model. A subclass may fill in what its form does not ask for."""
        return self.root.read(submitted, ()) or {}

    def _name_rows(self, field: str) -> str:
        """Says which rows a field is in: "sheets.1.hp" gives " That is under Wren."."""
        rows = (field[: found.end()] for found in re.finditer(r"\.\d+(?=\.)", field))
        names = list(filter(None, (self.data.get(f"{row}.name", "")[:60] for row in rows)))
        return f" That is under {', '.join(names)}." if names else ""


def _field_at(path: KeyPath, names: Mapping[KeyPath, str]) -> str | None:
    return next((names[path[:n]] for n in range(len(path), 0, -1) if path[:n] in names), None)


@cache
def schema_of(model: type[BaseModel]) -> Schema:
    """Cached, because making a sheet's schema takes about as long as the rest of its page."""
    return model.model_json_schema()


def title_of(key: str, schema: Schema) -> str:
    """A field's label. Pydantic's default "Death Save" for death_save becomes "Death save"."""
    title, words = str(schema.get("title", "")), key.replace("_", " ")
    return words.capitalize() if title in ("", words.title()) else title


class _FieldBuilder:
    """Makes a model's fields. A list gets as many rows as `data` has, or else as `value` has."""

    def __init__(
        self,
        model: type[BaseModel],
        data: Any,
        value: Mapping[str, Any] | None,
        picks: Picks,
        leave_out: Collection[str],
    ) -> None:
        self._schema, self._data, self._picks = schema_of(model), data, picks
        self._leave_out = leave_out
        self.fields: dict[str, forms.Field] = {}
        self.root = self._group("", "", "", self._schema, value)

    def _part(self, name: str, key: str, schema: Schema, value: Any) -> FormPart:
        title, help = title_of(key, schema), " ".join(schema.get("description", "").split())
        options = [self._follow_ref(option) for option in schema.get("anyOf", [schema])]
        kinds = [option for option in options if option.get("type") != "null"]
        is_optional, only = len(kinds) < len(options), kinds[0]
        about = {**only, **schema, "title": title, "description": help}
        if "box" in about:
            return self._input(name, about, value, is_optional)
        if len(kinds) > 1 and not all(_is_text(kind) for kind in kinds):
            return self._alternatives(name, about, kinds, value)
        if "properties" in only:
            group = self._group(name, title, help, only, value)
            group.is_optional = is_optional
            group.is_folded = self._data is None and not any((value or {}).values())
            return group
        if "properties" in (item := self._follow_ref(only.get("items", {}))):
            return self._list(
                name, title, help, item, about.get("default") if value is None else value
            )
        return self._input(name, about, value, is_optional)

    def _group(self, name: str, title: str, help: str, schema: Schema, value: Any) -> GroupPart:
        # Every step has a `reason` field, and every sheet its boxes. They read best last.
        properties = sorted(
            schema["properties"].items(), key=lambda pair: pair[0] == "reason" or "box" in pair[1]
        )
        parts = {
            key: self._part(path, key, part, (value or {}).get(key))
            for key, part in properties
            if (path := f"{name}.{key}".lstrip(".")) not in self._leave_out
            and (part.get("picks") != "place" or self._picks("place"))
        }
        return GroupPart(title, help, parts)

    def _list(self, name: str, title: str, help: str, item: Schema, value: Any) -> ListPart:
        values, data = [*(value or ()), None], self._data
        if data is not None:
            values = [None for _ in takewhile(lambda n: f"{name}.{n}" in data, count())]
        rows = []
        for index, entry in enumerate(values):
            path, first = f"{name}.{index}", next(iter(item["properties"]))
            group = self._group(path, "", "", item, entry)
            summary = (entry or {}).get(first, "") if data is None else data.get(f"{path}.{first}")
            is_open = data is not None and not group.is_blank(data)
            is_removed = data is not None and f"{path}.removed" in data
            was = (entry or {}).get(WAS, summary) if data is None else data.get(path)
            rows.append(
                ListItem(path, str(summary or ""), group, is_open, is_removed, str(was or ""))
            )
        return ListPart(title, help, rows)

    def _alternatives(self, name: str, about: Schema, kinds: list[Schema], value: Any) -> GroupPart:
        parts = {}
        for index, kind in enumerate(kinds):
            fits = isinstance(value, dict) == (kind.get("type") == "object")
            title = "Or your own" if index else "Choose"
            own = {**kind, "title": title, "description": ""}
            parts[title] = self._input(f"{name}.{index}", own, value if fits else None, True)
        return GroupPart(about["title"], about["description"], parts, are_alternatives=True)

    def _input(self, name: str, schema: Schema, value: Any, is_optional: bool) -> InputPart:
        kind, default = schema.get("type"), schema.get("default")
        picks = schema.get("picks") or schema.get("items", {}).get("picks")
        offered = tuple(self._picks(picks)) if picks else ()
        menu = schema.get("enum") or (offered if picks in CLOSED_PICKS else None)
        part, help = InputPart(name, picks=picks or ""), schema["description"]
        widget: forms.Widget
        if kind == "boolean" and not is_optional:
            part.is_flag, widget = True, forms.CheckboxInput()
            value = default if value is None else value
        elif kind == "boolean":
            widget = forms.Select(choices=[("", "No change"), ("true", "Yes"), ("false", "No")])
            value = None if value is None else str(value).lower()
        elif menu is not None and kind == "array":
            part.is_several = True
            widget = forms.CheckboxSelectMultiple(choices=[(item, item) for item in menu])
        elif menu is not None:
            words = [(item, item if picks else str(item).replace("_", " ")) for item in menu]
            widget = forms.Select(choices=[("", "—"), *words] if default is None else words)
            part.preselected = "" if default is None else str(default)
            value = default if value is None else value
        elif kind in _SCALARS:
            hint = {} if default in (None, "") else {"placeholder": str(default)}
            # A phone's number keypad has no minus.
            if kind == "integer" and schema.get("minimum", schema.get("exclusiveMinimum", -1)) >= 0:
                hint["inputmode"] = "numeric"
            widget = forms.TextInput(hint | ({"list": f"id_{name}_list"} if offered else {}))
            part.suggestions = offered
        else:
            part.parse, value, how = _text_box(schema, value)
            part.can_be_emptied = bool(default) and part.parse is not load_yaml
            names = f" Names: {', '.join(offered)}." if offered else ""
            rows = min(max(3, value.count("\n") + 2), 20)
            widget, help = forms.Textarea({"rows": rows}), f"{help} {how}{names}".strip()
        part.is_wide = len(help) > 90 or part.is_several or isinstance(widget, forms.Textarea)
        part.is_folded = schema.get("box") == "moves"
        self.fields[name] = forms.Field(
            label=schema["title"], help_text=help, required=False, widget=widget, initial=value
        )
        return part

    def _follow_ref(self, schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        found: Schema = self._schema["$defs"][schema["$ref"].rsplit("/", 1)[-1]]
        return found


def _is_text(schema: Any) -> bool:
    return isinstance(schema, Mapping) and schema.get("type") in _SCALARS and "enum" not in schema


def _text_box(schema: Schema, value: Any) -> tuple[Callable[[str], Any], str, str]:
    """For a list or a mapping in a text box: its parser, its initial text and its hint."""
    value = schema.get("default") if value is None else value
    typed = value if isinstance(value, str) else ""
    if "box" in schema:
        parse, write, hint = BOXES[schema["box"]]
        return parse, typed or (write(value) if value else ""), hint
    if _is_text(schema.get("items")):
        return parse_lines, typed or "\n".join(map(str, value or ())), "One a line."
    if _is_text(schema.get("additionalProperties")):
        text = typed or "\n".join(f"{key}: {item}" for key, item in (value or {}).items())
        return parse_pairs, text, "One a line, as name: value."
    return load_yaml, typed or (dump_yaml(value) if value else ""), "In YAML, as in a fight file."


def gm_picks(fight: AnyFight) -> Picks:
    """What a step's fields offer. It names hidden fighters, so it is for GMs' pages alone."""
    everyone = fight.fighters.values()

    def picks(kind: str) -> Sequence[str]:
        match kind:
            case "fighter":
                return list(fight.fighters)
            case "absent":
                return [fighter.name for fighter in fight.absent]
            case "place":
                return list(fight.places)
            case "roll":
                return fight.rules.modifiable
            case "gauge":
                return sorted({name for f in everyone for name in gauges_of(f, fight)})
            case "gear":
                return sorted({item.name for f in everyone for item in gear_of(f.sheet)})
            case "number":
                return sorted({name for f in everyone for name in adjustable_numbers(f, fight)})
            case "modifier":
                return sorted({modifier.name for f in everyone for modifier in f.modifiers})
        names = {name for f in everyone for name in fight.rules.choices(kind, f, fight)}
        if kind == "condition":
            names |= {condition.name for condition in fight.rules.usual_conditions(fight.house)}
        elif kind == "affliction":
            names |= {condition.name for f in everyone for condition in f.conditions}
        return sorted(names)

    return picks
