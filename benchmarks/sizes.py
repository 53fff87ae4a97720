"""Files and commands, at the usual size and at ten times it. Each gets a process of its own."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.arriving import first_page
from benchmarks.bench import Bench, expect, peak_megabytes, timed
from benchmarks.figures import Figure, Target
from benchmarks.following import followed
from benchmarks.heavy_jobs import import_bestiary, import_vault
from benchmarks.tables import Party, sheet_of
from campaign import cli
from tests.devices import Phone
from tests.processes import Brink

ENTRIES, HORRORS, PAGES, FACTORS = 5_000, 500, 200, 10
UNTIMED = Target("commands that were not timed", 0, "")
# A child's peak memory starts from its parent's, so a tiny parent stands in between.
LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def sizes(bench: Bench) -> Iterator[Figure]:
    usual, tenfold = dict(_costs(bench, 1)), dict(_costs(bench, 10))
    for job, few in usual.items():
        many = tenfold[job]
        detail = f"{few.seconds:.2f} to {many.seconds:.2f} s, "
        detail += f"{few.megabytes:.0f} to {many.megabytes:.0f} MB"
        growth = max(many.seconds / few.seconds, many.megabytes / few.megabytes)
        yield Figure(Target(f"{job}, with ten times the data", 10, "x"), growth, detail)
    missing = [name for name in cli.STANDALONE | cli.MANAGEMENT if f"`brink {name}`" not in usual]
    yield Figure(UNTIMED, len(missing), case=", ".join(missing))


def _costs(bench: Bench, scale: int) -> Iterator[tuple[str, Cost]]:
    brink = bench.migrated()
    amounts = (scale * each for each in (ENTRIES, HORRORS, PAGES))
    party = brink.call("benchmarks.furnishing:furnish", "sanity", *amounts)
    brink.call("benchmarks.furnishing:settle")
    folder, home = brink.data_dir, party["home"]

    def served(who: Party, job: Callable[[Phone], object]) -> Cost:
        with brink.serve() as serving, closing(Phone(serving.url, who["storyteller"])) as phone:
            expect(phone.get(who["home"]))
            return Cost(timed(lambda: job(phone)), peak_megabytes(serving))

    def export(path: str, name: str) -> Cost:
        return served(
            party, lambda to: (folder / name).write_bytes(followed(to, to.get(path)).content)
        )

    def import_(path: str, file: str, **fields: str) -> Cost:
        return served(party, lambda to: followed(to, to.upload(path, folder / file, fields)))

    yield "export of a campaign", export(f"{home}export/", "campaign.zip")
    yield "export of a character", export(f"{sheet_of(party)}export/", "character.json")
    for ending in ("csv", "xlsx"):
        path = f"{home}bestiary/spreadsheets/export.{ending}"
        yield f"export of a bestiary as {ending.upper()}", export(path, f"bestiary.{ending}")
    yield "export of a vault", export(f"{home}vault/export/", "vault.zip")

    factors = ["0/2", "1/4"] * (scale * FACTORS // 2)
    yield "`brink backup`", _command(brink, "backup", folder / "backup")
    yield "`brink restore`", _command(bench.blank(), "restore", folder / "backup")
    yield "`brink inspect`", _command(brink, "inspect", folder / "bestiary.xlsx")
    yield "`brink inspect` of a vault", _command(brink, "inspect", folder / "vault.zip")
    yield "`brink odds`", _command(brink, "odds", "--current", "8", *factors)
    yield "`brink resetpassword`", _command(brink, "resetpassword", "Storyteller 1")
    yield "`brink help`", _command(brink, "help")
    yield "`brink serve`", Cost(*first_page(brink, party))

    yield "import of a campaign", import_("/campaigns/import/", "campaign.zip")
    arguments = (folder / "campaign.zip", "Storyteller 1")
    yield "`brink importcampaign`", _command(brink, "importcampaign", *arguments)
    path = f"{home}characters/import/send/"
    yield "import of a character", import_(path, "character.json", name="Twin")
    for ending in ("csv", "xlsx"):
        other = brink.call("tests.seating:seat_party", "sanity")
        job = partial(import_bestiary, other["home"], folder / f"bestiary.{ending}")
        yield f"import of a bestiary as {ending.upper()}", served(other, job)
    job = partial(import_vault, other["home"], folder / "vault.zip")
    yield "import of a vault", served(other, job)
    yield "import of the same vault again", served(other, job)


def _command(brink: Brink, *arguments: str | Path) -> Cost:
    command = [sys.executable, "-S", "-c", LAUNCHER, *brink.command, *arguments]
    seconds, kibibytes = subprocess.check_output(command, env=brink.variables).split()
    return Cost(float(seconds), int(kibibytes) * 1024 / 1e6)
