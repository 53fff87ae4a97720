"""Several things in a row. These join whole sentences or the items of a list, never clauses."""

import re
from collections.abc import Iterable

from babel.lists import format_list
from markupsafe import Markup, escape

from campaign.words.accents import fold
from campaign.words.locales import reader_locale
from campaign.words.translation import pgettext

# Before this sound, Spanish writes its "y" as "e": "Ana e Isabel", but "agua y hielo".
_SOUND_OF_I = re.compile(r"i|hi(?![ae])")


def sentences(*parts: object) -> Markup:
    """One after another, leaving out the empty ones."""
    return listed(parts, " ")


def semicolon() -> str:
    """The separator for items that hold commas. French puts a space before it."""
    return pgettext("between the items of a list", ";") + " "


def listed(items: Iterable[object], separator: str = ", ") -> Markup:
    """`Ada, Ben, Cyril`, leaving out the empty ones."""
    return Markup(separator).join(escape(item) for item in items if item)


def listed_with_and(items: Iterable[object]) -> Markup:
    """`Ada, Ben and Cyril`, leaving out the empty ones."""
    parts, locale = [escape(item) for item in items if item], reader_locale()
    if locale.language == "es" and parts[1:] and _SOUND_OF_I.match(fold(parts[-1].striptags())):
        return listed([listed(parts[:-1]), parts[-1]], " e ")
    return Markup(format_list(parts, locale=locale))
