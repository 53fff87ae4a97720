"""The benchmark's changes still work as it makes them. What they take is not looked at."""

import subprocess
import sys

from benchmarks import attacks, changes, discord
from tests.processes import ROOT

SECTIONS = {
    "rolls": changes.ROLL,
    "fights": changes.FIGHT,
    "attacks": attacks.ATTACK,
    "downtime": changes.YEAR,
    "discord": discord.ROLL,
}


def test_each_section_of_changes_gives_its_figure():
    options = ["--database", "sqlite", "--system", "sanity", "--samples", "1", "--only", *SECTIONS]
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", *options],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,  # A missed target ends it with status 1.
    )

    assert "Traceback" not in run.stderr
    assert [name for name, target in SECTIONS.items() if target.what not in run.stdout] == []
