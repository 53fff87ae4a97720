"""The odds of a Sanity check. Horrors that would take the same points share what follows."""

from collections.abc import Iterator
from functools import lru_cache

from sanity_rules.odds import Path, paths
from sanity_rules.procedure import Procedure
from sanity_rules.virtue.check import SanityCheck, suffer
from sanity_rules.virtue.settling import settle
from sanity_rules.virtue.sheet import Sheet, VirtueTable


def check_paths(check: SanityCheck, sheet: Sheet, table: VirtueTable) -> Iterator[Path[Sheet]]:
    for grade, chance in check.trial(sheet, table).readings().items():
        for after, share, _ in _suffered(sheet, grade, check.points(sheet, grade), table):
            yield Path(after, chance * share)


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, grade: int, points: int, table: VirtueTable) -> list[Path[Sheet]]:
    def rule() -> Procedure[Sheet]:
        return (yield from settle(sheet, (yield from suffer(sheet, grade, points, table)), table))

    return list(paths(rule))
