"""Finding a horror at the table, or making one up."""

import sys
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404, QueryDict

from campaign.accounts.models import name_key
from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.campaigns import inputs
from campaign.campaigns.models import Campaign
from campaign.prepared import prepared, replanned
from sanity_rules.action import Kind
from sanity_rules.bounds import Name
from sanity_rules.errors import Illegal

MOST_RESULTS = 8
MOST_WORDS = 10
MOST_MET = 30
MOST_NOTED = 200
LAST_LETTER = chr(sys.maxunicode)


def callable_entities(campaign: Campaign) -> QuerySet[Entity]:
    return campaign.entities.existing().defer("description")


@prepared
def met_in_story(campaign_id: int, story: int) -> QuerySet[Entity]:
    met = Entity.objects.existing().filter(campaign=campaign_id, met_in_story=story)
    return met.order_by("lookup")[:MOST_MET]


def mark_met(campaign: Campaign, entity: Entity) -> None:
    entity.met_in_story = campaign.story
    entity.save()


def get_entity(campaign: Campaign, pk: int) -> Entity:
    for entity in campaign.own(_entity(campaign.pk, pk)):
        return entity
    raise Http404


@prepared
def _entity(campaign_id: int, pk: int) -> QuerySet[Entity]:
    return Entity.objects.filter(campaign=campaign_id, pk=pk)


def search(campaign: Campaign, text: str) -> list[Entity]:
    """The entries with every word in their name or form, those that start with it first."""
    if not (words := name_key(text).split()[:MOST_WORDS]):
        return []
    # Each is read in order of name, and so stops as soon as it has enough.
    starting = _starting(campaign.pk, words[0] + LAST_LETTER, *words)
    found = dict.fromkeys([*starting, *_matches(campaign.pk, *words)])
    return campaign.own(list(found)[:MOST_RESULTS])


@replanned
def _starting(campaign_id: int, until: str, *words: str) -> QuerySet[Entity]:
    starting = _in_use(campaign_id, words).filter(lookup__gte=words[0], lookup__lt=until)
    return starting[:MOST_RESULTS]


@replanned
def _matches(campaign_id: int, *words: str) -> QuerySet[Entity]:
    return _in_use(campaign_id, words)[:MOST_RESULTS]


def _in_use(campaign_id: int, words: tuple[str, ...]) -> QuerySet[Entity]:
    in_use = Entity.objects.existing().exclude(status=Status.ARCHIVED).filter(campaign=campaign_id)
    found = in_use.filter(*(Q(lookup__contains=word) for word in words))
    return found.defer("notes", "description").by_name()


def mentioning(entities: QuerySet[Entity], text: str) -> QuerySet[Entity]:
    """Those with every word somewhere in their name, form, tags, alias or notes."""
    if not (words := text.split()[:MOST_WORDS]):
        return entities
    found = entities.filter(*map(_mentions, words))
    # No index finds part of a word. Noting a few finds saves reading everything again to show them.
    ids = list(found.order_by("pk").values_list("pk", flat=True)[: MOST_NOTED + 1])
    return found if len(ids) > MOST_NOTED else entities.filter(pk__in=ids)


def _mentions(word: str) -> Q:
    """Most entries leave the other columns blank, which is quicker to see than to search."""
    return (
        Q(lookup__contains=name_key(word))
        | (~Q(tags="") & Q(tags__contains=word.lower()))
        | (~Q(alias="") & Q(alias__icontains=word))
        | (~Q(notes="") & Q(notes__icontains=word))
    )


@dataclass(frozen=True)
class Improvisation:
    name: Name
    keep: bool = False


def improvised(campaign: Campaign, form: QueryDict) -> Entity:
    """The horror that a form describes, unsaved. One name is one horror, so it keeps its tally."""
    wish = inputs.build(Improvisation, form)
    namesakes = callable_entities(campaign).filter(lookup=lookup_key(wish.name))
    entity = namesakes.first() or Entity(
        campaign=campaign, name=wish.name, kind=Kind.SITUATION, status=Status.IMPROVISED
    )
    if entity.status != Status.IMPROVISED:
        raise Illegal(f"The bestiary already has {entity}. Call that one, or use another name.")
    entity.set_rating(inputs.build(campaign.system.rating, form, prefix="rating."))
    if wish.keep:
        entity.status = Status.LISTED
    return entity
