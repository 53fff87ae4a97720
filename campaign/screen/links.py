"""Making, replacing and revoking a campaign's link. Each is done under the campaign's lock."""

from campaign import live
from campaign.campaigns.access import NOBODY
from campaign.campaigns.models import Campaign
from campaign.screen.models import Screen, new_token


def make(campaign: Campaign) -> None:
    """A link that exists already is kept."""
    Screen.objects.get_or_create(campaign=campaign)
    _set_flag(campaign, has_screen=True)


def replace(screen: Screen) -> None:
    screen.token = new_token()
    screen.save(update_fields=["token"])
    live.evict(screen.pk, NOBODY)


def revoke(campaign: Campaign, **signal: object) -> None:
    if campaign.has_screen:
        Screen.objects.filter(campaign=campaign).delete()
        _set_flag(campaign, has_screen=False)
        live.evict(campaign.pk, NOBODY)


def _set_flag(campaign: Campaign, *, has_screen: bool) -> None:
    campaign.has_screen = has_screen
    campaign.save(update_fields=["has_screen"])
