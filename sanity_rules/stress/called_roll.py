"""A check or a save that is called for."""

from dataclasses import dataclass
from typing import Annotated, Any

from sanity_rules import called_roll
from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact
from sanity_rules.refusals import WrongTraitCount
from sanity_rules.scores import Score, Verdict
from sanity_rules.stress.checks import Check, Checked
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable


@dataclass(frozen=True, slots=True)
class CalledRoll(called_roll.CalledRoll[Sheet, Options]):
    difficulty: Annotated[int, Between(1, 40)] | None = None
    edge: Edge = Edge.NONE

    id = "stress.called_roll"
    choices = ("edge",)

    def __post_init__(self) -> None:
        if len(self.traits) != 1:
            raise WrongTraitCount(1)

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, Any]]:
        return [{}, *({"edge": edge} for edge in Edge if edge is not self.edge)]

    def ordinary(self, sheet: Sheet) -> Check:
        return Check(self.traits[0], self.edge, self.extra, self.difficulty)

    def score(self, facts: list[Fact]) -> Score:
        for fact in facts:
            if isinstance(fact, Checked):
                return fact.score
        return Score(0, Verdict.FAILURE)  # outright, with no roll
