"""The versions of Brink's stored data."""

from campaign.upgrades.character_kinds import CharacterKinds
from campaign.upgrades.character_months import CharacterMonths
from campaign.upgrades.lost_for_good import LostForGood
from campaign.upgrades.more_derangements import MoreDerangements
from campaign.upgrades.prompt_states import PromptStates
from campaign.upgrades.rated_items import RatedItems
from campaign.upgrades.story_ends import StoryEnds
from campaign.upgrades.upgrade import Upgrade
from campaign.upgrades.weapons import Weapons

FIRST_VERSION = 1

# Each later version, with the upgrades that lead to it, in order. A released one never changes.
FORMATS: dict[int, tuple[Upgrade, ...]] = {
    2: (
        CharacterMonths(),
        PromptStates(),
        CharacterKinds(),
        LostForGood(),
        StoryEnds(),
        Weapons(),
        MoreDerangements(),
        RatedItems(),
        # The next upgrade goes above this line.
    ),
}


def current_version() -> int:
    return max(FORMATS)


def formats_after(version: int) -> list[tuple[Upgrade, ...]]:
    return [upgrades for number, upgrades in sorted(FORMATS.items()) if number > version]
