"""Finding a roll from a few typed letters: "per aler 7" is Perception + Alertness, difficulty 7."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import pgettext

from campaign.campaigns.access import Seat
from campaign.characters.models import Character
from campaign.presenters.called_rolls import Traits
from campaign.words.accents import fold
from sanity_rules.errors import RuleError
from sanity_rules.loose_dice import LooseDice

MAX_RESULTS = 4
MAX_WORDS = 8
MAX_MATCHES = 12  # of each half of a pair
MIN_LETTERS = 2

Names = Mapping[str, Sequence[list[str]]]  # by a trait's key, the words of each of its names


class FoundRoll(NamedTuple):
    traits: Traits
    difficulty: int | None = None
    is_known: bool = True  # if not, it names a task and no trait

    @property
    def query(self) -> str:
        """What opens its form."""
        return urlencode({"traits": self.traits, "difficulty": self.difficulty or ()}, doseq=True)


class FoundDice(NamedTuple):
    dice: LooseDice
    difficulty: int | None = None


def difficulty_words() -> list[str]:
    """What people write before a difficulty, the longest first."""
    words = pgettext("words before a difficulty", "difficulty, diff, dc, at, vs, against")
    return sorted(_words(words), key=len, reverse=True)


def pool_words() -> list[str]:
    return _words(pgettext("words after a number of dice", "dice, die"))


def find_traits(seat: Seat, text: str, characters: Iterable[Character]) -> list[FoundRoll]:
    """Each word is the start of a word in a trait's name. A number is the difficulty."""
    words = seat.presenter.rolls
    names = _names(seat, characters)
    typed = _words(text)[:MAX_WORDS]
    found, difficulty = _rolls(seat, names, typed), None
    if not found:  # Only now, since a trait's own name may have a number in it.
        text, difficulty = _without_difficulty(text)
        found = _rolls(seat, names, _words(text)[:MAX_WORDS])
    rolls = [FoundRoll(traits, difficulty) for traits in found[:MAX_RESULTS]]
    is_listed = any(fold(traits[0]) == fold(text) for traits in found)
    if words.takes_any_name and _words(text) and not is_listed and "\0" not in text:
        rolls.append(FoundRoll((text,), difficulty, is_known=False))
    return rolls


def find_dice(text: str) -> FoundDice | None:
    """`2d6+3`, `5d10 7` or `5 dice at difficulty 7`."""
    before = "|".join(map(re.escape, difficulty_words()))
    after = "|".join(map(re.escape, pool_words()))
    readings = (
        rf"(.+?)(?: ?(?:{after}))?()",
        rf"(.+?)(?: ?(?:{after}))?(?:[ ,(@]|{before})+([0-9]{{1,3}})\)?",
    )
    for reading in readings:
        if match := re.fullmatch(reading, fold(text)):
            with suppress(RuleError):
                return FoundDice(LooseDice.parse(match[1]), int(match[2] or 0) or None)
    return None


def _rolls(seat: Seat, names: Names, typed: list[str]) -> list[Traits]:
    words = seat.presenter.rolls
    if len("".join(typed)) < MIN_LETTERS:
        return []
    found = [traits for key in _matching(names, typed) for traits in words.rolls_with(key)]
    for split in range(1, len(typed)):
        halves = (_matching(names, half)[:MAX_MATCHES] for half in (typed[:split], typed[split:]))
        found += words.pairs(*halves)
    return list(dict.fromkeys(found))


def _names(seat: Seat, characters: Iterable[Character]) -> Names:
    words = seat.presenter.rolls
    labels = words.traits(seat.campaign.options, (each.sheet for each in characters))
    others = words.other_names()
    return {
        key: [_words(str(name)) for name in (label, *others.get(key, ()))]
        for key, label in labels.items()
    }


def _matching(names: Names, typed: list[str]) -> list[str]:
    """The whole name first, then names that start so, then those with such words further on."""
    ranks = {key: min(_ranks(each, typed), default=None) for key, each in names.items()}
    found = {key: rank for key, rank in ranks.items() if rank is not None}
    return sorted(found, key=found.__getitem__)


def _ranks(names: Sequence[list[str]], typed: list[str]) -> Iterator[int]:
    for place, name in enumerate(names):
        left = iter(name)
        if not all(any(word.startswith(start) for word in left) for start in typed):
            continue
        if name == typed:
            yield 0
        elif not place:
            yield 1 if name[0].startswith(typed[0]) else 2
        elif len(typed) > 1:  # "wis" alone is no search for every skill of Wisdom.
            yield 3


def _without_difficulty(text: str) -> tuple[str, int | None]:
    before = "|".join(map(re.escape, difficulty_words()))
    number = re.search(rf"(?:\b(?:{before})\W*)*(?<![0-9])([0-9]{{1,3}})\b\)?", text, re.IGNORECASE)
    if not number:  # It may be still to come.
        return re.sub(rf"\s(?:{before})$", "", text, flags=re.IGNORECASE).strip(" ,("), None
    rest = f"{text[: number.start()]} {text[number.end() :]}"
    return " ".join(rest.split()).strip(" ,("), int(number[1]) or None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))
