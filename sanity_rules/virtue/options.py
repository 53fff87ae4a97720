from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.bounds import AtMost, Name
from sanity_rules.storyteller.derangements import DERANGEMENTS
from sanity_rules.storyteller.healing import HealingDays
from sanity_rules.storyteller.sheet import EditionOptions


@dataclass(frozen=True, slots=True)
class Options(EditionOptions):
    will_helps: bool = False  # a collapse is rolled at 11 less Willpower
    willpower_on_sanity: bool = True
    healing_days: HealingDays = field(default_factory=HealingDays)
    derangements: Annotated[tuple[Name, ...], AtMost(200)] = DERANGEMENTS
