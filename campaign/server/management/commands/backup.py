import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.server import backups


class Command(BaseCommand):
    help = "Save every account and campaign to one file. People can go on playing meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path",
            nargs="?",
            type=Path,
            default=Path(),
            help="a new file, or a folder to put a dated file in (default: this folder)",
        )

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        if path.is_dir():
            path /= backups.dated_name("brink")
        try:
            backups.save(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise CommandError(f"No backup was made: {error}.") from error
        self.stdout.write(f"Saved {path.resolve()}")
