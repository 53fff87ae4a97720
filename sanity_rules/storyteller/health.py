"""The health track, and the three kinds of wound that fill it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Self

from sanity_rules.bounds import Between
from sanity_rules.foes import BaseHarm
from sanity_rules.storyteller.traits import HEALTH

MAX_LEVELS = 40
MAX_EXTRA_BRUISED = 10

Levels = Annotated[int, Between(0, MAX_LEVELS)]
Track = tuple[tuple[str, int | None], ...]  # each level's name and penalty


class DamageKind(StrEnum):
    """From the mildest to the worst."""

    BASHING = "bashing"
    LETHAL = "lethal"
    AGGRAVATED = "aggravated"

    @property
    def rank(self) -> int:
        return list(DamageKind).index(self)


def track_of(levels: int) -> Track:
    """A longer track has extra Bruised levels. A shorter one falls before its worst penalties."""
    return (*HEALTH[:1] * (levels - len(HEALTH)), *HEALTH[:-1][: levels - 1], HEALTH[-1])


@dataclass(frozen=True, slots=True)
class Wounds(BaseHarm):
    bashing: Levels = 0
    lethal: Levels = 0
    aggravated: Levels = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    def of(self, kind: DamageKind) -> int:
        return int(getattr(self, kind))

    def penalty(self, track: Track) -> int | None:
        """Dice off an ordinary roll, or None when Incapacitated."""
        return track[min(self.total, len(track)) - 1][1] if self.total else 0

    def plus(self, kind: DamageKind, levels: int, track: Track) -> Self:
        """With more levels of one kind, or with fewer if `levels` is negative.

        On a full track a wound takes the place of a milder one, and bashing turns bashing lethal.
        """
        if levels < 0:
            return replace(self, **{kind.value: max(self.of(kind) + levels, 0)})
        counts = {each: self.of(each) for each in DamageKind}
        fitting = min(levels, max(len(track) - self.total, 0))
        counts[kind] += fitting
        worse = DamageKind.LETHAL if kind is DamageKind.BASHING else kind
        over = levels - fitting
        for milder in list(DamageKind)[: worse.rank]:
            moved = min(over, counts[milder])
            counts[milder] -= moved
            counts[worse] += moved
            over -= moved
        return replace(self, **{each.value: count for each, count in counts.items()})


def soak_dice(kind: DamageKind, stamina: int, armour: int, soaks: DamageKind) -> int:
    """Stamina soaks every kind up to `soaks`. Armour soaks bashing and lethal."""
    return stamina * (kind.rank <= soaks.rank) + armour * (kind is not DamageKind.AGGRAVATED)
