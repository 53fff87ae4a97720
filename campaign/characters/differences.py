"""The fields in which two JSON documents differ. Objects are compared key by key, lists whole."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document, Json
from campaign.words.refusals import Refusal

Path = tuple[str, ...]


class Difference(TypedDict):
    """A side is left out where the key did not exist."""

    path: list[str]
    before: NotRequired[Json]
    after: NotRequired[Json]


def between(before: Document, after: Document, at: Path = ()) -> Iterator[Difference]:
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
    apply(document, differences, side)
    return document


def apply(
    document: Document, differences: Iterable[Difference], side: str = "after"
) -> list[Difference]:
    """The same, in place. It returns what that really changed."""
    changed: list[Difference] = []
    for difference in differences:
        *parents, last = difference["path"]
        holder = document
        for key in parents:
            if not isinstance(holder.get(key), dict):
                raise Refusal(_("What that entry changed is no longer on the sheet."))
            holder = holder[key]
        old = {last: holder[last]} if last in holder else {}
        new = {last: difference.get(side)} if side in difference else {}
        changed += between(old, new, tuple(parents))
        if new:
            holder.update(deepcopy(new))
        else:
            holder.pop(last, None)
    return changed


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


def paths_of(differences: Iterable[Difference]) -> list[Path]:
    return [tuple(each["path"]) for each in differences]


class Paths:
    """A set of fields, each with all that is inside it."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._paths: set[Path] = set()
        self._parents: set[Path] = set()
        self.update(paths)

    def __bool__(self) -> bool:
        return bool(self._paths)

    def update(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._paths.add(path)
            self._parents.update(path[:length] for length in range(1, len(path)))

    def covers(self, path: Path) -> bool:
        """Whether the field is one of these, or is inside one."""
        return any(path[: length + 1] in self._paths for length in range(len(path)))

    def overlaps(self, path: Path) -> bool:
        """Whether it is covered, or has one of these inside it."""
        return path in self._parents or self.covers(path)
