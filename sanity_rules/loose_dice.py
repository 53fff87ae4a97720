"""Dice that belong to no sheet: `2d6+3`, or a bare number for one of the system's pools."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from sanity_rules import refusals
from sanity_rules.bases import BaseOptions
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.dice import Step
from sanity_rules.procedure import Procedure
from sanity_rules.scores import Score, Verdict
from sanity_rules.totals import MAX_DICE, MAX_SIDES, SumWorking, Total

LOOSE = Step("play.loose", SumWorking)

MAX_CHARACTERS = 60
MAX_MODIFIER = 999

_AS_TYPED = str.maketrans(
    dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-") | {"%": "100", "w": "d"}
)
_TERM = r"(?:([0-9]*) ?d ?([0-9]+)|([0-9]+))"


@dataclass(frozen=True, slots=True)
class LooseDice:
    # How many dice, and of how many sides. A negative number of them is taken off the total.
    dice: tuple[tuple[int, int], ...] = ()
    modifier: int = 0
    pool: int = 0  # in place of both

    def __post_init__(self) -> None:
        count = self.pool + sum(abs(count) for count, _ in self.dice)
        are_dice = all(count and 2 <= sides <= MAX_SIDES for count, sides in self.dice)
        if not (are_dice and 1 <= count <= MAX_DICE and abs(self.modifier) <= MAX_MODIFIER):
            raise refusals.LooseDiceLimits(MAX_DICE, MAX_SIDES, MAX_MODIFIER)

    @classmethod
    def parse(cls, text: str) -> Self:
        """`5`, `d20`, `d%`, `2D6 + 3`, `1d20-1d4+2`, or the German `2W6`."""
        if len(text) > MAX_CHARACTERS:
            raise refusals.LooseDiceTooLong(MAX_CHARACTERS)
        words = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_AS_TYPED).split())
        if re.fullmatch("[0-9]+", text.strip()):
            return cls(pool=int(words))
        if "d" not in words or not re.fullmatch(rf"{_TERM}(?: ?[+-] ?{_TERM})*", words):
            raise refusals.NotDice(text.strip())
        terms = re.findall(rf"([+-]?) ?{_TERM}", words)
        dice = [
            (int(sign + (count or "1")), int(sides)) for sign, count, sides, _ in terms if sides
        ]
        return cls(tuple(dice), sum(int(sign + flat) for sign, _, _, flat in terms if flat))

    def __str__(self) -> str:
        if self.pool:
            return str(self.pool)
        dice = "".join(f"{count:+}d{sides}" for count, sides in self.dice).removeprefix("+")
        return f"{dice}{self.modifier:+}" if self.modifier else dice

    def pool_size(
        self, rules: type[AnyCalledRoll], difficulty: int | None, options: BaseOptions
    ) -> int:
        """How many dice are read for successes, or 0 if they are added up.

        Where a system counts successes, `5d10` at a difficulty is a pool as much as `5` is.
        """
        if not rules.counts_successes:
            return 0
        match self.dice:
            case [(count, sides)] if difficulty and not self.modifier:
                return count if sides == rules.pool_die(options) else 0
        return self.pool

    def roll(
        self, rules: type[AnyCalledRoll], difficulty: int | None, options: BaseOptions
    ) -> Procedure[Score]:
        if size := self.pool_size(rules, difficulty, options):
            return (yield from rules.pool(size, difficulty, options))
        total = self.modifier
        for count, sides in self.dice or [(self.pool, rules.pool_die(options))]:
            rolled = yield Total(LOOSE, abs(count), die=sides)
            total += rolled if count > 0 else -rolled
        if difficulty is None:
            return Score(total, Verdict.OPEN)
        return Score(total, rules.judge(total, difficulty, options))
