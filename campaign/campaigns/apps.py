from typing import TYPE_CHECKING

from django.apps import AppConfig
from django.utils.translation import gettext as _

from campaign.accounts.signals import deletion_requested

if TYPE_CHECKING:
    from campaign.accounts.models import User


class CampaignsConfig(AppConfig):
    name = "campaign.campaigns"

    def ready(self) -> None:
        deletion_requested.connect(keep_a_storyteller)


def keep_a_storyteller(user: "User", **kwargs: object) -> str | None:
    """Object to deleting the account of a campaign's only Storyteller."""
    for member in user.memberships.select_related("campaign"):
        if member.is_only_storyteller():
            return _(
                "You are the only Storyteller of %(campaign)s. "
                "Hand it to someone else, or delete it, first."
            ) % {"campaign": member.campaign}
    return None
