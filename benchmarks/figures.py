"""What was measured, and the one table that reports it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    what: str
    limit: float | None = None
    unit: str = "x floor"
    is_least: bool = False

    def __str__(self) -> str:
        if self.limit is None:
            return "none"
        return f"{'≥' if self.is_least else '≤'} {self.limit:g}{self.unit}"


@dataclass(frozen=True)
class Figure:
    target: Target
    value: float
    detail: str = ""
    case: str = ""  # which of the target's pages, systems or roles

    @property
    def badness(self) -> float:
        return -self.value if self.target.is_least else self.value

    @property
    def is_miss(self) -> bool:
        limit = self.target.limit
        if limit is None:
            return False
        return self.value < limit if self.target.is_least else self.value > limit


def table(figures: Iterable[tuple[str, Figure]], *, every: bool = False) -> str:
    """A row for each target and database, which shows its worst case, or else `every` case."""
    groups: dict[Target, dict[str, list[Figure]]] = defaultdict(lambda: defaultdict(list))
    for database, figure in figures:
        groups[figure.target][database].append(figure)
    lines = ["| What | Target | Database | Measured | Case | Verdict |", "|---" * 6 + "|"]
    for by_database in groups.values():
        for database, cases in by_database.items():
            cases.sort(key=lambda figure: -figure.badness)
            rows = [[case] for case in cases] if every else [cases]
            lines += [_row(database, row) for row in rows]
    return "\n".join(lines)


def _row(database: str, cases: list[Figure]) -> str:
    worst, misses = cases[0], sum(case.is_miss for case in cases)
    verdict = "**MISS**" if misses else "" if worst.target.limit is None else "met"
    case = worst.case
    if len(cases) > 1:
        case = f"worst of {len(cases)}: {case}"
        verdict += f" in {misses}" if misses else ""
    number = f"{worst.value:.0f}" if worst.value >= 100 else f"{worst.value:.3g}"
    measured = f"{number}{worst.target.unit}" + (f" ({worst.detail})" if worst.detail else "")
    cells = (worst.target.what, str(worst.target), database, measured, case, verdict)
    return f"| {' | '.join(cells)} |"
