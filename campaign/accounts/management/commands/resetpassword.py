from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaign.accounts import links
from campaign.accounts.models import OneTimeLink, User
from campaign.addresses import last_served, last_tunnel


class Command(BaseCommand):
    help = "Print a one-time link with which someone chooses a new password."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", nargs="+", help="the name that they sign in with")

    def handle(self, *args: Any, name: list[str], **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(" ".join(name))
        except User.DoesNotExist:
            owners = ", ".join(map(str, User.objects.filter(is_owner=True))) or "nobody yet"
            raise CommandError(
                f"Nobody here is called {' '.join(name)}. The server's owner is {owners}."
            ) from None
        path = links.issue(OneTimeLink.Purpose.RESET, user)
        self.stdout.write(f"{last_served()}{path}")
        if tunnel := last_tunnel():
            self.stdout.write(f"Or from elsewhere, while the tunnel is open: {tunnel}{path}")
