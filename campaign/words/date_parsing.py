"""Game dates, as people type them in their own language or in English.

General-purpose parsers turn the year 26 into 2026 and guess the order of 03/04/1926. A campaign
may be set in any year, so here the year is asked about, and in English the order too.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache

from babel import Locale
from django.utils.translation import gettext as _

from campaign.words.accents import fold
from campaign.words.dates import format_day
from campaign.words.locales import reader_locale
from campaign.words.refusals import Refusal

MAX_CHARACTERS = 60
EXAMPLE = date(1926, 3, 17)
# What people write and Babel's data lacks, by language and without accents.
FILLERS = {
    "en": "st nd rd th of the",
    "de": "am der den dem",
    "es": "el del o ro ero dia ano",
    "fr": "le er",
    "pt": "em do o dia ano",
}
OTHER_MONTHS = {"de": {"maerz": 3, "mrz": 3, "janner": 1}, "es": {"setiembre": 9}}
_GROUPED_YEAR = re.compile(r"(?<![\d.])(\d)\.(\d{3})$")  # 3 de marzo de 1.926
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Vocabulary:
    """The words that a date can hold in one language, folded."""

    months: frozenset[tuple[str, int]]
    weekdays: frozenset[str]
    fillers: frozenset[str]
    era: re.Pattern[str]

    def months_called(self, word: str) -> set[int]:
        return {number for name, number in self.months if _abbreviates(word, name)}

    def is_weekday(self, word: str) -> bool:
        return word in self.weekdays or any(_abbreviates(word, day) for day in self.weekdays)

    def is_idle(self, word: str) -> bool:
        return word in self.fillers or self.is_weekday(word)


def parse_date(text: str) -> date:
    shown = {"text": text[:MAX_CHARACTERS], "example": format_day(EXAMPLE)}
    unreadable = Refusal(_("“%(text)s” is not a date. Write it as %(example)s.") % shown)
    if len(text) > MAX_CHARACTERS:
        raise unreadable
    vocabulary = _vocabulary(reader_locale())
    lowered, eras = vocabulary.era.subn(" ", _GROUPED_YEAR.sub(r"\1\2", fold(text)))
    numbers = re.findall(r"\d+", lowered)
    named = {word: vocabulary.months_called(word) for word in _WORD.findall(lowered)}
    words = [word for word in _WORD.findall(lowered) if named[word] or not vocabulary.is_idle(word)]
    if words and len(words) + len(numbers) > 3 and vocabulary.is_weekday(words[0]):
        del words[0]  # "mar" is Tuesday as well as March, in Spanish and in French.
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
    if len(found) > 1 and reader_locale().language == "en":  # The others put the day first.
        one, other = map(format_day, found)
        question = _("Is “%(text)s” %(one)s or %(other)s? Name the month.")
        raise Refusal(question % {"text": text, "one": one, "other": other})
    return found[0]


@cache
def _vocabulary(reader: Locale) -> Vocabulary:
    locales = (reader, Locale("en"))
    months = {
        (fold(name).rstrip("."), number)
        for locale in locales
        for widths in locale.months.values()
        for width in ("wide", "abbreviated")
        for number, name in widths[width].items()
    }
    months.update(OTHER_MONTHS.get(reader.language, {}).items())
    weekdays = " ".join(
        day
        for locale in locales
        for width in ("wide", "abbreviated")
        for day in locale.days["format"][width].values()
    )
    # The pattern of a date quotes its little words, such as the "de" of "3 de marzo de 1926".
    quoted = " ".join(re.findall(r"'(.*?)'", reader.date_formats["long"].pattern))
    fillers = " ".join([quoted, *(FILLERS.get(locale.language, "") for locale in locales)])
    era = r"\W*".join(_WORD.findall(fold(reader.eras["abbreviated"][1])))  # "d. C.", or "dC"
    return Vocabulary(
        frozenset(months),
        frozenset(_WORD.findall(fold(weekdays))),
        frozenset(_WORD.findall(fold(fillers))),
        re.compile(rf"(?<![^\W\d_])(?:a\.?d|c\.?e|{era})\b"),
    )


def _abbreviates(word: str, name: str) -> bool:
    return len(word) >= 3 and name.startswith(word)
