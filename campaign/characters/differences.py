"""The fields in which two JSON documents differ. Objects are compared key by key, lists whole."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from sanity_rules.errors import Illegal

Document = dict[str, Any]


class Difference(TypedDict):
    """A side is left out where the key did not exist."""

    path: list[str]
    before: NotRequired[Any]
    after: NotRequired[Any]


def between(before: Document, after: Document, at: tuple[str, ...] = ()) -> Iterator[Difference]:
    for key in before | after:
        if isinstance(before.get(key), dict) and isinstance(after.get(key), dict):
            if before[key] != after[key]:
                yield from between(before[key], after[key], (*at, key))
        elif key not in after:
            yield {"path": [*at, key], "before": before[key]}
        elif key not in before:
            yield {"path": [*at, key], "after": after[key]}
        elif before[key] != after[key]:
            yield {"path": [*at, key], "before": before[key], "after": after[key]}


def applied(document: Document, differences: Iterable[Difference], side: str = "after") -> Document:
    """A copy of `document` with each field as it stood on one side of the differences."""
    document = deepcopy(document)
    for difference in differences:
        *parents, last = difference["path"]
        holder = document
        for key in parents:
            if not isinstance(holder.get(key), dict):
                raise Illegal("What that entry changed is no longer on the sheet.")
            holder = holder[key]
        if side in difference:
            holder[last] = deepcopy(difference.get(side))
        else:
            holder.pop(last, None)
    return document


def overlap(ours: list[Difference], theirs: list[Difference]) -> bool:
    """Whether both touch one field, or one touches a field inside the other's."""
    return any(
        all(a == b for a, b in zip(one["path"], other["path"], strict=False))
        for one in ours
        for other in theirs
    )
