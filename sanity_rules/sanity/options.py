from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.bounds import Between
from sanity_rules.storyteller.healing import HealingDays
from sanity_rules.storyteller.therapy import TherapyOptions


@dataclass(frozen=True, slots=True)
class Options(TherapyOptions):
    mythos: bool = True  # off: Lore counts as 0 and no horror is of the Mythos
    willpower_on_sanity: bool = True
    story_cap: bool = True
    fading_penalty: bool = False  # after an episode, one die less each month
    recoverable: bool = False  # the Storyteller may bring back a mind not lost to the Mythos
    kinder_gains: bool = False  # a Gain die succeeds at or over Current
    archetype_roll: bool = False
    hidden_sanity: bool = False
    rest_dice: Annotated[int, Between(0, 10)] = 1
    healing_days: HealingDays = field(default_factory=HealingDays)
