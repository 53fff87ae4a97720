import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.server import backups, schema
from campaign.server.serving import with_no_server


class Command(BaseCommand):
    help = "Bring back a file made by `brink backup`, from either kind of database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument(
            "--replace",
            action="store_true",
            help="go ahead although the server holds data, which is saved first",
        )

    def handle(self, *args: Any, path: Path, replace: bool, **options: Any) -> None:
        schema.require_utf8()
        try:
            with with_no_server():
                previous = backups.restore(path, replace=replace)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Nothing was restored: {error}.") from error
        if previous:
            self.stdout.write(f"What was here before is saved in {previous}")
        self.stdout.write(f"Restored {path}")
