"""A horror counts as defeated in a story while an award for it stands, or waits to be rolled."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from campaign.words.refusals import Refusal


def with_defeats(campaign: Campaign, horrors: QuerySet[Entity]) -> QuerySet[Entity]:
    """Give each an `is_defeated`."""
    return horrors.annotate(is_defeated=_is_defeated(campaign))


def refuse_repeat(campaign: Campaign, horror: Entity) -> None:
    if campaign.entities.filter(_is_defeated(campaign), pk=horror.pk).exists():
        raise Refusal(_("%(horror)s has already been defeated in this story.") % {"horror": horror})


def _is_defeated(campaign: Campaign) -> Q:
    awards, horror = campaign.system.awards, OuterRef("pk")
    given = campaign.entries.filter(
        entity=horror, topic__in=[each.topic for each in awards], story=campaign.story, undone=False
    )
    waiting = campaign.prompts.filter(
        Q(story=None) | Q(story=campaign.story),
        entity=horror,
        action__in=[each.id for each in awards],
    )
    return Q(Exists(given)) | Q(Exists(waiting))
