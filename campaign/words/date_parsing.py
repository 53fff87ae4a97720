"""Game dates, as people type them in their own language or in English.

General-purpose parsers turn the year 26 into 2026 and guess the order of 03/04/1926. A campaign
may be set in any year, so here both are asked about.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache

from babel import Locale
from django.utils.translation import gettext as _

from campaign.words.dates import format_day
from campaign.words.locales import reader_locale
from campaign.words.refusals import Refusal

MAX_CHARACTERS = 60
EXAMPLE = date(1926, 3, 17)
ENGLISH_FILLERS = {"st", "nd", "rd", "th", "of", "the"}
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Vocabulary:
    """The words that a date can hold in one language, in lower case."""

    months: frozenset[tuple[str, int]]
    weekdays: frozenset[str]
    fillers: frozenset[str]
    era: re.Pattern[str]

    def months_called(self, word: str) -> set[int]:
        return {number for name, number in self.months if _abbreviates(word, name)}

    def is_idle(self, word: str) -> bool:
        return word in self.fillers or any(_abbreviates(word, day) for day in self.weekdays)


def parse_date(text: str) -> date:
    shown = {"text": text[:MAX_CHARACTERS], "example": format_day(EXAMPLE)}
    unreadable = Refusal(_("“%(text)s” is not a date. Write it as %(example)s.") % shown)
    if len(text) > MAX_CHARACTERS:
        raise unreadable
    vocabulary = _vocabulary(reader_locale())
    lowered, eras = vocabulary.era.subn(" ", text.casefold())
    numbers = re.findall(r"\d+", lowered)
    named = {word: vocabulary.months_called(word) for word in _WORD.findall(lowered)}
    words = [word for word in _WORD.findall(lowered) if named[word] or not vocabulary.is_idle(word)]
    months = [number for word in words for number in named[word]]
    if len(words) != len(months) or len(months) > 1:
        raise unreadable
    if len(months) + len(numbers) == 2:
        raise Refusal(_("“%(text)s” needs a day, a month and a year, as in %(example)s.") % shown)
    if len(months) + len(numbers) != 3:
        raise unreadable

    year_first = len(numbers[0]) > 2
    year = numbers.pop(0 if year_first else -1)
    if len(year) <= 2 and not eras:
        question = _("Which year is “%(text)s”? Write it in full, or as %(year)s %(era)s.")
        era = reader_locale().eras["abbreviated"][1]
        raise Refusal(question % {"text": year, "year": int(year), "era": era})
    *given, last = *months, *map(int, numbers)
    orders = [(given[0], last)] if months or year_first else [(last, given[0]), (given[0], last)]
    return _only_date(text, int(year), orders)


def _only_date(text: str, year: int, orders: list[tuple[int, int]]) -> date:
    """The one date that these readings of a month and a day make."""
    found = []
    for month, day in dict.fromkeys(orders):
        with suppress(ValueError, OverflowError):
            found.append(date(year, month, day))
    if not found:
        if date.min.year <= year <= date.max.year:
            reason = _("The calendar has no “%(text)s”. Check the day and the month.")
        else:
            reason = _("The calendar has no “%(text)s”. Its years run from 1 to 9999.")
        raise Refusal(reason % {"text": text})
    if len(found) > 1:
        one, other = map(format_day, found)
        question = _("Is “%(text)s” %(one)s or %(other)s? Name the month.")
        raise Refusal(question % {"text": text, "one": one, "other": other})
    return found[0]


@cache
def _vocabulary(reader: Locale) -> Vocabulary:
    locales = (reader, Locale("en"))
    months = {
        (name.casefold().rstrip("."), number)
        for locale in locales
        for widths in locale.months.values()
        for width in ("wide", "abbreviated")
        for number, name in widths[width].items()
    }
    weekdays = " ".join(day for each in locales for day in each.days["format"]["wide"].values())
    # The pattern of a date quotes its little words, such as the "de" of "3 de marzo de 1926".
    quoted = " ".join(re.findall(r"'(.*?)'", reader.date_formats["long"].pattern))
    era = re.escape(reader.eras["abbreviated"][1].casefold())
    return Vocabulary(
        frozenset(months),
        frozenset(_WORD.findall(weekdays.casefold())),
        frozenset({*ENGLISH_FILLERS, *_WORD.findall(quoted.casefold())}),
        re.compile(rf"(?<![^\W\d_])(?:a\.?d\b\.?|c\.?e\b\.?|{era}(?!\w))"),
    )


def _abbreviates(word: str, name: str) -> bool:
    return len(word) >= 3 and name.startswith(word)
