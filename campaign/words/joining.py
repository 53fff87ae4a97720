"""Several things in a row. These join whole sentences or the items of a list, never clauses."""

from collections.abc import Iterable

from babel.lists import format_list
from markupsafe import Markup, escape

from campaign.words.locales import reader_locale


def sentences(*parts: object) -> Markup:
    """One after another, leaving out the empty ones."""
    return listed(parts, " ")


def listed(items: Iterable[object], separator: str = ", ") -> Markup:
    """`Ada, Ben, Cyril`, leaving out the empty ones."""
    return Markup(separator).join(escape(item) for item in items if item)


def listed_with_and(items: Iterable[object]) -> Markup:
    """`Ada, Ben and Cyril`, leaving out the empty ones."""
    return Markup(format_list([escape(item) for item in items if item], locale=reader_locale()))
