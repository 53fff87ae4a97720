"""Traits, the cracks in them, and Madness."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

from sanity_rules.action import Table
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import AtMost, Between, Line, Name, Prose
from sanity_rules.recovery import Banked
from sanity_rules.references import HORRORS, RefersTo
from sanity_rules.secrecy import Secret
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.weapons import MAX_WEAPONS, BaseWeapon

CENTRAL = "central"  # the key of the central Trait; side Traits are numbered
MAX_TRAITS = 12
MAX_TRAIT_DICE = 6
MAX_MADNESS = 20
MAX_EXPERIENCE = 20
MAX_DAMAGE = 199

TraitDice = Annotated[int, Between(1, MAX_TRAIT_DICE)]
Experience = Annotated[int, Between(0, MAX_EXPERIENCE)]
Factor = Annotated[int, Between(1, 20)]
WarpTable = Table[Options]


@dataclass(frozen=True, slots=True)
class Trait:
    name: Line = ""
    sign: Line = ""
    dice: TraitDice = 3
    fringe: bool = False


@dataclass(frozen=True, slots=True)
class Flaw:
    name: Line = ""
    sign: Line = ""


@dataclass(frozen=True, slots=True)
class Weapon(BaseWeapon):
    damage_factor: Factor = 1
    trait: Line = ""  # its key, if not the sheet's fighting Trait
    notes: Line = ""


FIST = Weapon("")  # everyone has one


@dataclass(frozen=True, slots=True)
class Person:
    """What the sheet holds that Madness never touches."""

    concept: Line = ""
    flaw: Flaw = Flaw()
    motivation: Line = ""
    important_person: Line = ""
    hit_points: Annotated[int, Between(1, 99)] = 14
    damage: Annotated[int, Between(0, MAX_DAMAGE)] = 0
    experience: Experience = 1  # dice, each a bonus die once a game session
    experience_used: Experience = 0
    fights_with: Line = ""  # the key of the Trait that attacks and defends, if any does
    weapons: Annotated[tuple[Weapon, ...], AtMost(MAX_WEAPONS)] = ()
    gear: Prose = ""
    notes: Prose = ""

    @property
    def hit_points_left(self) -> int:
        return self.hit_points - self.damage

    @property
    def is_down(self) -> bool:
        return self.damage >= self.hit_points

    @property
    def experience_left(self) -> int:
        return max(self.experience - self.experience_used, 0)


@dataclass(frozen=True, slots=True)
class Crack:
    trait: Name
    since: date
    horror: Annotated[Line, RefersTo(HORRORS), Secret.STORYTELLER] = ""  # its key
    cause: Line = ""  # in words, where no horror made it
    is_fringe: bool = False  # the crack with which a fringe power starts


@dataclass(frozen=True, slots=True)
class Mind:
    madness: Annotated[int, Between(0, MAX_MADNESS)] = 0
    cracks: Annotated[tuple[Crack, ...], AtMost(MAX_TRAITS * MAX_TRAIT_DICE)] = ()  # oldest first


def _blank_traits() -> dict[str, Trait]:
    return {CENTRAL: Trait(dice=4), "1": Trait(), "2": Trait()}


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    person: Person = field(default=Person(), hash=False)
    traits: Annotated[dict[Name, Trait], AtMost(MAX_TRAITS)] = field(
        default_factory=_blank_traits, hash=False
    )
    mind: Annotated[Mind, Secret.MIND] = Mind()
    started: bool = False
    banked: Banked = field(default_factory=dict, hash=False)

    @property
    def sides(self) -> list[str]:
        """The keys of the side Traits, in the order in which they were added."""
        return sorted(self.traits.keys() - {CENTRAL}, key=lambda key: (len(key), key))

    @property
    def traits_in_order(self) -> dict[str, Trait]:
        """The central Trait first. A stored sheet does not keep the order of its keys."""
        return {key: self.traits[key] for key in (CENTRAL, *self.sides)}

    def trait(self, key: str) -> Trait:
        if key not in self.traits:
            raise refusals.NoSuchTrait
        return self.traits[key]

    def cracks_in(self, key: str) -> list[Crack]:
        return [crack for crack in self.mind.cracks if crack.trait == key]

    def sound_dice(self, key: str) -> int:
        """A Trait with none is fully cracked."""
        return self.sound[key]

    @property
    def sound(self) -> dict[str, int]:
        """Each Trait's dice without a crack."""
        cracked = [crack.trait for crack in self.mind.cracks]
        return {key: max(each.dice - cracked.count(key), 0) for key, each in self.traits.items()}

    def cracked_dice(self, key: str) -> int:
        return self.traits[key].dice - self.sound_dice(key)

    @property
    def margin(self) -> int:
        """The fewest further cracks that would leave the character fully insane.

        That takes the central Trait, or else all the others, if there are any.
        """
        sides = self.sound
        central = sides.pop(CENTRAL)
        return min(central, sum(sides.values())) if sides else central

    @property
    def is_lost(self) -> bool:
        return not self.margin

    def with_mind(self, madness: int, cracks: tuple[Crack, ...]) -> Self:
        return replace(self, mind=Mind(min(madness, MAX_MADNESS), cracks))

    def with_crack(self, crack: Crack, madness: int = 0) -> Self:
        return self.with_mind(self.mind.madness + madness, (*self.mind.cracks, crack))

    def without_crack(self, crack: Crack) -> Self:
        """Of several alike, the newest goes."""
        newest_first = list(reversed(self.mind.cracks))
        newest_first.remove(crack)
        return self.with_mind(self.mind.madness, tuple(reversed(newest_first)))
