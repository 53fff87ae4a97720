"""Searching the bestiary, and improvising a horror at the table."""

import sys
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity, Status, listed_columns, lookup_key
from campaign.campaigns import inputs
from campaign.campaigns.models import Campaign
from campaign.words.accents import fold
from campaign.words.refusals import Refusal
from sanity_rules.action import Kind
from sanity_rules.bounds import Name

MAX_RESULTS = 8
MAX_WORDS = 10
MAX_MET = 30
MAX_KEPT_IDS = 200
LAST_LETTER = chr(sys.maxunicode)


def callable_entities(campaign: Campaign) -> QuerySet[Entity]:
    return campaign.entities.existing().defer("description")


def met_in_story(campaign: Campaign) -> QuerySet[Entity]:
    met = campaign.entities.existing().filter(met_in_story=campaign.story)
    return met.only(*listed_columns(campaign.system)).by_name()[:MAX_MET]


def mark_met(campaign: Campaign, entity: Entity) -> None:
    entity.met_in_story = campaign.story
    entity.save()


def search(campaign: Campaign, text: str) -> list[Entity]:
    """The entries with every word in their name or form, those that start with it first."""
    if not (words := fold(text).split()[:MAX_WORDS]):
        return []
    in_use = campaign.entities.existing().allowed_in(campaign).exclude(status=Status.ARCHIVED)
    matches = in_use.filter(*(Q(lookup__contains=word) for word in words))
    # Each is read in order of name, and so stops as soon as it has enough.
    matches = matches.defer("notes", "description").by_name()
    starting = matches.filter(lookup__gte=words[0], lookup__lt=words[0] + LAST_LETTER)
    found = dict.fromkeys([*starting[:MAX_RESULTS], *matches[:MAX_RESULTS]])
    return list(found)[:MAX_RESULTS]


def mentioning(entities: QuerySet[Entity], text: str) -> QuerySet[Entity]:
    """Those with every word somewhere in their names, form, tags, alias or notes."""
    if not (words := fold(text).split()[:MAX_WORDS]):
        return entities
    found = entities.filter(*map(_mentions, words))
    # No index finds part of a word. Keeping the ids of a few matches saves a second full scan.
    ids = list(found.order_by("pk").values_list("pk", flat=True)[: MAX_KEPT_IDS + 1])
    return found if len(ids) > MAX_KEPT_IDS else entities.filter(pk__in=ids)


def _mentions(word: str) -> Q:
    """Most entries leave the other columns blank, which is quicker to see than to search."""
    return (
        Q(lookup__contains=word)
        | (~Q(other_names="") & Q(other_names__icontains=word))
        | (~Q(tags="") & Q(tags__contains=word))
        | (~Q(alias="") & Q(alias__icontains=word))
        | (~Q(notes="") & Q(notes__icontains=word))
        | (~Q(folded_words="") & Q(folded_words__contains=word))
    )


@dataclass(frozen=True)
class Improvisation:
    name: Name
    keep: bool = False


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
    if asked.keep:
        entity.status = Status.LISTED
    return entity
