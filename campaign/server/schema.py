"""How a database's tables stand against this version of Brink."""

from collections.abc import Iterable

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]


def applied() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def missing(done: Iterable[Migration], subject: str = "This database") -> set[Migration]:
    """The migrations that are still to be applied. Refuses what a newer Brink has changed."""
    migrations = MigrationLoader(None).disk_migrations
    squashed = {old for migration in migrations.values() for old in migration.replaces}
    if unknown := set(done) - set(migrations) - squashed:
        raise CommandError(
            f"{subject} comes from a newer Brink (it has {'.'.join(min(unknown))}), and this one "
            "could damage it. Upgrade Brink."
        )
    return set(migrations) - set(done)


def require_utf8() -> None:
    """PostgreSQL in any other encoding fails on the first curly apostrophe or accent."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding != "UTF8":
        raise CommandError(
            f"This database's encoding is {encoding}, and Brink needs UTF8. Make one with "
            "`createdb --encoding UTF8 --template template0`, and move any data with pg_dump."
        )


def bring_up_to_date() -> None:
    require_utf8()
    if missing(applied()):
        call_command("migrate", interactive=False, verbosity=0)
