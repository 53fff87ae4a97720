"""The fields in which two JSON documents differ. Objects are compared key by key, lists whole."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document, Json
from campaign.words.refusals import Refusal


class Difference(TypedDict):
    """A side is left out where the key did not exist."""

    path: list[str]
    before: NotRequired[Json]
    after: NotRequired[Json]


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
                raise Refusal(_("What that entry changed is no longer on the sheet."))
            holder = holder[key]
        if side in difference:
            holder[last] = deepcopy(difference.get(side))
        else:
            holder.pop(last, None)
    return document


def updated(kept: Json, before: Json, after: Json) -> Json:
    """A stored value, changed only where `after` differs from `before`, its form when loaded.

    A field that is newer than the stored value thus stays out of it, and out of the log, until
    it is first changed.
    """
    if before == after:
        return kept
    if not all(isinstance(each, dict) for each in (kept, before, after)):
        return after
    return {
        key: updated(kept[key], before[key], value) if key in kept and key in before else value
        for key, value in after.items()
        if key in kept or key not in before or before[key] != value
    }


def overlap(ours: list[Difference], theirs: list[Difference]) -> bool:
    """Whether both touch one field, or one touches a field inside the other's."""
    return any(
        all(a == b for a, b in zip(one["path"], other["path"], strict=False))
        for one in ours
        for other in theirs
    )
