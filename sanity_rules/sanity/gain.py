"""The Gain Roll: one die at a time, each against the Sanity that the last one left."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple

from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.dice import Faces, Roll, Step, Working, merged
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.mind import Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.secrecy import Secret

MASTERY = 4  # the dot of an Ability that pays
MASTERY_DICE = 3


class Occasion(StrEnum):
    VICTORY = "victory"
    STORY = "story"
    REST = "rest"
    MASTERY = "mastery"
    THERAPY = "therapy"
    GIFT = "gift"


@dataclass(frozen=True, slots=True)
class GainWorking(Working):
    kinder: bool
    limit: int
    targets: tuple[int, ...] | None = None  # the Sanity that each die was rolled against


GAIN = Step("sanity.gain", GainWorking, secret=Secret.MIND, topic="gain")


class Progress(NamedTuple):
    current: int
    cuts: int = 0  # successes at the ceiling, each worth a month of Insanity


@dataclass(frozen=True, slots=True)
class GainDice(Roll[Progress]):
    current: int
    limit: int
    ceiling: int
    max_cuts: int = 0
    kinder: bool = False

    @property
    def sides(self) -> int:
        return 10

    def _succeeds(self, face: int, current: int) -> bool:
        return face >= current if self.kinder else face <= current

    def after(self, so_far: Progress, face: int) -> Progress:
        if not self._succeeds(face, so_far.current):
            return so_far
        if so_far.current < self.limit:
            return Progress(so_far.current + 1)
        if so_far.current >= self.ceiling and so_far.cuts < self.max_cuts:
            return Progress(so_far.current, so_far.cuts + 1)
        return so_far

    def _after_each_die(self, faces: Faces) -> list[Progress]:
        return list(accumulate(faces, self.after, initial=Progress(self.current)))

    def read(self, faces: Faces) -> Progress:
        return self._after_each_die(faces)[-1]

    def readings(self) -> Mapping[Progress, float]:
        return _progress(self)

    def working(self, faces: Faces | None) -> GainWorking:
        if faces is None:
            return GainWorking(self.kinder, self.limit)
        targets = tuple(so_far.current for so_far in self._after_each_die(faces)[:-1])
        return GainWorking(self.kinder, self.limit, targets)

    def marks(self, faces: Faces) -> tuple[str, ...]:
        return tuple(
            "hit" if new.current > old.current else "cut" if new.cuts > old.cuts else "miss"
            for old, new in pairwise(self._after_each_die(faces))
        )


@lru_cache(maxsize=1024)
def _progress(roll: GainDice) -> dict[Progress, float]:
    if not roll.count:
        return {Progress(roll.current): 1.0}
    return merged(
        (roll.after(so_far, face), chance / 10)
        for so_far, chance in _progress(replace(roll, count=roll.count - 1)).items()
        for face in range(1, 11)
    )


@dataclass(frozen=True, slots=True)
class Gained(Fact):
    id = "sanity.gained"

    occasion: Occasion
    dots: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    months_cut: int = 0
    until: date | None = None  # the new end of Insanity, if months were cut


def _cut_a_month(mind: Mind, today: date) -> Mind | None:
    """Shorten the episode that ends last, unless it is down to one month in all."""
    running = mind.running(today)
    key = max(running, key=lambda key: (running[key].end, running[key].months), default=None)
    if key is None or running[key].months == 1:
        return None
    return mind.with_episode(key, replace(running[key], months=running[key].months - 1))


def gain(sheet: Sheet, dice: int, occasion: Occasion, table: SanityTable) -> Procedure[Sheet]:
    """Therapy stops at Base, and everything else at the ceiling. Nothing helps at Current 0."""
    mind, options = sheet.mind, table.options
    if mind.is_lost or not dice:
        return sheet
    ceiling = sheet.ceiling(options)
    limit = sheet.therapy_limit(options) if occasion is Occasion.THERAPY else ceiling
    spare = dice - max(ceiling - mind.current, 0)  # the most dice that could be met at the ceiling
    shortened = [mind]
    while len(shortened) <= spare and (shorter := _cut_a_month(shortened[-1], table.today)):
        shortened.append(shorter)
    current, cuts = yield GainDice(
        GAIN, dice, mind.current, limit, ceiling, len(shortened) - 1, options.kinder_gains
    )
    after = shortened[cuts]
    if current != mind.current:
        after = replace(after, current=current)
    until = None
    if cuts:
        episodes = (after.derangements[key].episode for key in mind.running(table.today))
        until = max(episode.end for episode in episodes if episode)
    yield Gained(occasion, current - mind.current, current, cuts, until)
    return sheet.with_mind(after)


def mastered(sheet: Sheet) -> list[str]:
    """The Abilities at four dots or more that have not yet been counted."""
    return sorted(
        name
        for name, dots in sheet.person.abilities.items()
        if dots >= MASTERY and name != LORE and name not in sheet.mind.mastered
    )


def reward_mastery(sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
    """An Ability other than Mythos Lore pays three dice the first time it reaches four dots."""
    for name in mastered(sheet):
        sheet = sheet.with_mind(replace(sheet.mind, mastered=(*sheet.mind.mastered, name)))
        sheet = yield from gain(sheet, MASTERY_DICE, Occasion.MASTERY, table)
    return sheet


@dataclass(frozen=True, slots=True)
class GainRoll(Action[Sheet, Options]):
    dice: Annotated[int, Between(1, 30)] = 1
    occasion: Occasion = Occasion.GIFT

    id = "sanity.gain_roll"
    topic = "gain"

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        return gain(sheet, self.dice, self.occasion, table)
