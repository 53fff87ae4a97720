"""The keys of a sheet's items and pools: numbers as text, which outlast a change of name."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def numbered(*values: T) -> dict[str, T]:
    return {str(number): value for number, value in enumerate(values, 1)}


def in_order(values: Mapping[str, T]) -> list[tuple[str, T]]:
    """Oldest first, however the database has sorted them."""
    return sorted(values.items(), key=lambda row: (len(row[0]), row[0]))


def next_key(taken: Iterable[str]) -> str:
    return str(max((int(key) for key in taken if key.isdecimal()), default=0) + 1)
