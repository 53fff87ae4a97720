"""The tomes that a Storyteller offers for study, and what each viewer may know of them."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity, Status
from campaign.campaigns.access import Seat
from campaign.characters import access
from campaign.downtime.schedule import Schedule
from campaign.words.refusals import Refusal
from campaign.words.translation import Text
from sanity_rules.action import Kind
from sanity_rules.secrecy import Secret

MAX_OFFERED = 30
MAX_LISTED = 200


@dataclass(frozen=True, slots=True)
class ShownTome:
    name: str  # or, while veiled, its alias
    rating: Text = ""
    alias: str = ""  # for the Storyteller, what players read in place of a veiled name


def is_veiled(seat: Seat, tome: Entity) -> bool:
    return Secret.HORROR in access.withheld(seat, None, tome)


def show_tome(schedule: Schedule, tome: Entity) -> ShownTome:
    seat = schedule.seat
    if is_veiled(seat, tome):
        return ShownTome(_alias(schedule, tome))
    rating = seat.presenter.rating(tome.rating(seat.system), seat.campaign.options)
    return ShownTome(str(tome), rating, "" if tome.revealed else _alias(schedule, tome))


def _alias(schedule: Schedule, tome: Entity) -> str:
    """Veiled tomes on offer that share an alias are numbered, so that a player can pick one."""
    offered = schedule.tomes.values()
    alike = [each for each in offered if not each.revealed and each.known_as == tome.known_as]
    if len(alike) < 2 or tome not in alike:
        return tome.known_as
    return _("%(alias)s (%(number)s)") % {"alias": tome.known_as, "number": alike.index(tome) + 1}


def not_offered(schedule: Schedule) -> QuerySet[Entity]:
    """The bestiary's other tomes, for the Storyteller to pick from."""
    tomes = _tomes(schedule).exclude(pk__in=[each.pk for each in schedule.tomes.values()])
    return tomes.order_by("lookup").only("campaign", "name", "form")[:MAX_LISTED]


def offer(schedule: Schedule, entity_id: int) -> None:
    if not schedule.seat.system.recovery.has_study:
        raise Refusal(_("This system has no study in downtime."))
    if not (tome := _tomes(schedule).filter(pk=entity_id).first()):
        raise Refusal(_("Pick a tome from the bestiary."))
    if len(schedule.tomes) >= MAX_OFFERED:
        raise Refusal(_("At most %(limit)s tomes can be on offer.") % {"limit": MAX_OFFERED})
    schedule.downtime.offers.get_or_create(entity=tome)


def withdraw(schedule: Schedule, offer_id: int) -> None:
    """Plans to read it become plain study. A month that has begun keeps its tome."""
    schedule.downtime.offers.filter(pk=offer_id).delete()


def _tomes(schedule: Schedule) -> QuerySet[Entity]:
    campaign = schedule.seat.campaign
    return campaign.entities.allowed_in(campaign).filter(kind=Kind.TOME, status=Status.LISTED)
