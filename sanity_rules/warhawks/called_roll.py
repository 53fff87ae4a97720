"""A stat roll that is called for."""

from dataclasses import dataclass

from sanity_rules import called_roll
from sanity_rules.procedure import Fact, last_of
from sanity_rules.refusals import UnknownTrait, WrongTraitCount
from sanity_rules.scores import VERDICTS, Score, Verdict
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import Difficulty, Rolled, StatRoll
from sanity_rules.warhawks.sheet import Sheet


@dataclass(frozen=True, slots=True)
class CalledRoll(called_roll.CalledRoll[Sheet, Options]):
    difficulty: Difficulty = None

    id = "warhawks.called_roll"

    def __post_init__(self) -> None:
        if len(self.traits) != 1:
            raise WrongTraitCount(1)
        if self.traits[0] not in list(Stat):
            raise UnknownTrait(self.traits[0])

    def ordinary(self, sheet: Sheet) -> StatRoll:
        return StatRoll(Stat(self.traits[0]), self.difficulty, self.extra)

    def score(self, facts: list[Fact]) -> Score:
        return last_of(Rolled, facts).score

    @classmethod
    def pool_die(cls, options: Options) -> int:
        return options.die

    @classmethod
    def judge(cls, total: int, difficulty: int, options: Options) -> Verdict:
        return VERDICTS[total >= options.to_beat(difficulty)]
