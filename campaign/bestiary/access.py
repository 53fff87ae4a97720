"""Which horrors a seat may know of, and where it reads about one."""

from campaign.bestiary.models import Entity, EntityQuerySet
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign


def allowed_horrors(campaign: Campaign) -> EntityQuerySet:
    """Those that are not deleted, and that the house rules do not leave out."""
    return campaign.entities.existing().allowed_in(campaign)


def known_horrors(seat: Seat) -> EntityQuerySet:
    """Those whose names the seat may know."""
    if seat.is_storyteller:
        return seat.campaign.entities.existing()
    return allowed_horrors(seat.campaign).filter(revealed=True)


def horror_url(seat: Seat, horror: Entity) -> str:
    """Its page in the bestiary or, for a player, its place in the field guide."""
    if seat.is_storyteller:
        return seat.url("browsing:entry", horror.pk)
    return f"{seat.url('browsing:field_guide')}?horror={horror.pk}#horror-{horror.pk}"
