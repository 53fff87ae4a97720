"""The base game's part of a sheet, ready to lay out. Each row is worked out when it is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.storyteller.experience import PurchaseMenu, purchase_menus
from campaign.presenters.storyteller.labels import GROUPS, HEALTH_LEVELS, KINDS, WOUNDS, trait_label
from campaign.presenters.storyteller.ordering import as_read, in_readers_order
from campaign.presenters.storyteller.rated import RatedDisplay
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.storyteller.creation import MAX_FROM_FLAWS, Points, dots_in
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.rated_item import ItemKind
from sanity_rules.storyteller.view import Layout, Rows

# What a Storyteller looks up most.
KEY_TRAITS = (
    *("Humanity", "Conscience", "Self-Control", "Courage"),
    *("Perception", "Wits", "Alertness"),
)
LISTS = {
    "gear": label("Gear"),
    "notes": label("Notes"),
}
# The name of each kind of wound, and of the buttons that take and add a level of it.
STEPPERS = {
    "bashing": (label("Bashing"), label("One less bashing"), label("One more bashing")),
    "lethal": (label("Lethal"), label("One less lethal"), label("One more lethal")),
    "aggravated": (label("Aggravated"), label("One less aggravated"), label("One more aggravated")),
}


class Trait(NamedTuple):
    name: str  # as it is stored and posted
    label: str
    dots: int
    specialty: str


class Group(NamedTuple):
    label: Text
    traits: list[Trait]
    points_left: int | None  # while the character is being made


class HealthLevel(NamedTuple):
    label: Text
    penalty: str  # signed, or empty
    wound: str  # the kind that fills it, or empty
    wound_label: Text


class WoundStepper(NamedTuple):
    kind: str
    levels: int
    label: Text
    less: Text
    more: Text


@dataclass
class PersonDisplay:
    """A system's display holds one as `person`, for the templates in `storyteller/`."""

    layout: Layout
    is_draft: bool

    @cached_property
    def points(self) -> Points | None:
        return self.layout.points if self.is_draft else None

    @property
    def dots_to_place(self) -> int:
        return sum(self.points.left.values()) if self.points else 0

    @cached_property
    def attributes(self) -> list[Group]:
        return [self._group(name, rows) for name, rows in self.layout.attributes.items()]

    @cached_property
    def abilities(self) -> list[Group]:
        groups = self.layout.abilities.items()
        return [self._group(name, _alphabetical(rows)) for name, rows in groups]

    @cached_property
    def added_abilities(self) -> Group:
        return self._group("Added", self.layout.added_abilities)

    @cached_property
    def backgrounds(self) -> Group:
        rows = self.layout.backgrounds
        return self._group("Backgrounds", {name: rows[name] for name in sorted(rows, key=as_read)})

    @cached_property
    def virtues(self) -> Group:
        return self._group("Virtues", self.layout.virtues)

    @cached_property
    def rated(self) -> RatedDisplay:
        return RatedDisplay(self.layout)

    @property
    def may_specialise(self) -> list[Trait]:
        groups = (*self.attributes, *self.abilities, self.added_abilities)
        return [trait for group in groups for trait in group.traits]

    @property
    def key_traits(self) -> list[Trait]:
        return [self.trait(name) for name in KEY_TRAITS]

    def trait(self, name: str) -> Trait:
        return self._trait(name, self.layout.person.rating(name))

    @property
    def health(self) -> list[HealthLevel]:
        return [_health_level(*level) for level in self.layout.health]

    @property
    def worst_health(self) -> HealthLevel | None:
        """The lowest level that a wound fills."""
        wounds = self.layout.person.wounds.total
        return _health_level(*self.layout.health[wounds - 1]) if wounds else None

    @property
    def wound_steppers(self) -> list[WoundStepper]:
        wounds = self.layout.person.wounds
        return [WoundStepper(kind, getattr(wounds, kind), *STEPPERS[kind]) for kind in STEPPERS]

    @property
    def can_be_wounded(self) -> bool:
        return self.layout.person.wounds.total < len(self.layout.person.track)

    @property
    def lists(self) -> list[tuple[str, Text, str]]:
        """The field, label and text of each part that is written freely."""
        return [(name, LISTS[name], getattr(self.layout.person, name)) for name in LISTS]

    @property
    def summary(self) -> str:
        person = self.layout.person
        return " · ".join(filter(None, (person.concept, person.nature, self.kind)))

    @property
    def kinds(self) -> Mapping[CharacterKind, Text]:
        return KINDS

    @property
    def kind(self) -> str:
        """The Kind, with any label of its own."""
        person = self.layout.person
        kind = str(KINDS[person.kind])
        return f"{kind} ({person.kind_label})" if person.kind_label else kind

    @property
    def remarks(self) -> list[Markup]:
        """What a Storyteller should know of a draft before approving it."""
        person, remarks = self.layout.person, []
        if person.experience:
            remarks.append(
                say("It starts with <b>%(points)s experience</b>.", points=person.experience)
            )
        if self.points and self.points.freebies < 0:
            remarks.append(
                say_plural(
                    "It is <b>%(num)s freebie over</b>.",
                    "It is <b>%(num)s freebies over</b>.",
                    -self.points.freebies,
                )
            )
        if person.willpower < person.virtues["Courage"]:
            remarks.append(say("Its Willpower is lower than its Courage."))
        if person.extra_bruised or person.soaks is not DamageKind.BASHING:
            remarks.append(say("It soaks more than a mortal, or has extra Bruised levels."))
        if dots_in(person, ItemKind.FLAW) > MAX_FROM_FLAWS:
            remarks.append(say("Only %(limit)s points of its Flaws count.", limit=MAX_FROM_FLAWS))
        if person.pools or any(item.kind is ItemKind.POWER for item in person.rated.values()):
            remarks.append(say("It has powers or pools, which the points do not count."))
        return remarks

    @property
    def purchase_menu(self) -> PurchaseMenu:
        return purchase_menus(self.layout)[0]

    def _group(self, name: str, rows: Rows) -> Group:
        traits = [self._trait(trait, dots) for trait, dots in rows.items()]
        return Group(GROUPS[name], traits, self.points.left.get(name) if self.points else None)

    def _trait(self, name: str, dots: int) -> Trait:
        specialty = self.layout.person.specialties.get(name, "")
        return Trait(name, str(trait_label(name)), dots, specialty)


def _alphabetical(rows: Rows) -> Rows:
    return {name: rows[name] for name in in_readers_order(rows)}


def _health_level(name: str, penalty: int | None, wound: str) -> HealthLevel:
    dice = signed(-penalty) if penalty else ""
    return HealthLevel(HEALTH_LEVELS[name], dice, wound, WOUNDS[wound])
