"""A PostgreSQL database as a release left it. A restore would upgrade the backup first."""

import sqlite3
from contextlib import closing

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor


def load_as_released(backup_path):
    with closing(sqlite3.connect(backup_path)) as backup:
        applied = backup.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
        MigrationExecutor(connection).migrate(list(dict(applied).items()))
        with transaction.atomic(), connection.cursor() as cursor:
            for table in set(connection.introspection.table_names()) - {"django_migrations"}:
                _copy(backup.execute(f"SELECT * FROM {table}"), table, cursor)
                for sequence in connection.introspection.get_sequences(cursor, table):
                    name, column = sequence["name"], sequence["column"]
                    cursor.execute(f"SELECT setval(%s, max({column})) FROM {table}", [name])


def _copy(rows, table, cursor):
    columns = ", ".join(f'"{column[0]}"' for column in rows.description)
    with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
