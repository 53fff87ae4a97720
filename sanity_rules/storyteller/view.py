"""The sheet laid out for reading."""

from collections.abc import Iterable
from dataclasses import dataclass

from sanity_rules.storyteller.creation import Points, points_left
from sanity_rules.storyteller.experience import TEN_DOT_TRAITS, Purchases, for_sale, price, purchase
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import ABILITIES, ABILITY_NAMES, ATTRIBUTES, VIRTUES

Rows = dict[str, int]
Price = tuple[str, int, int | None]


@dataclass(frozen=True, slots=True)
class Layout:
    """A person's traits in the order of the printed sheet, worked out only when asked for."""

    person: Person
    lore: str  # the system's own Knowledge
    shows_lore: bool = True

    @property
    def attributes(self) -> dict[str, Rows]:
        dots = self.person.attributes
        return {group: {name: dots[name] for name in names} for group, names in ATTRIBUTES.items()}

    @property
    def abilities(self) -> dict[str, Rows]:
        dots = self.person.abilities
        groups = {group: list(names) for group, names in ABILITIES.items()}
        groups["Knowledges"] += [self.lore] * self.shows_lore
        return {group: {n: dots.get(n, 0) for n in names} for group, names in groups.items()}

    @property
    def added_abilities(self) -> Rows:
        dots = self.person.abilities
        added = sorted(dots.keys() - {*ABILITY_NAMES, self.lore}, key=str.casefold)
        return {name: dots[name] for name in added}

    @property
    def backgrounds(self) -> Rows:
        return dict(sorted(self.person.backgrounds.items(), key=lambda row: row[0].casefold()))

    @property
    def virtues(self) -> Rows:
        return {name: self.person.virtues[name] for name in VIRTUES}

    @property
    def health(self) -> list[tuple[str, int | None, str]]:
        """Each level with its penalty and the wound that fills it, the worst wounds first."""
        wounds, track = self.person.wounds, self.person.track
        filled = ["aggravated"] * wounds.aggravated + ["lethal"] * wounds.lethal
        filled += ["bashing"] * wounds.bashing + [""] * len(track)
        return [(*level, wound) for level, wound in zip(track, filled, strict=False)]

    def price_lists(self, bought: Purchases = ()) -> list[dict[str, list[Price]]]:
        """Each trait's dots and next price, by group: before each purchase, and after the last."""
        groups: dict[str, Iterable[str]] = {**self.attributes, **self.abilities}
        groups["Added"] = self.added_abilities
        groups["Advantages"] = (*VIRTUES, *TEN_DOT_TRAITS)
        on_sale = for_sale(self.person, self.lore)
        people = (purchase(self.person, bought[:n], on_sale)[0] for n in range(len(bought) + 1))
        return [
            {
                group: [(name, person.rating(name), price(person, name)) for name in names]
                for group, names in groups.items()
            }
            for person in people
        ]

    @property
    def points(self) -> Points:
        return points_left(self.person)
