"""Listing a bestiary's tags, and finding its entries by one."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.db.models import Q

from campaign.campaigns.models import Campaign
from campaign.words.accents import alphabetical, fold


def tags_of(campaign: Campaign) -> list[str]:
    tagged = campaign.entities.filter(tags__gt="")  # The deleted have none.
    lists = tagged.values_list("tags", flat=True).distinct()
    return sorted({tag for tags in lists for tag in tags.split(", ")}, key=alphabetical)


def has_tag(tag: str, in_use: Iterable[str]) -> Q:
    """In any spelling that differs only by accents."""
    spellings = [each for each in in_use if fold(each) == fold(tag)]
    return reduce(or_, map(_has_exactly, spellings or [tag]))


def _has_exactly(tag: str) -> Q:
    at_an_end = Q(tags=tag) | Q(tags__startswith=f"{tag}, ") | Q(tags__endswith=f", {tag}")
    return at_an_end | Q(tags__contains=f", {tag}, ")
