"""Spending a mortal's points at random. Dots that are already placed stay."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from random import Random

from sanity_rules.storyteller.creation import MAX_STARTING_ABILITY, points_left
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import (
    ABILITIES,
    ABILITY_NAMES,
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    VIRTUES,
)

BACKGROUNDS = ("Allies", "Contacts", "Influence", "Library", "Mentor", "Resources")
GROUPS: dict[str, tuple[str, ...]] = {
    **ATTRIBUTES,
    **ABILITIES,
    "Backgrounds": BACKGROUNDS,
    "Virtues": VIRTUES,
}
MAX_DOTS = 4  # A fifth dot is left for a player to choose.
WILLPOWER = (5, 7)  # Freebies buy this much first, since a weak will makes for a short story.
MODERN = "Computer"  # It is never begun by chance, since a campaign may be set in any year.
FAVOUR = 20  # how much likelier a favoured trait is to get a dot


def place_dots(
    person: Person, groups: Iterable[str], favours: Collection[str], chance: Random
) -> Person:
    """Place what is left of these groups' own points, and spend no freebies."""
    while True:
        left = points_left(person).left
        open_traits = [
            name
            for group in groups
            if left[group]
            for name in GROUPS[group]
            if person.rating(name) < (MAX_STARTING_ABILITY if group in ABILITIES else MAX_DOTS)
        ]
        if not open_traits:
            return person
        person = _raised(person, _choose(person, open_traits, favours, chance))


def spend_freebies(person: Person, favours: Collection[str], chance: Random) -> Person:
    """Willpower, then an Attribute, then Abilities, and any odd point on a Background."""
    person = _buy(person, ["Willpower"], favours, chance, top=chance.randint(*WILLPOWER))
    person = _buy(person, ATTRIBUTE_NAMES, favours, chance, dots=1)
    return _buy(_buy(person, ABILITY_NAMES, favours, chance), BACKGROUNDS, favours, chance)


def _buy(
    person: Person,
    traits: Collection[str],
    favours: Collection[str],
    chance: Random,
    top: int = MAX_DOTS,
    dots: int = 10,
) -> Person:
    """Raise some of these traits, until the next dot would cost more than is left."""
    for _ in range(dots):
        open_traits = [name for name in traits if person.rating(name) < top]
        if not open_traits or points_left(person).freebies <= 0:
            break
        raised = _raised(person, _choose(person, open_traits, favours, chance))
        if points_left(raised).freebies < 0:
            break
        person = raised
    return person


def _choose(person: Person, traits: list[str], favours: Collection[str], chance: Random) -> str:
    """Dots gather in Abilities and Backgrounds, so that a character is good at something."""

    def weight(name: str) -> int:
        if name in ATTRIBUTE_NAMES or name in VIRTUES:
            return (2 if name in favours else 1) * (MAX_DOTS - person.rating(name)) ** 2
        if name == MODERN and not (name in favours or person.rating(name)):
            return 0
        return FAVOUR if name in favours else 1 + 2 * person.rating(name)

    return chance.choices(traits, [weight(name) for name in traits])[0]


def _raised(person: Person, name: str) -> Person:
    dots = person.rating(name) + 1
    if name == "Willpower":
        return replace(person, willpower=dots)
    if name in ATTRIBUTE_NAMES:
        return replace(person, attributes=person.attributes | {name: dots})
    if name in VIRTUES:
        return replace(person, virtues=person.virtues | {name: dots})
    if name in BACKGROUNDS:
        return person.with_background(name, dots)
    return person.with_ability(name, dots)
