"""Searching the bestiary, and the horrors that the story has met."""

import sys
from itertools import chain

from django.db.models import Case, Q, QuerySet, When

from campaign.bestiary.access import allowed_horrors
from campaign.bestiary.models import Entity, Status, listed_columns
from campaign.bestiary.spelling import corrected
from campaign.campaigns.models import Campaign
from campaign.words.accents import fold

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
    """The entries with every word among their names, or else those that nearly have."""
    if not (words := _words_of(text)):
        return []
    in_use = allowed_horrors(campaign).exclude(status=Status.ARCHIVED)
    return _named(in_use, words) or near_misses(in_use, text)


def _named(entities: QuerySet[Entity], words: list[str]) -> list[Entity]:
    """Those whose own name starts with the words come first."""
    # Each is read in order of name, and so stops as soon as it has enough.
    matches = entities.filter(*map(_names, words)).defer("notes", "description", "stats")
    matches = matches.order_by("lookup", "pk")
    starting = matches.filter(lookup__gte=words[0], lookup__lt=words[0] + LAST_LETTER)
    found = dict.fromkeys([*starting[:MAX_RESULTS], *matches[:MAX_RESULTS]])
    return list(found)[:MAX_RESULTS]


def mentioning(entities: QuerySet[Entity], text: str) -> QuerySet[Entity]:
    """Those with every word in their names, form, tags, alias or notes, or else a near miss."""
    if not (words := _words_of(text)):
        return entities
    found = entities.filter(*map(_mentions, words))
    # No index finds part of a word. Keeping the ids of a few matches saves a second full scan.
    ids = list(found.order_by("pk").values_list("pk", flat=True)[: MAX_KEPT_IDS + 1])
    if not ids and (mended := _corrected(entities, words)) != words:
        return entities.filter(*map(_names, mended))
    return found if len(ids) > MAX_KEPT_IDS else entities.filter(pk__in=ids)


def best_matches(entities: QuerySet[Entity], text: str) -> QuerySet[Entity]:
    """As `mentioning` and `best_first` give them, in one scan and with no near misses."""
    return best_first(entities.filter(*map(_mentions, _words_of(text))), text)


def near_misses(entities: QuerySet[Entity], text: str) -> list[Entity]:
    """Those that the words would name, if they were spelled a little differently."""
    words = _words_of(text)
    return _named(entities, mended) if (mended := _corrected(entities, words)) != words else []


def best_first(entities: QuerySet[Entity], text: str) -> QuerySet[Entity]:
    """Those that go by the words, and then those that only mention them."""
    if not (words := _words_of(text)):
        return entities
    is_named = Q(*map(_names, words))
    return entities.order_by(Case(When(is_named, then=0), default=1), "lookup", "pk")


def _words_of(text: str) -> list[str]:
    return fold(text).split()[:MAX_WORDS]


def _corrected(entities: QuerySet[Entity], words: list[str]) -> list[str]:
    return corrected(words, chain(*entities.order_by().values_list("lookup", "other_names")))


def _names(word: str) -> Q:
    is_another = Q(other_names__contains_folded=word) | Q(folded_words__contains=word)
    return Q(lookup__contains=word) | (~Q(other_names="") & is_another)


def _mentions(word: str) -> Q:
    """Most entries leave the other columns blank, which is quicker to see than to search."""
    return (
        Q(lookup__contains=word)
        | (~Q(other_names="") & Q(other_names__contains_folded=word))
        | (~Q(tags="") & Q(tags__contains=word))
        | (~Q(alias="") & Q(alias__contains_folded=word))
        | (~Q(notes="") & Q(notes__contains_folded=word))
        | (~Q(folded_words="") & Q(folded_words__contains=word))
    )
