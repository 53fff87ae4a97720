"""World of Darkness mortals for the example campaigns."""

from typing import TypedDict, Unpack

from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.point_pool import PointPool
from sanity_rules.storyteller.rated_item import RatedItem
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, VIRTUES
from sanity_rules.storyteller.weapon import Weapon


class Details(TypedDict, total=False):
    concept: str
    nature: str
    demeanor: str
    kind: CharacterKind
    willpower: int
    specialties: dict[str, str]
    backgrounds: dict[str, int]
    rated: dict[str, RatedItem]
    pools: dict[str, PointPool]
    gear: str
    weapons: tuple[Weapon, ...]


def mortal(
    attributes: str, virtues: str, abilities: dict[str, int], **rest: Unpack[Details]
) -> Person:
    """Attributes and Virtues are given as digits, in the order of the printed sheet."""
    return Person(
        attributes=dict(zip(ATTRIBUTE_NAMES, map(int, attributes), strict=True)),
        virtues=dict(zip(VIRTUES, map(int, virtues), strict=True)),
        humanity=int(virtues[0]) + int(virtues[1]),
        abilities=abilities,
        **rest,
    )
