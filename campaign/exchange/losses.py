"""The parts of a sheet that an import did not keep, found by comparing it before and after."""

from collections.abc import Iterator
from dataclasses import is_dataclass

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from campaign.exchange.parsed import Names
from campaign.presenters.protocol import AnyPresenter
from campaign.words.joining import semicolon
from sanity_rules.bases import BaseSheet
from sanity_rules.references import relinked
from sanity_rules.secrecy import hints_of

MAX_QUOTED = 100


def lost_fields(presenter: AnyPresenter, given: BaseSheet, kept: BaseSheet, names: Names) -> str:
    """Each field in which they differ, with what it was given: `Stress: 3; Guns: Colt`."""

    differing = {path for path, _value in _differences(given, kept, ())}
    named = relinked(given, lambda collection, key: str(names.get(collection, {}).get(key, key)))
    return semicolon().join(
        _described(capfirst(str(presenter.field(path))), value)
        for path, value in _differences(named, kept, ())
        if path in differing
    )


def _differences(
    given: object, kept: object, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], object]]:
    if is_dataclass(given) and type(given) is type(kept):
        for name in hints_of(type(given)):
            yield from _differences(getattr(given, name), getattr(kept, name), (*path, name))
    elif given != kept:
        yield path, given


def _described(field: str, value: object) -> str:
    text = str(value) if type(value) is int else ", ".join(_names_within(value))
    if not text:
        return field
    text = Truncator(text[: 2 * MAX_QUOTED]).chars(MAX_QUOTED)
    return _("%(name)s: %(value)s") % {"name": field, "value": text}


def _names_within(value: object) -> Iterator[str]:
    """What a reader would know a value by: its own text, or the names of its items."""
    name = value if isinstance(value, str) else getattr(value, "name", None)
    if name is not None:
        yield from filter(None, [name])
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _names_within(item) if is_dataclass(item) else [key]
    elif isinstance(value, tuple):
        for item in value:
            yield from _names_within(item)
    elif is_dataclass(value):
        for field in hints_of(type(value)):
            if is_dataclass(part := getattr(value, field)):
                yield from _names_within(part)
