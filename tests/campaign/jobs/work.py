"""Work for a child process to do."""

import os
import time
from pathlib import Path

from campaign import live
from campaign.jobs.progress import report_progress
from campaign.jobs.records import Done
from sanity_rules.odds.refusals import TooManySteps


def priority():
    print("This must not reach the pipe.")
    return os.getpid(), os.nice(0)


def until(path, *, reports=True):
    Path(f"{path}.begun").touch()
    while not Path(path).exists():
        if reports:
            report_progress(0.25)
        time.sleep(0.01)
    return "finished"


def refuse(job=None):
    raise TooManySteps(7)


def announce():
    for subscriber in live.subscribers:
        subscriber(live.Notice("change", 7))


def shout(gate, job):
    until(gate)
    job.download.write_bytes(job.upload.read_bytes().upper())
    return Done(download_as="loud.txt")


def count(path, job):
    with Path(path).open("a") as file:
        file.write("x")
    return Done("/account/", "Counted.")


def slow_odds(gate, on_progress):
    return until(gate)


def intricate_odds(on_progress):
    refuse()
