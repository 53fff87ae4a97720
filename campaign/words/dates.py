"""Game dates, written in the reader's language."""

from datetime import date, datetime
from functools import lru_cache

from babel import Locale
from babel.dates import format_date, format_time
from django.utils.translation import gettext as _

from campaign.words.locales import reader_locale

FIRST_OF_THE_MONTH = {"fr": "1er", "pt": "1º"}  # Babel's patterns have no ordinals.


def format_day(day: date) -> str:
    """`17 March 1926`, in a form that `parse_date` reads back."""
    return _in_full(day, reader_locale())


def format_moment(moment: datetime) -> str:
    """A real time, `4 January 2027, 17:30 UTC`."""
    time = format_time(moment, "HH:mm", locale=reader_locale())
    return _("%(day)s, %(time)s UTC") % {"day": format_day(moment.date()), "time": time}


def format_month(day: date) -> str:
    """`Mar 1926`."""
    return format_date(day, "LLL y", reader_locale())


def format_span(start: date, end: date) -> str:
    """`17 March to 17 June 1926`. A year that both dates share is said once."""
    first = _without_year(start, reader_locale()) if start.year == end.year else format_day(start)
    return _("%(start)s to %(end)s") % {"start": first, "end": format_day(end)}


@lru_cache(maxsize=4096)
def _in_full(day: date, locale: Locale) -> str:
    """An early year gets its era, so that 26 is not taken for 1926."""
    words = _with_ordinal(format_date(day, "long", locale), locale)
    return f"{words} {format_date(day, 'G', locale)}" if day.year < 100 else words


@lru_cache(maxsize=1024)
def _without_year(day: date, locale: Locale) -> str:
    return _with_ordinal(format_date(day, locale.datetime_skeletons["MMMMd"], locale), locale)


def _with_ordinal(words: str, locale: Locale) -> str:
    first = FIRST_OF_THE_MONTH.get(locale.language)
    return first + words[1:] if first and words.startswith("1 ") else words
