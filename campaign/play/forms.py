"""What a form says of an action, besides its inputs: which horror, why, and who sees it."""

from dataclasses import dataclass

from django.http import QueryDict

from campaign.bestiary.finding import get_entity
from campaign.bestiary.models import Entity
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat
from campaign.characters.forms import Why
from campaign.characters.ledger import Filing, filing_for
from campaign.characters.models import Audience
from campaign.play.actions import AnyAction


@dataclass(frozen=True)
class Circumstances(Why):
    audience: Audience | None = None


def filing_from(seat: Seat, form: QueryDict, action: AnyAction, entity: Entity | None) -> Filing:
    asked = inputs.build(Circumstances, form)
    if seat.is_storyteller:
        audience = {"audience": asked.audience} if asked.audience else {}
        return filing_for(seat, action, entity, reason=asked.reason, **audience)
    if asked.audience == Audience.PLAYER:
        return filing_for(seat, action, audience=Audience.PLAYER)
    return filing_for(seat, action)


def chosen_entity(seat: Seat, form: QueryDict) -> Entity | None:
    if not (seat.is_storyteller and form.get("entity")):
        return None
    return get_entity(seat.campaign, inputs.whole_number(form.get("entity")))
