"""A horror that is made up at the table."""

from dataclasses import dataclass
from typing import Annotated

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.bestiary.search import callable_entities
from campaign.campaigns import inputs
from campaign.campaigns.models import Campaign
from campaign.words.refusals import Refusal
from sanity_rules.action import Kind
from sanity_rules.bounds import Characters, Name


@dataclass(frozen=True)
class Improvisation:
    name: Name
    keep: bool = False
    alias: Annotated[str, Characters(100)] = ""  # of the foe that it is improvised for


def improvised(campaign: Campaign, form: QueryDict) -> Entity:
    """The horror that a form describes, unsaved. A name used before is the same horror."""
    asked = inputs.build(Improvisation, form)
    namesakes = callable_entities(campaign).filter(lookup=lookup_key(asked.name))
    entity = (
        namesakes.filter(name=asked.name).first()
        or namesakes.first()
        or Entity(campaign=campaign, name=asked.name, kind=Kind.SITUATION, status=Status.IMPROVISED)
    )
    if entity.status != Status.IMPROVISED:
        raise Refusal(
            _("The bestiary already has %(horror)s. Call that one, or use another name.")
            % {"horror": entity}
        )
    entity.set_rating(inputs.build(campaign.system.rating, form, prefix="rating."))
    entity.alias = entity.alias or asked.alias
    if asked.keep:
        entity.status = Status.LISTED
    return entity
