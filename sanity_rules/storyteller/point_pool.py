"""A pool of points on a World of Darkness sheet, such as Blood, Rage or Quintessence."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import Between, Name
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.refusals import PoolOverflows

MAX_POOLS = 8
MAX_POINTS = 100

Points = Annotated[int, Between(0, MAX_POINTS)]
Maximum = Annotated[int, Between(1, MAX_POINTS)]
Permanent = Annotated[int, Between(0, 10)]


@dataclass(frozen=True, slots=True)
class PointPool:
    name: Name
    current: Points = 0
    maximum: Maximum = 10
    rating: Permanent = 0  # the dice of one that is also rolled, as Rage is

    def __post_init__(self) -> None:
        if self.current > self.maximum:
            raise PoolOverflows(self.name, self.maximum)


# What each Kind is offered. The figures are a beginner's, to be changed to suit.
SUGGESTED = {
    CharacterKind.GHOUL: (PointPool("Blood", 1, 1),),
    CharacterKind.VAMPIRE: (PointPool("Blood", 10, 10),),
    CharacterKind.WEREWOLF: (PointPool("Rage", 3, 10, 3), PointPool("Gnosis", 3, 3, 3)),
    CharacterKind.MAGE: (PointPool("Quintessence", 1, 20), PointPool("Paradox", 0, 20)),
    CharacterKind.CHANGELING: (PointPool("Glamour", 4, 4, 4), PointPool("Banality", 0, 10, 3)),
    CharacterKind.WRAITH: (PointPool("Pathos", 5, 10), PointPool("Corpus", 10, 10)),
}
