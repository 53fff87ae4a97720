"""Each database's own full-text index of the two tables' words. Django has no portable one."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TABLES = {"search_pagewords": "page_id", "search_entrywords": "entry_id"}


def scoped(campaign: str, words: str) -> str:
    return f"'c' || {campaign} || 'x' || replace({words}, ' ', ' c' || {campaign} || 'x')"


def on_sqlite(table: str, key: str) -> list[str]:
    index = f"{table}_index"
    new, old = (
        f"{row}.{key}, {scoped(f'{row}.campaign_id', f'{row}.words')}" for row in ("new", "old")
    )
    add = f"INSERT INTO {index} (rowid, words) VALUES ({new});"
    remove = f"INSERT INTO {index} ({index}, rowid, words) VALUES ('delete', {old});"
    options = "content='', tokenize='ascii', detail='none', columnsize=0"
    return [
        f"CREATE VIRTUAL TABLE {index} USING fts5(words, {options})",
        f"CREATE TRIGGER {table}_insert AFTER INSERT ON {table} BEGIN {add} END",
        f"CREATE TRIGGER {table}_delete AFTER DELETE ON {table} BEGIN {remove} END",
        f"CREATE TRIGGER {table}_update AFTER UPDATE ON {table} BEGIN {remove} {add} END",
    ]


def on_postgresql(table: str, key: str) -> list[str]:
    lexemes = f"array_to_tsvector(string_to_array({scoped('campaign_id::text', 'words')}, ' '))"
    return [f"CREATE INDEX {table}_index ON {table} USING gin ({lexemes}) WITH (fastupdate = off)"]


def add_indexes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    statements = on_sqlite if editor.connection.vendor == "sqlite" else on_postgresql
    for table, key in TABLES.items():
        for statement in statements(table, key):
            editor.execute(statement)


def remove_indexes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for table in TABLES:
        if editor.connection.vendor == "sqlite":
            for event in ("insert", "delete", "update"):
                editor.execute(f"DROP TRIGGER {table}_{event}")
            editor.execute(f"DROP TABLE {table}_index")
        else:
            editor.execute(f"DROP INDEX {table}_index")


class Migration(migrations.Migration):
    dependencies = [("search", "0001_initial")]
    operations = [migrations.RunPython(add_indexes, remove_indexes)]
