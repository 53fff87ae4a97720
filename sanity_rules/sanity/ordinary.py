"""Ordinary rolls, under the penalties of Shaken and Insane."""

from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.bounds import AtMost
from sanity_rules.sanity.mind import Derangement, Touches
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.storyteller import actions
from sanity_rules.storyteller.traits import ATTRIBUTES


@dataclass(frozen=True, slots=True)
class OrdinaryRoll(actions.OrdinaryRoll[Sheet, Options]):
    fight_or_flight: bool = False
    # Whether the roll touches each Derangement, by key. One left out follows its preset.
    touching: Annotated[dict[str, bool], AtMost(500)] = field(default_factory=dict, hash=False)

    id = "sanity.ordinary_roll"

    def rating(self, sheet: Sheet, trait: str, table: SanityTable) -> int:
        return sheet.lore(table.options) if trait == LORE else sheet.person.dice_in(trait)

    def penalties(self, sheet: Sheet, table: SanityTable) -> dict[str, int]:
        """Of one kind, the largest that applies counts. Shaken adds to Insane."""
        mind = sheet.mind
        insane = [
            penalty
            for key, penalty in mind.insane_penalties(table.today).items()
            if self.touching.get(key, self._is_preset(mind.derangements[key]))
        ]
        return {
            **actions.OrdinaryRoll.penalties(self, sheet, table),
            "shaken": 0 if self.fight_or_flight else mind.shaken_penalty,
            "insane": max(insane, default=0),
        }

    def _is_preset(self, derangement: Derangement) -> bool:
        touches = derangement.touches
        return touches is Touches.ALL or self.attribute in ATTRIBUTES.get(touches, ())
