"""What a form says of an action, besides its inputs: which horror, why, and who sees it."""

from dataclasses import dataclass

from django.http import QueryDict
from django.shortcuts import get_object_or_404

from campaign.bestiary.models import Entity
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat
from campaign.characters.forms import Why
from campaign.characters.ledger import EntryDetails, details_for
from campaign.characters.models import Audience
from sanity_rules.action import AnyAction


@dataclass(frozen=True)
class Circumstances(Why):
    audience: Audience | None = None


def details_from(
    seat: Seat, form: QueryDict, action: AnyAction, entity: Entity | None
) -> EntryDetails:
    asked = inputs.build(Circumstances, form)
    if seat.is_storyteller:
        return details_for(seat, action, entity, audience=asked.audience, reason=asked.reason)
    if asked.audience == Audience.PLAYER:
        return details_for(seat, action, audience=Audience.PLAYER)
    return details_for(seat, action)


def chosen_entity(seat: Seat, form: QueryDict) -> Entity | None:
    if not (seat.is_storyteller and form.get("entity")):
        return None
    entities = seat.campaign.entities.with_has_picture()
    return get_object_or_404(entities, pk=inputs.whole_number(form.get("entity")))
