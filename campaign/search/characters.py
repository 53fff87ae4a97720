"""Searching the characters: every known name, and what is written on the sheets one may read."""

import json
from collections.abc import Iterator
from dataclasses import is_dataclass

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters.access import may_read, withheld
from campaign.characters.models import Character
from campaign.search.excerpts import excerpt, marked
from campaign.search.results import Hit, Query
from campaign.search.terms import could_mention, mentions
from sanity_rules.references import relinked
from sanity_rules.secrecy import disclose, hints_of


def find_characters(seat: Seat, query: Query, known: list[Character]) -> Iterator[Hit]:
    """By name first. A sheet is read only when its turn comes."""
    named = [character for character in known if query.is_in(character.name)]
    yield from (_hit(seat, query, character) for character in named)
    for character in known:
        if character not in named and (text := _written_on(seat, character, query.terms)):
            yield _hit(seat, query, character, excerpt(text, query.terms))


def _hit(seat: Seat, query: Query, character: Character, found: str = "") -> Hit:
    address = seat.url("characters:sheet", character.pk) if may_read(seat, character) else ""
    label = _("Non-player character") if character.is_npc else ""
    return Hit(marked(character.name, query.terms), address, label, found)


def _written_on(seat: Seat, character: Character, terms: list[str]) -> str:
    """Its sheet's texts, if they and its name have every term."""
    if not may_read(seat, character):
        return ""
    everything = json.dumps(character.stored_sheet, ensure_ascii=False)
    if not could_mention(f"{character.name} {everything}", terms):
        return ""
    sheet = relinked(character.sheet, lambda collection, key: "")
    text = " · ".join(_texts(disclose(sheet, withheld(seat, character))))
    return text if mentions(f"{character.name} {text}", terms) else ""


def _texts(value: object) -> Iterator[str]:
    if type(value) is str and value:  # and so no enum
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif is_dataclass(value):
        for name in hints_of(type(value)):
            yield from _texts(getattr(value, name))
