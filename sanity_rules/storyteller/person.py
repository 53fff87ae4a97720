"""The World of Darkness sheet, without any track of sanity."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from sanity_rules.bounds import AtMost, Between, Line, Name, Prose
from sanity_rules.storyteller.health import MAX_EXTRA_BRUISED, DamageKind, Track, Wounds, track_of
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.point_pool import MAX_POOLS, PointPool
from sanity_rules.storyteller.rated_item import MAX_ITEMS, WILLPOWER, ItemKind, RatedItem
from sanity_rules.storyteller.refusals import (
    NoSuchItem,
    NoSuchPool,
    NotABackground,
    NoWillpowerLeft,
    TooManyWounds,
    TraitExists,
    WrongTraits,
)
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, HEALTH, PRINTED_TRAITS, VIRTUES
from sanity_rules.storyteller.weapon import Weapon
from sanity_rules.weapons import MAX_WEAPONS

OneToFive = Annotated[int, Between(1, 5)]
Dots = Annotated[dict[Name, Annotated[int, Between(0, 5)]], AtMost(200)]


@dataclass(frozen=True, slots=True)
class Person:
    concept: Line = ""
    nature: Line = ""
    demeanor: Line = ""
    kind: CharacterKind = CharacterKind.MORTAL
    kind_label: Line = ""  # such as "Hunter" or "Sluagh"
    attributes: dict[str, OneToFive] = field(
        default_factory=lambda: dict.fromkeys(ATTRIBUTE_NAMES, 1), hash=False
    )
    abilities: Dots = field(default_factory=dict, hash=False)  # one left out has no dots
    specialties: Annotated[dict[Name, Line], AtMost(200)] = field(default_factory=dict, hash=False)
    backgrounds: Dots = field(default_factory=dict, hash=False)
    virtues: dict[str, OneToFive] = field(
        default_factory=lambda: dict.fromkeys(VIRTUES, 1), hash=False
    )
    humanity: Annotated[int, Between(0, 10)] = 2
    willpower: Annotated[int, Between(1, 10)] = 1
    willpower_spent: Annotated[int, Between(0, 10)] = 0
    wounds: Wounds = field(default_factory=Wounds)
    extra_bruised: Annotated[int, Between(0, MAX_EXTRA_BRUISED)] = 0
    armour: Annotated[int, Between(0, 10)] = 0  # dice
    soaks: DamageKind = DamageKind.BASHING  # the worst kind that Stamina soaks
    weapons: Annotated[tuple[Weapon, ...], AtMost(MAX_WEAPONS)] = ()
    experience: Annotated[int, Between(0, 9999)] = 0
    rated: Annotated[dict[Name, RatedItem], AtMost(MAX_ITEMS)] = field(
        default_factory=dict, hash=False
    )
    pools: Annotated[dict[Name, PointPool], AtMost(MAX_POOLS)] = field(
        default_factory=dict, hash=False
    )
    # What is written of Merits, Flaws and powers, besides those that are `rated`.
    merits: Prose = ""
    flaws: Prose = ""
    powers: Prose = ""
    gear: Prose = ""
    notes: Prose = ""

    def __post_init__(self) -> None:
        if self.attributes.keys() != set(ATTRIBUTE_NAMES) or self.virtues.keys() != set(VIRTUES):
            raise WrongTraits
        if self.wounds.total > len(HEALTH) + self.extra_bruised:
            raise TooManyWounds(len(self.track))

    @property
    def track(self) -> Track:
        return track_of(len(HEALTH) + self.extra_bruised)

    @property
    def wound_penalty(self) -> int | None:
        """Dice off an ordinary roll, or None when Incapacitated."""
        return self.wounds.penalty(self.track) if self.wounds.total else 0

    def wounded(self, kind: DamageKind, levels: int) -> Self:
        """With more levels of one kind, or with fewer if `levels` is negative."""
        return replace(self, wounds=self.wounds.plus(kind, levels, self.track))

    @property
    def temporary_willpower(self) -> int:
        return max(self.willpower - self.willpower_spent, 0)

    def is_called(self, *names: str) -> bool:
        """Whether any of these is the character's Kind, or the label beside it."""
        own = {self.kind.casefold(), self.kind_label.casefold()} - {""}
        return any(name.strip().casefold() in own for name in names)

    def rating(self, trait: str) -> int:
        """The dots in any trait, by the name on the sheet."""
        for ratings in (self.attributes, self.abilities, self.virtues, self.backgrounds):
            if trait in ratings:
                return ratings[trait]
        return {"Humanity": self.humanity, "Willpower": self.willpower}.get(trait, 0)

    def has_trait(self, name: str) -> bool:
        return name in PRINTED_TRAITS or name in self.abilities or name in self.backgrounds

    @property
    def other_ratings(self) -> dict[str, int]:
        """The dots of each power and rolled pool, by name. Of namesakes, the highest counts."""
        powers = (item for item in self.rated.values() if item.kind is ItemKind.POWER)
        rated: list[RatedItem | PointPool] = [*powers, *self.pools.values()]
        return {
            each.name: each.rating
            for each in sorted(rated, key=lambda each: (each.rating, each.name))
            if each.rating and not self.has_trait(each.name)
        }

    def dice_in(self, trait: str) -> int:
        """What a name adds to an ordinary roll, where a power or a pool can stand for a trait."""
        return self.rating(trait) if self.has_trait(trait) else self.other_ratings.get(trait, 0)

    def item(self, key: str) -> RatedItem:
        if key not in self.rated:
            raise NoSuchItem
        return self.rated[key]

    def pool(self, key: str) -> PointPool:
        if key not in self.pools:
            raise NoSuchPool
        return self.pools[key]

    def has_cost(self, item: RatedItem) -> bool:
        """An item whose pool has been taken off the sheet costs nothing."""
        return item.cost > 0 and (item.paid_from == WILLPOWER or item.paid_from in self.pools)

    def after_rename(self, old: str, new: str) -> Self:
        """With the stored rolls that named a power or a pool following it to its new name."""
        if old == new or self.has_trait(old) or old in self.other_ratings:
            return self
        rated = {
            key: replace(
                item,
                attribute=new if item.attribute == old else item.attribute,
                ability=new if item.ability == old else item.ability,
            )
            for key, item in self.rated.items()
        }
        return replace(self, rated=rated)

    def with_ability(self, name: str, dots: int) -> Self:
        return replace(self, abilities={**self.abilities, name: dots})

    def with_background(self, name: str, dots: int) -> Self:
        return replace(self, backgrounds={**self.backgrounds, name: dots})

    def without_trait(self, trait: str) -> Self:
        """Without an Ability or a Background, and without its specialty."""
        return replace(
            self,
            abilities={name: dots for name, dots in self.abilities.items() if name != trait},
            backgrounds={name: dots for name, dots in self.backgrounds.items() if name != trait},
            specialties={name: text for name, text in self.specialties.items() if name != trait},
        )

    def spend_willpower(self) -> Self:
        if not self.temporary_willpower:
            raise NoWillpowerLeft
        return replace(self, willpower_spent=self.willpower_spent + 1)

    def regain_willpower(self, points: int) -> Self:
        return replace(self, willpower_spent=max(self.willpower_spent - points, 0))


def settled(before: Person, after: Person, lore: str, *, in_play: bool) -> Person:
    """Keep a changed sheet consistent. `lore` is the system's own Knowledge.

    While a character is being made, Humanity and Willpower follow the Virtues that they come
    from, until they are set to something else. Rising Courage lifts Willpower even then.
    """
    if after is before:
        return after
    _refuse_namesakes(before, after, lore)
    if not in_play and after.virtues != before.virtues:
        if after.humanity == starting_humanity(before):
            after = replace(after, humanity=starting_humanity(after))
        was, courage = before.virtues["Courage"], after.virtues["Courage"]
        if after.willpower == was or courage > max(was, after.willpower):
            after = replace(after, willpower=courage)
    return replace(after, willpower_spent=min(after.willpower_spent, after.willpower))


def _refuse_namesakes(before: Person, after: Person, lore: str) -> None:
    """Rules find a trait by its name, so a new one may not pass for one that is printed."""
    for name in after.backgrounds.keys() - before.backgrounds.keys():
        for printed in (*PRINTED_TRAITS, lore):
            if name.casefold() == printed.casefold():
                raise NotABackground(printed)
    for name in after.abilities.keys() - before.abilities.keys():
        if name != lore and name.casefold() == lore.casefold():
            raise TraitExists(lore)


def starting_humanity(person: Person) -> int:
    return person.virtues["Conscience"] + person.virtues["Self-Control"]


# What a player keeps up to date after approval.
KEPT_BY_PLAYER = ("notes", "gear", "wounds", "willpower_spent", "armour")
