"""Queries that the ORM compiles once, and that then run with new values each time.

Building and compiling a queryset takes ten times as long as SQLite takes to answer it, so the few
queries behind every sheet and roll are written with `@prepared`. PostgreSQL keeps its plans for
them too. Only SQL is kept, never a row.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, Generic, TypeVar, TypeVarTuple

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import BigIntegerField, CharField, Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators

Arguments = TypeVarTuple("Arguments")
M = TypeVar("M", bound=Model)

_FIELDS: dict[type, Any] = {int: BigIntegerField(), str: CharField()}
_LARGEST = BigIntegerField.MAX_BIGINT


def prepared(build: Callable[[*Arguments], QuerySet[M]]) -> Callable[[*Arguments], list[M]]:
    """Turn a function that builds a queryset of models into one that returns its rows.

    It may branch on an argument that is True, False or None, and is called once for each such
    combination. An int or a str reaches it as an expression, which it can only hand to the ORM.
    It must depend on nothing but its arguments, and cannot prefetch.
    """
    return _compiled(build, _planning_once)


def replanned(build: Callable[[*Arguments], QuerySet[M]]) -> Callable[[*Arguments], list[M]]:
    """Like `prepared`, where no one plan suits both a new campaign and a huge one."""
    return _compiled(build, lambda: connection.cursor())


def insert(row: Model) -> None:
    """`save()` for a new row, of a model that has no `save` of its own and no signals."""
    row._prepare_related_fields_for_save("insert")  # type: ignore[attr-defined]
    sql, fields = _insertion(type(row))
    with _planning_once() as cursor:
        database = cursor.db
        values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
        cursor.execute(sql, values)
        row.pk = cursor.fetchone()[0] if cursor.description else cursor.lastrowid
    row._state.adding, row._state.db = False, database.alias


@cache
def _insertion(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    returning = f" RETURNING {model._meta.pk.column}" if connection.vendor == "postgresql" else ""
    return insert_sql(model, fields, connection) + returning, fields


def insert_sql(model: type[Model], fields: Sequence["Field[Any, Any]"], database: Any) -> str:
    quote = database.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"


@contextmanager
def _planning_once() -> Iterator[CursorWrapper]:
    """Django's own cursor writes each value into the SQL, which PostgreSQL must then plan anew."""
    with connection.cursor() as cursor:
        # Django's log of queries, when it is on, can read only that cursor.
        if cursor.db.vendor != "postgresql" or cursor.db.queries_logged:
            yield cursor
            return
        from psycopg import Cursor  # It is slow to import, and SQLite has no use for it.

        session = cursor.db.connection
        cursor.cursor, session.prepare_threshold = Cursor(session), 0
        try:
            yield cursor
        finally:  # Left on, psycopg would keep the text of every other query, an import's included.
            session.prepare_threshold = None


def _compiled(
    build: Callable[[*Arguments], QuerySet[M]],
    open_cursor: Callable[[], AbstractContextManager[CursorWrapper]],
) -> Callable[[*Arguments], list[M]]:
    statements: dict[tuple[object, ...], _Statement[M]] = {}
    build_blank: Callable[..., QuerySet[M]] = build

    @wraps(build)
    def run(*args: *Arguments) -> list[M]:
        shape = tuple(arg if arg is None or type(arg) is bool else type(arg) for arg in args)
        if shape not in statements:
            statements[shape] = _Statement(build_blank(*map(_stand_in, range(len(shape)), shape)))
        # An id in an address can be any number, and SQLite refuses what no column could hold.
        values = [min(arg, _LARGEST) if type(arg) is int else arg for arg in args]
        with open_cursor() as cursor:
            return statements[shape].run(cursor, values)

    return run


@dataclass(frozen=True)
class _Slot:
    """Among a statement's parameters, the place of one of the function's arguments."""

    place: int


class _Argument(Expression):
    def __init__(self, place: int, kind: type) -> None:
        super().__init__(_FIELDS[kind])
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [_Slot(self.place)]


def _stand_in(place: int, shape: object) -> object:
    return _Argument(place, shape) if isinstance(shape, type) else shape


class _Statement(Generic[M]):
    """The steps of Django's `ModelIterable`, with all that is the same each time done first.

    They are not public API, so tests/campaign/test_prepared.py holds the rows to the ORM's own.
    """

    def __init__(self, queryset: QuerySet[M]) -> None:
        self.model, self.alias = queryset.model, queryset.db
        self.compiler: Any = queryset.query.get_compiler(self.alias)
        self.sql, self.parameters = self.compiler.as_sql()
        select, tree = self.compiler.select, self.compiler.klass_info
        columns = [column for column, _, _ in select]
        self.converters = self.compiler.get_converters(columns)
        self.own = slice(tree["select_fields"][0], tree["select_fields"][-1] + 1)
        self.names = [column.target.attname for column in columns[self.own]]
        self.populators = get_related_populators(tree, select, self.alias)  # type: ignore[call-arg]
        self.annotations = self.compiler.annotation_col_map.items()

    def run(self, cursor: CursorWrapper, args: Sequence[Any]) -> list[M]:
        values = [args[each.place] if type(each) is _Slot else each for each in self.parameters]
        cursor.execute(self.sql, values)
        rows = self.compiler.apply_converters(cursor.fetchall(), self.converters)
        return [self._instance(row) for row in rows]

    def _instance(self, row: list[Any]) -> M:
        instance = self.model.from_db(self.alias, self.names, row[self.own])
        for populator in self.populators:
            populator.populate(row, instance)
        for name, place in self.annotations:
            setattr(instance, name, row[place])
        return instance
