"""The points for making a mortal. They are counted and never enforced, since groups differ."""

from dataclasses import dataclass

from sanity_rules.storyteller.person import Person, starting_humanity
from sanity_rules.storyteller.rated_item import ItemKind
from sanity_rules.storyteller.traits import ABILITIES, ATTRIBUTES

ATTRIBUTE_POINTS = (6, 4, 3)
ABILITY_POINTS = (11, 7, 4)
BACKGROUND_POINTS = 5
VIRTUE_POINTS = 7
MAX_STARTING_ABILITY = 3

FREEBIES = 21
MAX_FROM_FLAWS = 7
FREEBIE_COST = {
    "attribute": 5,
    "ability": 2,
    "background": 1,
    "virtue": 2,
    "willpower": 1,
    "humanity": 2,
}


@dataclass(frozen=True, slots=True)
class Points:
    left: dict[str, int]  # by group, such as Physical, Talents or Virtues
    freebies: int  # negative when overspent


def _by_priority(spent: dict[str, int], points: tuple[int, ...]) -> dict[str, int]:
    """Points left in each group, where the group with most dots is the primary one."""
    ranked = sorted(spent, key=lambda group: -spent[group])
    budget = dict(zip(ranked, points, strict=True))
    return {group: budget[group] - spent[group] for group in spent}


def _over(left: dict[str, int]) -> int:
    return sum(-points for points in left.values() if points < 0)


def dots_in(person: Person, kind: ItemKind) -> int:
    return sum(item.rating for item in person.rated.values() if item.kind is kind)


def points_left(person: Person) -> Points:
    """Added Abilities count as Knowledges. Dots past a group's points are paid in freebies.

    So are Merits, while Flaws give freebies back. A mortal's points put no price on a power.
    """
    attributes = _by_priority(
        {
            group: sum(person.attributes[n] - 1 for n in names)
            for group, names in ATTRIBUTES.items()
        },
        ATTRIBUTE_POINTS,
    )
    spent = dict.fromkeys(ABILITIES, 0)
    for name, dots in person.abilities.items():
        group = next((group for group, names in ABILITIES.items() if name in names), "Knowledges")
        spent[group] += min(dots, MAX_STARTING_ABILITY)
    abilities = _by_priority(spent, ABILITY_POINTS)
    high_dots = sum(max(dots - MAX_STARTING_ABILITY, 0) for dots in person.abilities.values())
    backgrounds = {"Backgrounds": BACKGROUND_POINTS - sum(person.backgrounds.values())}
    virtues = {"Virtues": VIRTUE_POINTS - sum(dots - 1 for dots in person.virtues.values())}
    bought = {
        "attribute": _over(attributes),
        "ability": _over(abilities) + high_dots,
        "background": _over(backgrounds),
        "virtue": _over(virtues),
        "willpower": max(person.willpower - person.virtues["Courage"], 0),
        "humanity": max(person.humanity - starting_humanity(person), 0),
    }
    freebies = FREEBIES + min(dots_in(person, ItemKind.FLAW), MAX_FROM_FLAWS)
    freebies -= dots_in(person, ItemKind.MERIT)
    left = attributes | abilities | backgrounds | virtues
    return Points(
        left={group: max(points, 0) for group, points in left.items()},
        freebies=freebies - sum(FREEBIE_COST[kind] * dots for kind, dots in bought.items()),
    )
