from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import AtMost, Characters, Name
from sanity_rules.campaign_lists import CampaignList, ListItem
from sanity_rules.stress import refusals
from sanity_rules.totals import MAX_SIDES


class Psychic(StrEnum):
    ORDINARY = "ordinary"  # like any other damage
    STRESS = "stress"  # all to Stress Points, and none to hit points
    BOTH = "both"  # in full to each


@dataclass(frozen=True, slots=True)
class Entry(ListItem):
    """A line of the Breakdown table."""

    name: Name
    effect: Annotated[str, Characters(500)] = ""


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
class Options(BaseOptions):
    damage_deals_stress: bool = True  # off: only direct stress counts
    psychic: Psychic = Psychic.ORDINARY
    breakdowns: Annotated[tuple[Entry, ...], AtMost(MAX_SIDES), CampaignList(Entry, least=1)] = (
        BREAKDOWNS
    )

    def __post_init__(self) -> None:
        if not self.breakdowns:
            raise refusals.EmptyBreakdownTable
