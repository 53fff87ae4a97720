from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from campaign.server import backups, schema

LOCK = int.from_bytes(b"brink")


class Command(migrate.Command):
    """Django's command, but it refuses a newer database and backs up a SQLite one first."""

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor == "sqlite":
            done = schema.applied()
            changing = schema.missing(done) or options["migration_name"]
            if done and changing and not (options["plan"] or options["check_unapplied"]):
                saved = backups.save(backups.automatic_path("before-upgrade"))
                self.stdout.write(f"Saved the database as it was to {saved}")
            super().handle(*args, **options)
            return
        schema.require_utf8()
        with connection.cursor() as cursor:
            # Machines that start together take turns.
            cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK])
            try:
                schema.missing(schema.applied())
                super().handle(*args, **options)
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK])
