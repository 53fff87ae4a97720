"""Damage as a stat block writes it: `3d12+6 slashing`, `2d6 + 3 piercing plus 1d8 psychic`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Self

from sanity_rules.bounds import Notation
from sanity_rules.stress import refusals
from sanity_rules.totals import MAX_SIDES

WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
TYPES = (
    *WEAPON_TYPES,
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic"),
    *("radiant", "thunder"),
)

MAX_CHARACTERS = 200
MAX_DICE = 50  # before a critical hit doubles them; a meteor swarm has 40
MAX_PARTS = 6
MAX_THROWS = 8  # one for each size of die in each part
MAX_POINTS = 999

_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))
_GERMAN_DIE = re.compile(r"(?<![a-z])w(?= ?[0-9])")  # as in `2W6`
_AVERAGE = re.compile(r"(?<![0-9d])[0-9]+ \((?=[0-9 ]*d ?[0-9])")  # the 10 of `10 (2d6 + 3)`
_CLAUSES = re.compile(r"\bplus\b|\band\b|[,;&]")
_TERM = re.compile(
    r" ?(?P<sign>[+-]?) ?(?:(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+)|(?P<flat>[0-9]+))"
    r"(?P<words>(?: ?[a-z]{2,})*) ?"
)


@dataclass(frozen=True, slots=True)
class Amount(Notation):
    """Dice and a modifier, such as the `2d4+2` of a potion."""

    dice: tuple[tuple[int, int], ...] = ()  # how many, and of how many sides
    modifier: int = 0

    def __post_init__(self) -> None:
        for count, sides in self.dice:
            if count < 1:
                raise refusals.NoDice(count, sides)
            if not 2 <= sides <= MAX_SIDES:
                raise refusals.NoSuchDie(MAX_SIDES)
        _check_size([self])

    @classmethod
    def parse(cls, text: str) -> Self:
        part, *others = Damage.parse(text).parts
        if others or part.type or part.direct:
            raise refusals.AmountHasType
        return cls(part.amount.dice, part.amount.modifier)

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.dice)

    @property
    def highest(self) -> int:
        return sum(count * sides for count, sides in self.dice) + self.modifier

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.dice)
        return f"{dice}{self.modifier:+}" if dice and self.modifier else dice or str(self.modifier)


def _check_size(amounts: list[Amount]) -> None:
    if sum(amount.count for amount in amounts) > MAX_DICE:
        raise refusals.TooManyDamageDice(MAX_DICE)
    if sum(len(amount.dice) for amount in amounts) > MAX_THROWS:
        raise refusals.TooManyKindsOfDice(MAX_THROWS)
    if sum(max(amount.highest - min(amount.modifier, 0), 0) for amount in amounts) > MAX_POINTS:
        raise refusals.AmountTooHigh(MAX_POINTS)
    if any(amount.modifier < -MAX_POINTS for amount in amounts):
        raise refusals.ModifierTooLow(MAX_POINTS)


@dataclass(frozen=True, slots=True)
class Part:
    """All the damage of one type. Direct stress takes no hit points, and counts as rolled."""

    amount: Amount
    type: str = ""
    direct: bool = False

    def __post_init__(self) -> None:
        if self.type and self.type not in TYPES:
            if near := get_close_matches(self.type, (*TYPES, "stress"), n=1):
                raise refusals.NoSuchDamageType(self.type[:30], nearest=near[0])
            raise refusals.NoSuchDamageType(self.type[:30], types=TYPES)
        if not self.amount.dice and self.amount.modifier < 0:
            raise refusals.NegativeDamage

    def __str__(self) -> str:
        return " ".join(filter(None, (str(self.amount), self.type, "stress" * self.direct)))


@dataclass(frozen=True, slots=True)
class Damage(Notation):
    parts: tuple[Part, ...]

    def __post_init__(self) -> None:
        if not self.parts:
            raise refusals.NoDamage
        if len(self.parts) > MAX_PARTS:
            raise refusals.TooManyDamageTypes(MAX_PARTS)
        _check_size([part.amount for part in self.parts])

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > MAX_CHARACTERS:
            raise refusals.DamageTooLong(MAX_CHARACTERS)
        return cls(_parts(text))

    def __str__(self) -> str:
        return " plus ".join(map(str, self.parts))


_FLAT = -1  # in place of a number of sides, for the modifier


@lru_cache(maxsize=1024)  # a page reads the damage of every horror that it lists
def _parts(text: str) -> tuple[Part, ...]:
    sums: dict[tuple[str, bool], Counter[int]] = {}
    for clause in _CLAUSES.split(_plain(text)):
        for kind, sides, count in _terms(clause.strip()):
            sums.setdefault(kind, Counter())[sides] += count
    parts = []
    for kind, counts in sums.items():
        dice = tuple((count, sides) for sides, count in counts.items() if sides != _FLAT)
        parts.append(Part(Amount(dice, counts[_FLAT]), *kind))
    return tuple(parts)


def _plain(text: str) -> str:
    """Without what comes along when a line is pasted from a stat block."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())
    text = _GERMAN_DIE.sub("d", text)
    text = _AVERAGE.sub("(", text.removeprefix("hit:").removesuffix("."))
    return " ".join(re.sub(r"[()]|\b(?:points? of|damage|dmg)\b", " ", text).split())


def _terms(clause: str) -> Iterator[tuple[tuple[str, bool], int, int]]:
    """Each term with its type: the next one named in the clause, or failing that the last."""
    waiting: list[tuple[int, int]] = []
    kind, place = ("", False), 0
    while place < len(clause):
        term = _TERM.match(clause, place)
        if not term or (place and not term["sign"]):
            raise refusals.UnreadableDamage(clause[place:].strip()[:30])
        place = term.end()
        if term["flat"]:
            waiting.append((_FLAT, int(term["sign"] + term["flat"])))
        elif term["sign"] == "-":
            raise refusals.DiceSubtracted
        else:
            waiting.append((int(term["sides"]), int(term["count"] or 1)))
        if words := term["words"].split():
            kind = (" ".join(word for word in words if word != "stress"), "stress" in words)
            yield from ((kind, *each) for each in waiting)
            waiting = []
    yield from ((kind, *each) for each in waiting)
