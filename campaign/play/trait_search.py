"""Finding a roll from a few typed letters: "per aler 7" is Perception + Alertness, difficulty 7."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import pgettext

from campaign.campaigns.access import Seat
from campaign.characters.models import Character
from campaign.presenters.actions import title_of
from campaign.presenters.called_rolls import Traits
from campaign.words.accents import fold, fold_in_place
from campaign.words.translation import with_english
from sanity_rules.bases import BaseSheet
from sanity_rules.errors import RuleError
from sanity_rules.loose_dice import LooseDice

MAX_RESULTS = 4
MAX_WORDS = 8
MAX_MATCHES = 12  # of each half of a pair
MIN_LETTERS = 2
MIN_ENCOUNTER_LETTERS = 4  # "mad" is more likely the start of a horror's name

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
    """What people write before a difficulty."""
    return _listed(
        lambda: pgettext("words before a difficulty", "difficulty, diff, dc, vs, against")
    )


def leading_words() -> list[str]:
    """Short words that lead up to a difficulty, but are too common in prose to announce one."""
    return _listed(lambda: pgettext("as in: at difficulty 7", "at"))


def pool_words() -> list[str]:
    return _listed(lambda: pgettext("words after a number of dice", "dice, die"))


def _listed(words: Callable[[], str]) -> list[str]:
    """Folded, and the longest first."""
    return sorted(dict.fromkeys(_words(" ".join(with_english(words)))), key=len, reverse=True)


def _before_difficulty() -> str:
    return "|".join(map(re.escape, [*difficulty_words(), *leading_words()]))


def find_traits(seat: Seat, text: str, characters: Iterable[Character]) -> list[FoundRoll]:
    """Each word is the start of a word in a trait's name. A number is the difficulty."""
    words = seat.presenter.rolls
    sheets = [each.sheet for each in characters]
    names = with_english(lambda: _names(seat, sheets))

    def rolls_called(text: str) -> list[Traits]:
        typed = _words(text)[:MAX_WORDS]
        return list(dict.fromkeys(roll for each in names for roll in _rolls(seat, each, typed)))

    found, difficulty = rolls_called(text), None
    if not found:  # Only now, since a trait's own name may have a number in it.
        text, difficulty = _without_difficulty(text)
        found = rolls_called(text)
    rolls = [FoundRoll(traits, difficulty) for traits in found[:MAX_RESULTS]]
    is_listed = any(fold(traits[0]) == fold(text) for traits in found)
    if words.takes_any_name and _words(text) and not is_listed and "\0" not in text:
        rolls.append(FoundRoll((text,), difficulty, is_known=False))
    return rolls


def find_encounter(seat: Seat, text: str) -> str:
    """The title of the system's own roll against a horror, if the text names it: "madness"."""
    title, typed = title_of(seat.system.encounter.id), _words(text)[:MAX_WORDS]
    if len("".join(typed)) < MIN_ENCOUNTER_LETTERS:
        return ""
    names = with_english(lambda: {"": [_words(str(title))]})
    return str(title) if any(_matching(each, typed) for each in names) else ""


def find_dice(text: str) -> FoundDice | None:
    """`2d6+3`, `5d10 7` or `5 dice at difficulty 7`."""
    before = _before_difficulty()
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
    return found


def _names(seat: Seat, sheets: list[BaseSheet]) -> Names:
    words = seat.presenter.rolls
    labels = words.traits(seat.campaign.options, sheets)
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
    before, folded = _before_difficulty(), fold_in_place(text)
    number = re.search(rf"(?:\b(?:{before})\W*)*(?<![0-9])([0-9]{{1,3}})\b\)?", folded)
    if not number:  # It may be still to come.
        return text[: len(re.sub(rf"\s(?:{before})$", "", folded))].strip(" ,("), None
    rest = f"{text[: number.start()]} {text[number.end() :]}"
    return " ".join(rest.split()).strip(" ,("), int(number[1]) or None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))
