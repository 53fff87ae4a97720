from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.accounts.models import User
from campaign.exchange.campaign_file.reading import founded_from
from campaign.server.static_files import collect_if_changed
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError


class Command(BaseCommand):
    help = "Import a campaign file, such as one too large to upload."
    requires_migrations_checks = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("storyteller", help="the name of the account that will run it")

    def handle(self, file: Path, storyteller: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(storyteller)
        except User.DoesNotExist:
            raise CommandError(f"There is no account called {storyteller}.") from None
        collect_if_changed()  # An import draws each page as a trial.
        try:
            with file.open("rb") as opened, founded_from(opened, user) as seat:
                pass
        except (OSError, RuleError) as error:
            raise CommandError(f"{file} was not imported. {explain(error)}") from error
        self.stdout.write(f"{seat.campaign} has arrived, with {user} as its Storyteller.")
