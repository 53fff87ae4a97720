from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.accounts.models import User
from campaign.exchange.campaign_file.importing import import_campaign
from campaign.jobs.progress import reporting_to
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
        try:
            with file.open("rb") as opened, reporting_to(self._show_progress):
                campaign = import_campaign(opened, user)
        except OSError as error:
            raise CommandError(f"{file} was not imported. {error.strerror}.") from error
        except RuleError as error:
            raise CommandError(f"{file} was not imported. {explain(error)}") from error
        self.stdout.write(f"{campaign} has arrived, with {user} as its Storyteller.")

    def _show_progress(self, share: float) -> None:
        if self.stdout.isatty():
            self.stdout.write(f"{share:4.0%}", ending="\r")
