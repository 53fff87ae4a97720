"""The dates on a sheet or in a fact, found by their type."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import date
from typing import Annotated, TypeVar, cast, get_args, get_origin

from campaign.characters import records
from campaign.characters.differences import Path
from campaign.characters.models import Entry
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import hints_of

T = TypeVar("T")


@dataclass(frozen=True)
class Redated(Fact):
    id = "characters.redated"

    void: tuple[date, ...]
    today: date


def corrections(entries: Iterable[Entry]) -> list[Redated]:
    """Those that undos made, among some entries."""
    traces = (each.trace for each in entries if each.undo_key)
    facts = (records.load(record) for trace in traces for record in trace)
    return [fact for fact in facts if isinstance(fact, Redated)]


def paths_to_dates(hint: object, at: Path = ()) -> Iterator[Path]:
    """The way to each field of a type that is a date, or is a collection with dates inside."""
    if get_origin(hint) is Annotated:
        hint = get_args(hint)[0]
    if isinstance(hint, type) and is_dataclass(hint):
        for name, inner in hints_of(hint).items():
            yield from paths_to_dates(inner, (*at, name))
    elif hint is date or any(holds_dates(part) for part in get_args(hint)):
        yield at


def holds_dates(hint: object) -> bool:
    return next(paths_to_dates(hint), None) is not None


def redated(value: T, earlier: object, correction: Redated) -> T:
    """`value` with each void date corrected, but for those that it had `earlier` too.

    A sheet stores the day on which a thing began, and its length apart, so lengths are kept.
    """
    moved: object = value
    if isinstance(value, date):
        moved = correction.today if value in correction.void and value != earlier else value
    elif isinstance(value, tuple):
        old = earlier if isinstance(earlier, tuple) else ()
        moved = tuple(each if each in old else redated(each, None, correction) for each in value)
    elif isinstance(value, dict):
        was = earlier if isinstance(earlier, dict) else {}
        moved = {key: redated(each, was.get(key), correction) for key, each in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        parts = {
            name: redated(getattr(value, name), getattr(earlier, name, None), correction)
            for name in (field.name for field in fields(value))
        }
        moved = replace(value, **parts)
    return cast(T, moved)
