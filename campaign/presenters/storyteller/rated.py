"""A sheet's Merits, Flaws, powers and pools, ready to lay out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.joining import listed
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.storyteller.keys import in_order
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.point_pool import SUGGESTED, PointPool
from sanity_rules.storyteller.rated_item import WILLPOWER, ItemKind, RatedItem
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, VIRTUES
from sanity_rules.storyteller.view import Layout

MAX_SHORT_NOTES = 120  # longer ones are folded away

KINDS = {
    ItemKind.MERIT: label("Merit"),
    ItemKind.FLAW: label("Flaw"),
    ItemKind.POWER: label("Power"),
}
# Each kind's heading, and the field that holds what is written of it as text.
GROUPS = {
    ItemKind.POWER: (label("Powers"), "powers"),
    ItemKind.MERIT: (label("Merits"), "merits"),
    ItemKind.FLAW: (label("Flaws"), "flaws"),
}
POOL_NAMES = {
    "Blood": label_in("pool", "Blood"),
    "Rage": label_in("pool", "Rage"),
    "Gnosis": label_in("pool", "Gnosis"),
    "Quintessence": label_in("pool", "Quintessence"),
    "Paradox": label_in("pool", "Paradox"),
    "Glamour": label_in("pool", "Glamour"),
    "Banality": label_in("pool", "Banality"),
    "Pathos": label_in("pool", "Pathos"),
    "Corpus": label_in("pool", "Corpus"),
}


def cost_of(item: RatedItem, person: Person) -> Text:
    if not person.has_cost(item):
        return ""
    pool = person.pools.get(item.paid_from)
    name = pool.name if pool else trait_label("Willpower")
    return say("costs %(cost)s %(pool)s", cost=item.cost, pool=name)


class ItemRow(NamedTuple):
    key: str
    item: RatedItem
    figures: Markup  # its stored roll and its cost
    has_cost: bool

    @property
    def top(self) -> int:
        """The length of its row of dots."""
        return 5 if self.item.rating <= 5 else 10

    @property
    def has_long_notes(self) -> bool:
        return len(self.item.notes) > MAX_SHORT_NOTES


class ItemGroup(NamedTuple):
    label: Text
    rows: list[ItemRow]
    field: str
    text: str


@dataclass
class RatedDisplay:
    layout: Layout

    kinds: ClassVar = KINDS
    blank: ClassVar = RatedItem("", ItemKind.MERIT)

    @cached_property
    def groups(self) -> list[ItemGroup]:
        person = self.layout.person
        rows = [self._row(key, item) for key, item in in_order(person.rated)]
        return [
            ItemGroup(name, [r for r in rows if r.item.kind is kind], field, getattr(person, field))
            for kind, (name, field) in GROUPS.items()
        ]

    @property
    def is_empty(self) -> bool:
        return not (self.rolled_pools or any(group.rows or group.text for group in self.groups))

    @property
    def has_difficulties(self) -> bool:
        return any(item.difficulty for item in self.layout.person.rated.values())

    @property
    def pools(self) -> list[tuple[str, PointPool]]:
        return in_order(self.layout.person.pools)

    @property
    def rolled_pools(self) -> list[PointPool]:
        return [pool for _key, pool in self.pools if pool.rating]

    @property
    def suggested_pools(self) -> list[dict[str, object]]:
        """The fields that add each pool of this Kind's which the sheet lacks.

        One that has as many pools as its Kind may just have other names for them.
        """
        person = self.layout.person
        suggested = SUGGESTED.get(person.kind, ())
        if len(person.pools) >= len(suggested):
            return []
        names = [pool.name.casefold() for pool in person.pools.values()]
        return [
            {"name": name, "current": pool.current, "maximum": pool.maximum, "rating": pool.rating}
            for pool in suggested
            if (name := str(POOL_NAMES[pool.name]))
            and not any(name.casefold() in each for each in names)
        ]

    @property
    def sources(self) -> Mapping[str, Text]:
        """What a cost can be paid from."""
        return {**{key: pool.name for key, pool in self.pools}, WILLPOWER: trait_label("Willpower")}

    def traits(self, chosen: str, *, first: bool) -> Mapping[str, Text]:
        """The choices for the first or the second trait of a stored roll."""
        layout = self.layout
        if first:
            names = [*ATTRIBUTE_NAMES, *VIRTUES, "Humanity", "Willpower"]
        else:
            names = [name for group in layout.abilities.values() for name in group]
            names += [*layout.added_abilities, *layout.backgrounds]
        names += [*layout.person.other_ratings, chosen]
        return {"": label("None"), **{name: trait_label(name) for name in names if name}}

    def _row(self, key: str, item: RatedItem) -> ItemRow:
        cost = cost_of(item, self.layout.person)
        parts: list[Text] = [trait_label(name) for name in (item.attribute, item.ability) if name]
        if item.dice:
            parts.append(dice(item.dice))
        if parts and item.adds_rating and item.rating:
            parts.append(item.name)
        figures = [
            listed(parts, " + "),
            item.difficulty and say("difficulty %(difficulty)s", difficulty=item.difficulty),
            cost,
        ]
        return ItemRow(key, item, listed(figures, " · "), bool(cost))
