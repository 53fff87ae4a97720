"""The sheet laid out for reading."""

from dataclasses import dataclass

from sanity_rules.storyteller.creation import Points, points_left
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import ABILITIES, ABILITY_NAMES, ATTRIBUTES, HEALTH, VIRTUES

Rows = dict[str, int]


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
        groups["Added"] = sorted(dots.keys() - {*ABILITY_NAMES, self.lore}, key=str.casefold)
        return {group: {n: dots.get(n, 0) for n in names} for group, names in groups.items()}

    @property
    def backgrounds(self) -> Rows:
        return dict(sorted(self.person.backgrounds.items(), key=lambda row: row[0].casefold()))

    @property
    def virtues(self) -> Rows:
        return {name: self.person.virtues[name] for name in VIRTUES}

    @property
    def health(self) -> list[tuple[str, int | None, str]]:
        """Each level with its penalty and the wound that fills it, the worst wounds first."""
        wounds = self.person.wounds
        filled = ["aggravated"] * wounds.aggravated + ["lethal"] * wounds.lethal
        filled += ["bashing"] * wounds.bashing + [""] * len(HEALTH)
        return [(*level, wound) for level, wound in zip(HEALTH, filled, strict=False)]

    @property
    def points(self) -> Points:
        return points_left(self.person)
