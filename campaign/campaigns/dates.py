"""Game dates, as people write them.

General-purpose parsers turn the year 26 into 2026 and guess the order of 03/04/1926. A campaign
may be set in any year, so here both are asked about.
"""

import re
from contextlib import suppress
from datetime import date

from sanity_rules.errors import Malformed

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FILLERS = {"st", "nd", "rd", "th", "of", "the", "ad", "ce"}
_ERA = re.compile(r"\b(a\.?d|c\.?e)\b\.?")
MOST_CHARACTERS = 60


def spell(day: date | str) -> str:
    """`17 March 1926`, from a date or its ISO text, in a form that `parse_date` reads back."""
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}{' AD' if day.year < 100 else ''}"


def parse_date(text: str) -> date:
    unreadable = Malformed(f"“{text[:MOST_CHARACTERS]}” is not a date. Write it as 17 March 1926.")
    if len(text) > MOST_CHARACTERS:
        raise unreadable
    lowered, eras = _ERA.subn(" ", text.casefold())
    numbers = re.findall(r"\d+", lowered)
    words = [
        word
        for word in re.findall(r"[^\W\d_]+", lowered)
        if word not in _FILLERS and not any(_abbreviates(word, day) for day in _WEEKDAYS)
    ]
    months = [n for word in words for n, name in enumerate(MONTHS, 1) if _abbreviates(word, name)]
    if len(words) != len(months) or len(months) > 1:
        raise unreadable
    if len(months) + len(numbers) == 2:
        raise Malformed(f"“{text}” needs a day, a month and a year, as in 17 March 1926.")
    if len(months) + len(numbers) != 3:
        raise unreadable

    year_first = len(numbers[0]) > 2
    year = numbers.pop(0 if year_first else -1)
    if len(year) <= 2 and not eras:
        raise Malformed(f"Which year is “{year}”? Write it in full, or as {int(year)} AD.")
    *given, last = *months, *map(int, numbers)
    orders = [(given[0], last)] if months or year_first else [(last, given[0]), (given[0], last)]
    found = []
    for month, day in dict.fromkeys(orders):
        with suppress(ValueError, OverflowError):
            found.append(date(int(year), month, day))
    if not found:
        raise Malformed(f"The calendar has no “{text}”. Its years run from 1 to 9999.")
    if len(found) > 1:
        raise Malformed(f"Is “{text}” {spell(found[0])} or {spell(found[1])}? Name the month.")
    return found[0]


def _abbreviates(word: str, name: str) -> bool:
    return len(word) >= 3 and name.casefold().startswith(word)
