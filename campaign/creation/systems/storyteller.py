"""Making a mortal, for both World of Darkness systems."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random

from markupsafe import Markup

from campaign.campaigns import stored
from campaign.campaigns.stored import Document
from campaign.creation.maker import Maker, Outline, Step, tables
from campaign.creation.words import points_words, rated
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.translation import label, say_plural
from sanity_rules.storyteller import creation
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.sheet import EditionOptions, PersonSheet
from sanity_rules.storyteller.spending import place_dots, spend_freebies
from sanity_rules.storyteller.traits import ABILITIES, ABILITY_NAMES, ATTRIBUTES
from sanity_rules.storyteller.weapon import Weapon

FILE = "storyteller"
STRENGTHS = 4
Fill = Callable[[Person, Random], Person]


def _calling(person: Person) -> Document:
    """What suits the character's concept, if it is one of those on the list."""
    found: Document = tables(FILE)["callings"].get(person.concept.capitalize(), {})
    return found


def _who(person: Person, chance: Random) -> Person:
    lists = tables(FILE)
    nature, demeanor = chance.sample(lists["archetypes"], 2)
    return replace(
        person,
        concept=person.concept or chance.choice(list(lists["callings"])),
        nature=person.nature or nature,
        demeanor=person.demeanor or demeanor,
    )


def _dots(groups: Iterable[str], person: Person, chance: Random) -> Person:
    return place_dots(person, groups, _calling(person).get("favours", ()), chance)


def _freebies(person: Person, chance: Random) -> Person:
    return spend_freebies(person, _calling(person).get("favours", ()), chance)


def _gear(person: Person, chance: Random) -> Person:
    calling = _calling(person) or chance.choice(list(tables(FILE)["callings"].values()))
    weapon = stored.load(Weapon, calling["weapon"] | {"id": 1})
    return replace(person, gear=person.gear or calling["gear"], weapons=person.weapons or (weapon,))


def _on_sheet(fill: Fill) -> Callable[[PersonSheet, EditionOptions, Random], PersonSheet]:
    return lambda sheet, options, chance: sheet.with_person(fill(sheet.person, chance))


def _dots_left(groups: Iterable[str], sheet: PersonSheet, options: EditionOptions) -> Markup:
    points = creation.points_left(sheet.person)
    if left := sum(points.left[group] for group in groups):
        return say_plural("<b>%(num)s dot</b> to place", "<b>%(num)s dots</b> to place", left)
    return _freebies_left(sheet, options)


def _freebies_left(sheet: PersonSheet, options: EditionOptions) -> Markup:
    left = creation.points_left(sheet.person).freebies
    if left < 0:
        return points_words(left)
    return say_plural("<b>%(num)s freebie</b> left", "<b>%(num)s freebies</b> left", left)


def _points_left(sheet: PersonSheet, options: EditionOptions) -> list[int]:
    points = creation.points_left(sheet.person)
    return [*points.left.values(), points.freebies]


def _outline(sheet: PersonSheet, options: EditionOptions) -> Outline:
    """Willpower and the system's Lore are left out, since Sanity follows from them."""
    person = sheet.person
    abilities = filter(person.rating, reversed(ABILITY_NAMES))  # A tie goes to a Knowledge.
    best = sorted(abilities, key=person.rating, reverse=True)[:STRENGTHS]
    strengths = [rated(trait_label(name), person.rating(name)) for name in best]
    return Outline(person.concept, strengths, [weapon.name for weapon in person.weapons])


ADVANTAGES = ("Backgrounds", "Virtues")
MAKER = Maker[PersonSheet, EditionOptions](
    FILE,
    notes="person.notes",
    outline=_outline,
    points_left=_points_left,
    steps=(
        Step(
            "who",
            label("Who they are"),
            label("Nature is who they really are. Demeanor is who they seem to be."),
            _on_sheet(_who),
        ),
        Step(
            "attributes",
            label("Attributes"),
            label("Add 6 dots to one group, 4 to another and 3 to the last. Two dots is average."),
            _on_sheet(partial(_dots, ATTRIBUTES)),
            partial(_dots_left, ATTRIBUTES),
        ),
        Step(
            "abilities",
            label("Abilities"),
            label("Put 11 dots in one group, 7 in another and 4 in the last, with none over 3."),
            _on_sheet(partial(_dots, ABILITIES)),
            partial(_dots_left, ABILITIES),
        ),
        Step(
            "advantages",
            label("Advantages"),
            label("Put 5 dots in Backgrounds, such as Contacts or Resources. Add 7 to Virtues."),
            _on_sheet(partial(_dots, ADVANTAGES)),
            partial(_dots_left, ADVANTAGES),
        ),
        Step(
            "freebies",
            label("Freebies"),
            label("Buy more dots, here or in any earlier step. Willpower is cheap, and helps."),
            _on_sheet(_freebies),
            _freebies_left,
        ),
        Step("gear", label("Gear"), label("What do they carry?"), _on_sheet(_gear)),
    ),
)
