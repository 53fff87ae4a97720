from dataclasses import dataclass, field

from sanity_rules.storyteller.healing import HealingDays
from sanity_rules.storyteller.therapy import TherapyOptions


@dataclass(frozen=True, slots=True)
class Options(TherapyOptions):
    will_helps: bool = False  # a collapse is rolled at 11 less Willpower
    willpower_on_sanity: bool = True
    healing_days: HealingDays = field(default_factory=HealingDays)
