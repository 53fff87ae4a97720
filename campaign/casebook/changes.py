"""What one version of a page changed, as lines to read."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein


@dataclass(frozen=True)
class Change:
    removed: str
    added: str


def changes_between(before: str, after: str) -> Iterator[Change]:
    old, new = before.splitlines(), after.splitlines()
    o = n = 0
    for same in Levenshtein.editops(old, new).as_matching_blocks():  # The last has no size.
        change = Change("\n".join(old[o : same.a]).strip(), "\n".join(new[n : same.b]).strip())
        if change.removed or change.added:
            yield change
        o, n = same.a + same.size, same.b + same.size
