"""A backup is always a SQLite database, whichever database it was taken from.

So there is one format, it needs no other program, an old backup is upgraded by the ordinary
migrations, and restoring is also how a table moves from a laptop to a club's PostgreSQL.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from campaign.accounts.models import User
from campaign.discord.connecting import pause_after_restore
from campaign.environment import SQLITE_FILE
from campaign.server import schema, transfer


def dated_name(label: str) -> str:
    return f"{label}-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"


def automatic_path(label: str) -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    path: Path = folder / dated_name(label)
    while path.exists():
        path = path.with_stem(f"{path.stem}+")
    return path


def save(path: Path) -> Path:
    """Write the database as it is at one instant. The file appears whole or not at all."""
    if path.exists():
        raise CommandError(f"{path} already exists. Choose another name.")
    done = schema.applied()
    if not done:
        raise CommandError("There is nothing to back up. Check BRINK_DATA_DIR and DATABASE_URL.")
    with TemporaryDirectory(dir=path.parent, prefix=".brink-") as folder:
        draft = Path(folder, SQLITE_FILE)
        draft.touch(0o600)
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
        elif schema.missing(done):
            raise CommandError(
                "This database is from an older Brink. Back it up with that one, or with pg_dump."
            )
        else:
            _migrate(draft)
            transfer.to_sqlite(draft)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.
            if ("axes", "0001_initial") in done:
                # Failed sign-ins, which in a database about to be upgraded can hold passwords.
                copy.executescript("DELETE FROM axes_accessattempt; VACUUM")
        draft.rename(path)
    return path


def restore(path: Path, *, replace: bool) -> Path | None:
    """Put a backup in place of the database, and return where what it replaced was saved."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        draft = Path(folder, SQLITE_FILE)
        shutil.copyfile(path, draft)
        # In a data folder rescued after a crash, the latest play is still in the log.
        if (log := Path(f"{path}-wal")).exists():
            shutil.copyfile(log, f"{draft}-wal")
        if schema.missing(_migrations_of(draft, path), "That backup"):
            _migrate(draft)
        previous = _set_aside(replace)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(draft)) as source:
                source.backup(connection.connection)
        else:
            schema.bring_up_to_date()
            transfer.from_sqlite(draft)
    pause_after_restore()
    return previous


def _migrations_of(draft: Path, original: Path) -> list[schema.Migration]:
    try:
        with closing(sqlite3.connect(draft)) as backup:
            (verdict,) = backup.execute("PRAGMA integrity_check").fetchone()
            backup.execute("SELECT name_key FROM accounts_user LIMIT 1")
            migrations = backup.execute("SELECT app, name FROM django_migrations").fetchall()
    except sqlite3.DatabaseError as error:
        raise CommandError(f"{original} is not a whole Brink backup ({error}).") from error
    if verdict != "ok":
        raise CommandError(f"{original} is damaged. Try an earlier backup.")
    return migrations


def _set_aside(replace: bool) -> Path | None:
    try:
        if not (schema.applied() and User.objects.values("pk").exists()):
            return None
        if replace:
            return save(automatic_path("before-restore"))
    except (DatabaseError, sqlite3.DatabaseError) as error:
        if not _is_damage(error):
            raise
        if replace:
            return _move_damaged_file()
    raise CommandError(
        "This server already holds data. Add --replace to put the backup in its place; "
        "what is there now is saved first."
    )


def _is_damage(error: Exception) -> bool:
    code = getattr(error.__cause__ or error, "sqlite_errorcode", None)
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _move_damaged_file() -> Path:
    connection.close()
    kept = automatic_path("damaged")
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{connection.settings_dict['NAME']}{suffix}")
        if part.exists():
            shutil.move(part, f"{kept}{suffix}")
    return kept


def _migrate(draft: Path) -> None:
    """In a process of its own, so that no data migration can reach the live database by mistake."""
    variables = {
        "BRINK_DATA_DIR": str(draft.parent),
        "BRINK_SECRET_KEY": settings.SECRET_KEY,  # A migration may have to read sessions.
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "campaign.settings",
    }
    result = subprocess.run(
        [sys.executable, "-m", "campaign", "migrate", "--skip-checks"],
        cwd=settings.PACKAGE_DIR.parent,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise CommandError(f"Could not prepare the backup's tables:\n{result.stderr}")
