"""Guns, built by spending a class's budget on Caliber, Bullets, Barrel and Special."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from sanity_rules.bounds import AtMost, Between, Characters, Name
from sanity_rules.campaign_lists import ListItem
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.refusals import (
    HalfReloaded,
    NoRifleSpecials,
    OverBudget,
    OverRateOfFire,
    TooFewShots,
    UnknownSpecial,
    UnnamedGun,
)

DAMAGE_DIE = 6
MAX_BUDGET = 30
MAX_SHOTS = 1000
MAX_SPECIALS = 50

Points = Annotated[int, Between(0, MAX_BUDGET)]


@dataclass(frozen=True, slots=True)
class Workshop:
    """The campaign's numbers for building guns."""

    pistol: Points = 4
    rifle: Points = 7
    heavy: Points = 10
    shots: Annotated[int, Between(1, 100)] = 4
    shots_per_point: Annotated[int, Between(0, 30)] = 2
    metres: Annotated[int, Between(1, 1000)] = 10
    metres_per_point: Annotated[int, Between(0, 1000)] = 10
    specials: Annotated[tuple[Name, ...], AtMost(MAX_SPECIALS)] = ("Blast radius", "Nonlethal")
    rifle_specials: bool = True
    heavy_reload: Annotated[int, Between(1, 10)] = 2  # actions; any other gun takes one

    def budget(self, gun_class: GunClass) -> int:
        budgets = {GunClass.PISTOL: self.pistol, GunClass.RIFLE: self.rifle}
        return budgets.get(gun_class, self.heavy)

    def sells_specials(self, gun_class: GunClass) -> bool:
        return self.rifle_specials or gun_class is not GunClass.RIFLE


@dataclass(frozen=True, slots=True)
class Design:
    """How the points are spent. It may be unfinished or overspent: `build` refuses those."""

    name: Annotated[str, Characters(100)] = ""
    gun_class: GunClass = GunClass.PISTOL
    caliber: Points = 0
    bullets: Points = 0
    barrel: Points = 0
    specials: Annotated[dict[Name, Points], AtMost(MAX_SPECIALS)] = field(
        default_factory=dict, hash=False
    )

    @property
    def spent(self) -> int:
        return self.caliber + self.bullets + self.barrel + sum(self.specials.values())

    def spends_as(self, other: Self) -> bool:
        return replace(self, name=other.name) == other


@dataclass(frozen=True, slots=True)
class Gun(ListItem):
    """A design with the figures that it had when built. Later house rules do not change them."""

    design: Design
    budget: Points
    shots: Annotated[int, Between(1, MAX_SHOTS)]
    metres: Annotated[int, Between(1, 31_000)]

    @property
    def name(self) -> str:
        return self.design.name

    @property
    def points_left(self) -> int:
        return self.budget - self.design.spent

    @property
    def damage_dice(self) -> int:
        return 1 + self.design.caliber // 3

    @property
    def damage_bonus(self) -> int:
        return self.design.caliber % 3

    @property
    def rate_of_fire(self) -> int:
        return 1 + self.design.bullets // 3

    @property
    def accuracy(self) -> int:
        return self.design.barrel // 3


def sketch(design: Design, workshop: Workshop, old: Gun | None = None) -> Gun:
    """The gun that a design would make, whether or not it may be built.

    One that is only renamed is not rebuilt, and so keeps the figures of its own day.
    """
    design = replace(design, specials={pick: n for pick, n in design.specials.items() if n})
    if old and design.spends_as(old.design):
        return replace(old, design=design)
    return Gun(
        design,
        budget=workshop.budget(design.gun_class),
        shots=workshop.shots + workshop.shots_per_point * design.bullets,
        metres=workshop.metres + workshop.metres_per_point * design.barrel,
    )


def build(design: Design, workshop: Workshop, old: Gun | None = None) -> Gun:
    gun = sketch(design, workshop, old)
    if not (old and gun.design.spends_as(old.design)):
        _check(gun, workshop)
    if not design.name:
        raise UnnamedGun
    return gun


def _check(gun: Gun, workshop: Workshop) -> None:
    design = gun.design
    if gun.points_left < 0:
        raise OverBudget(design.gun_class, gun.budget, design.spent)
    if design.specials and not workshop.sells_specials(design.gun_class):
        raise NoRifleSpecials
    for pick in design.specials:
        if pick not in workshop.specials:
            raise UnknownSpecial(pick)


@dataclass(frozen=True, slots=True)
class Carried:
    """A character's own copy of a gun."""

    gun: Gun
    fired: Annotated[int, Between(0, MAX_SHOTS)] = 0  # since it was last full
    reloading: Annotated[int, Between(0, 10)] = 0  # the actions spent so far on a slow reload

    @property
    def loaded(self) -> int:
        return max(self.gun.shots - self.fired, 0)

    def fire(self, shots: int) -> Self:
        name = self.gun.name
        if self.reloading:
            raise HalfReloaded(name)
        if shots > self.gun.rate_of_fire:
            raise OverRateOfFire(name, self.gun.rate_of_fire)
        if shots > self.loaded:
            raise TooFewShots(name, self.loaded)
        return replace(self, fired=self.fired + shots)
