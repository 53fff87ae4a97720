from typing import Any

from django.apps import AppConfig

from campaign.accounts.signals import deletion_requested


class CampaignsConfig(AppConfig):
    name = "campaign.campaigns"

    def ready(self) -> None:
        deletion_requested.connect(keep_a_storyteller)


def keep_a_storyteller(user: Any, **_: Any) -> str | None:
    for member in user.memberships.select_related("campaign"):
        if member.is_only_storyteller():
            return (
                f"You are the only Storyteller of {member.campaign}. "
                "Hand it to someone else, or delete it, first."
            )
    return None
