from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.campaigns.signals import options_changed
from sanity_rules.bases import BaseOptions


def change_options(seat: Seat, options: BaseOptions) -> None:
    seat.campaign.set_options(options)
    seat.campaign.save(update_fields=["stored_options"])
    options_changed.send(Campaign, seat=seat)
