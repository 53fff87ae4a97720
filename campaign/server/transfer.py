"""Copy every row between PostgreSQL and a SQLite file that has the same tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.utils import ConnectionHandler

FILE = "file"


def to_sqlite(path: Path) -> None:
    with _attached(path), transaction.atomic():
        with connection.cursor() as cursor:
            # Every table is then read as of the same instant, while play goes on.
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        _copy_all(DEFAULT_DB_ALIAS, FILE)


def from_sqlite(path: Path) -> None:
    with _attached(path):
        _copy_all(FILE, DEFAULT_DB_ALIAS)


@contextmanager
def _attached(path: Path) -> Iterator[None]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    connections[FILE] = ConnectionHandler({DEFAULT_DB_ALIAS: {}, FILE: config})[FILE]
    try:
        yield
    finally:
        connections[FILE].close()
        del connections[FILE]


def _copy_all(source: str, target: str) -> None:
    """One transaction, at whose end foreign keys are checked, so the order does not matter."""
    tables = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    operations = connections[target].ops
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [t._meta.db_table for t in tables]):
            cursor.execute(statement)
        for model in tables:
            _copy_table(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _copy_table(model: type[models.Model], source: str, target: str) -> None:
    """Plain INSERTs, because saving a model would stamp its automatic dates with today's."""
    database = connections[target]
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = database.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields if field.column)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    batch_size = 10 if any(isinstance(field, models.BinaryField) for field in fields) else 1000
    values = model._base_manager.using(source).values_list(*(field.attname for field in fields))
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in values.order_by("pk").iterator(batch_size)
    )
    with database.cursor() as cursor:
        while batch := list(islice(rows, batch_size)):
            cursor.executemany(insert, batch)
