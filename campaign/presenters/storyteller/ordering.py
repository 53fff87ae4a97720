"""Traits in the alphabetical order of the reader's language."""

from collections.abc import Collection

from campaign.presenters.storyteller.labels import trait_label
from campaign.words.accents import fold
from sanity_rules.storyteller.traits import ABILITY_NAMES


def as_read(name: str) -> str:
    """A sort key."""
    return fold(str(trait_label(name)))


def in_readers_order(names: Collection[str]) -> list[str]:
    """The printed Abilities in the reader's order, and then any other traits as they stand."""
    printed = sorted((name for name in names if name in ABILITY_NAMES), key=as_read)
    return list(dict.fromkeys((*printed, *names)))
