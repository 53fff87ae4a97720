"""A called roll, which being Shaken or Insane can take dice from."""

from dataclasses import dataclass, field
from typing import Annotated

from sanity_rules.bounds import AtMost
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.storyteller import called_roll


@dataclass(frozen=True, slots=True)
class CalledRoll(called_roll.CalledRoll[Sheet, Options]):
    fight_or_flight: bool = False
    touching: Annotated[dict[str, bool], AtMost(500)] = field(default_factory=dict, hash=False)

    id = "sanity.called_roll"
    choices = (*called_roll.CalledRoll.choices, "touching")
    questions = ("touching",)

    def ordinary(self, sheet: Sheet) -> OrdinaryRoll:
        return OrdinaryRoll(
            **self.ordinary_fields(sheet),
            fight_or_flight=self.fight_or_flight,
            touching=self.touching,
        )
