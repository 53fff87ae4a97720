"""Print one Markdown table of figures and targets. The exit status is 1 if any is missed."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median

from django.conf import settings

from benchmarks import (
    arriving,
    attacks,
    changes,
    discord,
    large,
    load,
    neighbours,
    odds,
    pages,
    sizes,
    taps,
)
from benchmarks.bench import Bench
from benchmarks.figures import Figure, Target, table
from sanity_rules import registry
from tests.postgres import programs, running_postgres

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
# Those that only read come first, so that they find the data as it was furnished.
SECTIONS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "start": arriving.start,  # before a server that stays up has claimed the data folder
    "pages": pages.usual,
    "cold": pages.cold,
    "weight": arriving.weight,
    "large": large.large,
    "rolls": changes.rolls,
    "taps": taps.taps,
    "fights": changes.fights,
    "attacks": attacks.attacks,
    "downtime": changes.downtime,
    "discord": discord.connected,
    "load": load.load,
    "neighbours": neighbours.neighbours,
    "sizes": sizes.sizes,
}


def _parse() -> Namespace:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=[*SECTIONS, "odds"], default=[*SECTIONS, "odds"])
    add("--database", nargs="+", choices=DATABASES, default=list(DATABASES))
    add("--system", nargs="+", choices=registry.KEYS, default=list(registry.KEYS))
    add("--route", default="", metavar="REGEX", help="only the pages whose route's name matches")
    add("--every", action="store_true", help="a row for every case, not only each target's worst")
    add("--samples", type=int, default=21, metavar="N", help="for each median (default: 21)")
    add("--tables", type=int, default=100, metavar="N", help="under load (default: 100)")
    add("--seconds", type=int, default=60, metavar="N", help="of load (default: 60)")
    asked = parser.parse_args()
    if not (1 <= asked.samples <= 1000 and 2 <= asked.tables <= 500 and 1 <= asked.seconds <= 600):
        parser.error("--samples is from 1 to 1000, --tables from 2 to 500, --seconds from 1 to 600")
    if "postgresql" in asked.database and not programs():
        parser.error("PostgreSQL's initdb was not found. Install it, or add --database sqlite")
    return asked


def _on(database: str, asked: Namespace) -> Iterator[Figure]:
    with ExitStack() as stack:
        postgres = None
        if database == "postgresql":
            postgres = stack.enter_context(running_postgres(durable=True))
        bench = Bench(
            stack, postgres, asked.system, asked.route, asked.samples, asked.tables, asked.seconds
        )
        for name, section in SECTIONS.items():
            if name in asked.only:
                print(f"{DATABASES[database]}: {name}", file=sys.stderr)
                yield from section(bench)
        if bench.floors:
            yield Figure(Target("the floor", unit=" ms"), median(bench.floors) * 1000)


def main() -> int:
    asked = _parse()
    # This process has no apps. It only encodes uploads and reads examples, in English.
    settings.configure(USE_I18N=False)
    figures: list[tuple[str, Figure]] = []
    try:
        for database in asked.database if SECTIONS.keys() & asked.only else ():
            figures.extend((DATABASES[database], figure) for figure in _on(database, asked))
        if "odds" in asked.only:
            figures.extend(("none", figure) for figure in odds.beside_icepool(asked.samples))
    finally:  # What was measured before a failure or Ctrl+C is still worth reading.
        print(table(figures, every=asked.every))
    return any(figure.is_miss for _, figure in figures)


if __name__ == "__main__":
    sys.exit(main())
