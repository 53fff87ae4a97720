"""A horror that is made up at the table."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, get_args, get_type_hints

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.bestiary.search import callable_entities
from campaign.campaigns import inputs
from campaign.campaigns.models import Campaign
from campaign.words.refusals import Refusal
from sanity_rules.action import Kind
from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Characters, Name, Notation
from sanity_rules.errors import RuleError


@dataclass(frozen=True)
class Improvisation:
    name: Name
    keep: bool = False
    alias: Annotated[str, Characters(100)] = ""  # of the foe that it is improvised for


def fields_from(rating: type[BaseRating], text: str) -> dict[str, str]:
    """The form's fields for a line such as "The bell 1/6". A bare number is part of the name."""
    name, _space, last = text.rpartition(" ")
    if not last.isdigit():
        for field, notation in _notations(rating).items():
            with suppress(RuleError):
                notation.parse(last)
                return {"name": name.strip(), f"rating.{field}": last}
    return {"name": text}


def _notations(rating: type[BaseRating]) -> dict[str, type[Notation]]:
    return {
        field: kind
        for field, hint in get_type_hints(rating).items()
        for kind in (hint, *get_args(hint))
        if isinstance(kind, type) and issubclass(kind, Notation)
    }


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
