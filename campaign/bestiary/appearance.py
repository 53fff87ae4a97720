"""A horror as players meet it, in a staged roll."""

from dataclasses import dataclass
from functools import cache

from campaign.bestiary.models import Entity, Picture
from campaign.bestiary.starter import starters


@dataclass(frozen=True)
class Appearance:
    name: str  # its alias, while it is veiled
    description: str
    kind: str = ""
    picture: int | None = None  # the horror's id, if it has a picture for players


def appearance(entity: Entity) -> Appearance:
    if not entity.revealed:
        return Appearance(entity.known_as, veiled_description(entity))
    picture = entity.pk if Picture.objects.filter(entity=entity).exists() else None
    return Appearance(str(entity), entity.description, entity.kind, picture)


def veiled_description(entity: Entity) -> str:
    """One that a Storyteller wrote may name the horror, so it needs their say-so."""
    is_open = entity.described_while_veiled or has_starter_description(entity)
    return entity.description if is_open else ""


def has_starter_description(entity: Entity) -> bool:
    """These name nothing, so one is safe on a renamed entry or a copy too."""
    return entity.description in _starter_descriptions(entity.campaign.system_key)


def description_language(system_key: str, text: str) -> dict[str, str]:
    """The attribute that has a screen reader say a starter description in English."""
    return {"lang": "en"} if text in _starter_descriptions(system_key) else {}


@cache
def _starter_descriptions(system_key: str) -> frozenset[str]:
    return frozenset(each.written["description"] for each in starters(system_key).values())
