from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from sanity_rules.bounds import AtMost, Characters, Name, Notation
from sanity_rules.errors import Malformed
from sanity_rules.totals import MOST_SIDES


class Psychic(StrEnum):
    ORDINARY = "ordinary"  # like any other damage
    STRESS = "stress"  # all to Stress Points, and none to hit points
    BOTH = "both"  # in full to each


@dataclass(frozen=True, slots=True)
class Entry(Notation):
    """A line of the Breakdown table, written `Name: what it does`."""

    name: Name
    effect: Annotated[str, Characters(500)] = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        name, _, effect = (" ".join(piece.split()) for piece in text.partition(":"))
        if not 1 <= len(name) <= 100 or len(effect) > 500 or "\0" in text:
            raise Malformed(
                f"“{text.strip()[:30]}” is not a Breakdown. Write a name of up to 100 characters, "
                "a colon, and its effect in up to 500."
            )
        return cls(name, effect)

    def __str__(self) -> str:
        return f"{self.name}: {self.effect}" if self.effect else self.name


# Berserk is the source's. The other five are ours.
BREAKDOWNS = (
    Entry("Berserk", "Knows no friend from foe, and attacks anyone in sight."),
    Entry("Routed", "Drops what they hold and runs from any threat, fighting only when cornered."),
    Entry("Frozen", "Stands where they are. Can be led by the hand, but takes no action."),
    Entry("Mistrustful", "Counts nobody as an ally, and resists all help and every spell."),
    Entry("Heedless", "Makes for the greatest danger in sight. Attacks on them have advantage."),
    Entry("Hopeless", "Will not attack or cast, fails every save, and begs the rest to turn back."),
)


@dataclass(frozen=True, slots=True)
class Options:
    damage_deals_stress: bool = True  # off: only direct stress counts
    psychic: Psychic = Psychic.ORDINARY
    breakdowns: Annotated[tuple[Entry, ...], AtMost(MOST_SIDES)] = BREAKDOWNS

    def __post_init__(self) -> None:
        if not self.breakdowns:
            raise Malformed("The Breakdown table needs at least one line.")
