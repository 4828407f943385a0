"""Queries that Django turns into SQL once, for the reads that every page makes.

Building and compiling a queryset takes several times as long as running it. Only the SQL is kept
here, and never a row, so each call sees the database as it is.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from inspect import Parameter, signature
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

from turnpost.table.models import Campaign, Member, Scene

P = ParamSpec("P")
Row = TypeVar("Row")

# What a prepared query may ask about a row, besides its id. Each combination has its own SQL.
_SHAPING_FIELDS: dict[type[Model], tuple[str, ...]] = {
    Campaign: ("open_to_read",),
    Member: ("campaign", "role", "removed_at"),
    Scene: ("is_private",),
}
# Larger than any constant in a query, and small enough for every integer column.
_FIRST_BLANK = 2_000_000_000


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turns a function that builds a queryset into one that returns its rows.

    `build` is called with blanks for its positional arguments, and each later call fills those in.
    So it may put a string, a number or a row into a filter, but not look at one, except to see
    whether it is None or to read `_SHAPING_FIELDS`. Whatever else decides the form of the query
    must be a keyword-only argument, with few values.
    """
    statements: dict[Hashable, _Statement] = {}
    parameters = signature(build).parameters

    @wraps(build)
    def fetch(*args: P.args, **options: P.kwargs) -> list[Row]:
        blanks = _Blanks()
        shape = tuple(map(blanks.put_for, args))
        key = (connections[DEFAULT_DB_ALIAS].vendor, shape, *options.items())
        if key not in statements:
            if any(parameters[name].kind != Parameter.KEYWORD_ONLY for name in options):
                raise TypeError(f"{build.__name__} needs its values as positional arguments.")
            statement = _Statement(build(*map(_argument_from, shape), **options))
            real = _Statement(build(*args, **options))
            if (statement.sql, blanks.filled(statement.params)) != (real.sql, real.params):
                raise TypeError(f"{build.__name__} looks at an argument, so it cannot be prepared.")
            statements[key] = statement
        return statements[key].run(blanks)

    return fetch


class _BlankRow(NamedTuple):
    model: type[Model]
    id: Hashable
    fields: tuple[Hashable, ...]


class _Blanks:
    """The blanks of one call, and what each stands for."""

    def __init__(self) -> None:
        self.values: dict[Hashable, object] = {}
        self.rows: dict[Hashable, Model] = {}
        self._ids: dict[Model, Hashable] = {}

    def put_for(self, argument: object) -> Hashable:
        if argument is None:
            return None
        if not isinstance(argument, Model):
            return self._new_blank(argument)
        if argument not in self._ids:  # One row has one blank, so that ids can be compared.
            self._ids[argument] = blank = self._new_blank(argument.pk)
            self.rows[blank] = argument
        model = argument._meta.model
        fields = (getattr(argument, name) for name in _SHAPING_FIELDS.get(model, ()))
        kept = tuple(self.put_for(field) if isinstance(field, Model) else field for field in fields)
        return _BlankRow(model, self._ids[argument], kept)

    def filled(self, params: list[Any]) -> list[Any]:
        return [self.values.get(param, param) for param in params]

    def _new_blank(self, value: object) -> Hashable:
        number = _FIRST_BLANK + 1000 * len(self.values)
        blank = f"blank {number}" if isinstance(value, str) else number
        self.values[blank] = value
        return blank


def _argument_from(shape: Hashable) -> Any:
    """A blank row has no other fields, so reading one fails, as it does for a deleted row."""
    if not isinstance(shape, _BlankRow):
        return shape
    row = shape.model.from_db(DEFAULT_DB_ALIAS, ["id"], [shape.id])
    for name, value in zip(_SHAPING_FIELDS.get(shape.model, ()), shape.fields, strict=True):
        setattr(row, name, _argument_from(value))
    return row


class _Statement:
    """A compiled queryset. All that the project needs of Django's internals for this is here."""

    def __init__(self, queryset: Any) -> None:
        self._queryset = queryset
        self._compiler = compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        try:
            sql, params = compiler.as_sql()
        except EmptyResultSet:
            sql, params = "", ()
        self.sql, self.params = sql, list(params)
        converters = compiler.get_converters([column for column, *_ in compiler.select or ()])
        compiler.get_converters = lambda columns: converters

    def run(self, blanks: _Blanks) -> list[Any]:
        """Threads share a statement, so each run changes copies of its parts."""
        compiler, query = copy(self._compiler), copy(self._queryset.query)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (self.sql, blanks.filled(self.params))
        query.get_compiler = lambda using: compiler
        rows: Any = QuerySet(self._queryset.model, query, DEFAULT_DB_ALIAS)
        # So that each of `campaign.rounds` has its campaign without a query, as it usually does.
        rows._known_related_objects = {
            field: {blanks.values[blank]: blanks.rows[blank] for blank in owners}
            for field, owners in self._queryset._known_related_objects.items()
        }
        return list(self._queryset._iterable_class(rows)) if self.sql else []
