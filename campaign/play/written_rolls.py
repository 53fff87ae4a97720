"""Finding the rolls that are written in prose, such as "Perception + Alertness, difficulty 7"."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from campaign.campaigns.access import Seat
from campaign.play.trait_search import (
    FoundRoll,
    difficulty_words,
    find_dice,
    leading_words,
    pool_words,
)
from campaign.presenters.called_rolls import Traits
from campaign.words.accents import fold_in_place
from campaign.words.translation import with_english

_TERM = r"[0-9]{0,3}[dw](?:[0-9]{1,3}|%)"
_SUM = rf"{_TERM}(?: ?[-+\N{{MINUS SIGN}}] ?(?:{_TERM}|[0-9]{{1,3}})){{0,8}}"

Words = tuple[str, ...]


class WrittenRoll(NamedTuple):
    start: int
    end: int
    address: str  # of the Table, with this roll filled in


def find_rolls(seat: Seat, text: str) -> list[WrittenRoll]:
    """It knows the traits that are printed on a sheet, so it costs no query.

    A trait's name is a common word, so it counts only with a second trait or a difficulty, or as
    a longer name such as "Wisdom saving throw".
    """
    keys: dict[str, str] = {}
    longer: dict[str, str] = {}
    for labels, others in reversed(with_english(lambda: _names(seat))):
        keys |= labels | others
        longer |= others
    words = (keys, difficulty_words(), leading_words(), pool_words())
    found = []
    for match in _pattern(*map(tuple, words)).finditer(fold_in_place(text)):
        written = text[match.start() : match.end()]
        difficulty = int(match["before"] or match["after"] or match["bracketed"] or 0) or None
        if match["dice"]:
            query = urlencode({"q": written}) if find_dice(written) else ""
        else:
            names = [name for name in match.group("first", "second") if name]
            traits = _traits(seat, [keys.get(name, "") for name in names])
            is_roll = traits and (difficulty or len(traits) > 1 or names[0] in longer)
            query = FoundRoll(traits, difficulty).query if is_roll else ""
        if query:
            found.append(WrittenRoll(*match.span(), f"{seat.home}?{query}"))
    return found


def _names(seat: Seat) -> tuple[dict[str, str], dict[str, str]]:
    """The traits' keys, by their labels and by their longer names."""
    words = seat.presenter.rolls
    labels, longer = words.traits(seat.campaign.options, ()), words.other_names()
    return (
        {fold_in_place(str(name)): key for key, name in labels.items()},
        {fold_in_place(str(name)): key for key, names in longer.items() for name in names},
    )


def _traits(seat: Seat, keys: list[str]) -> Traits:
    if not all(keys):
        return ()
    if len(keys) == 1:
        return tuple(keys)
    return next(iter(seat.presenter.rolls.pairs(keys[:1], keys[1:])), ())


@lru_cache(maxsize=32)
def _pattern(
    names: Words, before_difficulty: Words, leading: Words, after_pool: Words
) -> re.Pattern[str]:
    trait = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    pool = "|".join(map(re.escape, after_pool))
    # A short word such as "at" may lead up to a difficulty, but "Drive at 9" is no roll.
    named, lead = ("|".join(map(re.escape, words)) for words in (before_difficulty, leading))
    difficulty = rf"(?:(?:{lead}) )?(?:{named})(?:\.| ?:)? ?"
    return re.compile(
        rf"(?<!\w)(?:{difficulty}(?P<before>[0-9]{{1,3}}) (?={trait}))?"
        rf"(?:(?P<dice>{_SUM}|[0-9]{{1,3}} (?:{pool})(?=[, (]{{1,2}}{difficulty}[0-9]))"
        rf"|(?P<first>{trait})(?: ?\+ ?(?P<second>{trait}))?)(?!\w)"
        rf"(?:(?: roll)?(?:,? {difficulty}(?P<after>[0-9]{{1,3}})(?!\w)"
        rf"| ?\({difficulty}(?P<bracketed>[0-9]{{1,3}})\)))?"
    )
