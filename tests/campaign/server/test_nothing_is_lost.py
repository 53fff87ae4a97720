"""Races and crashes, against a real server. docs/reliability.md has the figures.

These are quick, and use the suite's database. BRINK_FULL_SIZE=1 runs the full sizes on both.
"""

import os
import shutil
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from threading import Barrier

import pytest

from tests.campaign.server import crowd
from tests.devices import Phone
from tests.processes import Brink, wait_for

IS_FULL = bool(os.environ.get("BRINK_FULL_SIZE"))
SUITES = "postgresql" if os.environ.get("DATABASE_URL") else "sqlite"
COPIES = 50
MEDDLERS = 8
ACTIONS, KILLS, BACKUPS = (2000, 20, 5) if IS_FULL else (96, 2, 1)


class Club:
    """A server's data, with a fresh party for each test."""

    def __init__(self, brink, workers):
        self.brink, self.workers = brink, workers
        self.parties = brink.call("tests.seating:seat_haunted_parties", 6)

    def serve(self):
        return self.brink.serve("--workers", self.workers, killable=True)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"] if IS_FULL else [SUITES])
def club(request, used_data_dir, tmp_path_factory):
    folder = shutil.copytree(used_data_dir, tmp_path_factory.mktemp("club") / "data")
    if request.param == "sqlite":
        return Club(Brink(folder), workers=1)
    brink = Brink(folder, DATABASE_URL=request.getfixturevalue("postgres").migrated_database())
    return Club(brink, workers=3 if IS_FULL else 2)


@pytest.fixture(scope="class")
def url(club):
    with club.serve() as serving:
        yield serving.url


@pytest.fixture
def party(club):
    return club.parties.pop()


def audited(brink, party):
    found = brink.call("tests.seating:audit", party["campaign"])
    assert found["faults"] == []
    return found


def reasons(brink, party):
    """How many entries bear each reason, in a campaign whose sheets all equal their ledgers."""
    entries = audited(brink, party)["entries"]
    return Counter(entry["reason"] for entry in entries if entry["reason"])


def at_once(url, party, session, path, keys, **fields):
    """Post once for each key, each on a connection of its own, and return the statuses."""
    everyone = Barrier(len(keys), timeout=60)

    def post(key):
        with closing(Phone(url, session, party["home"])) as phone:
            phone.get("/health/")
            everyone.wait()
            return phone.post(path, key, **fields).status

    with ThreadPoolExecutor(len(keys)) as threads:
        return list(threads.map(post, keys))


class TestOneServer:
    """It stops before the kills, since its open database would spare them their recovery."""

    def test_one_roll_sent_many_times_at_once_is_made_once(self, club, url, party):
        path, fields = crowd.sanity_roll(party, party["characters"][0])
        keys = ["one"] * COPIES
        statuses = at_once(url, party, party["storyteller"], path, keys, reason="it", **fields)
        assert statuses == [200] * COPIES
        assert reasons(club.brink, party) == {"it": 1}

    def test_one_prompt_answered_from_many_pages_at_once_is_rolled_once(self, club, url, party):
        character, player = party["characters"][0], party["players"][0]
        _, fields = crowd.sanity_roll(party, character)
        with closing(Phone(url, party["storyteller"], party["home"])) as storyteller:
            table = storyteller.post(
                f"{party['home']}call/send/", characters=character, reason="it", **fields
            )
        ((path, stage),) = crowd.prompts_on(table.text)
        keys = [f"page-{number}" for number in range(COPIES)]
        statuses = at_once(url, party, player, path, keys, stage=stage)
        assert sorted(statuses) == [200] + [422] * (COPIES - 1)
        assert reasons(club.brink, party) == {"it": 1}

    def test_mixed_actions_at_once_leave_every_sheet_equal_to_its_ledger(self, club, url, party):
        before = len(audited(club.brink, party)["entries"])
        replies = Counter()
        for _ in range(5):  # A held result can stop the clock for the whole of a short bout.
            meddlers = [crowd.Meddler(url, party, seed) for seed in range(MEDDLERS)]
            with ThreadPoolExecutor(MEDDLERS) as threads:
                bout = threads.map(lambda one: one.play(ACTIONS // MEDDLERS), meddlers)
                replies = sum(bout, replies)
            if all(replies[kind, 200] for kind in crowd.Meddler.KINDS):
                break
        topics = Counter(entry["topic"] for entry in audited(club.brink, party)["entries"][before:])
        print(f"\n{replies.total()} actions: {sorted(replies.items())}\nentries: {topics}")
        assert {status for _, status in replies} <= {200, 422}
        # An answer that loses its race is refused, and so is a change under a held result.
        assert sum(n for (_, status), n in replies.items() if status == 200) > replies.total() / 2
        assert {kind for kind, status in replies if status == 200} == set(crowd.Meddler.KINDS)
        assert topics.keys() >= {"roll", "horror", "award", "sheet", "time", "undo"}

    def test_a_backup_taken_while_people_play_is_consistent(self, club, url, party, tmp_path):
        hands, promised = crowd.hands_of(party), {}
        with crowd.playing(hands, url) as plays:
            wait_for(lambda: all(hand.acknowledged for hand in hands))
            for number in range(BACKUPS):
                promised[number] = crowd.owed(hands)
                club.brink.run("backup", tmp_path / f"{number}.sqlite3")
        assert not any(play.result() for play in plays)
        played = crowd.owed(hands)
        print(f"\n{BACKUPS} backups during {len(played) - len(promised[0])} actions")
        assert len(played) > len(promised[BACKUPS - 1])
        for number, before in promised.items():
            restored = Brink(tmp_path / str(number))
            restored.run("restore", tmp_path / f"{number}.sqlite3")
            assert before.items() <= reasons(restored, party).items() <= played.items()

    def test_a_write_that_fails_in_mid_roll_changes_nothing(self, club, url, party):
        path, fields = crowd.sanity_roll(party, party["characters"][0])
        with closing(Phone(url, party["storyteller"], party["home"])) as phone:
            club.brink.call("tests.seating:refuse_entries", True)
            failed = phone.post(path, "one", reason="it", **fields)
            club.brink.call("tests.seating:refuse_entries", False)
            assert failed.status == 500
            assert "Something went wrong" in failed.text
            assert phone.post(path, "one", reason="it", **fields).status == 200
        assert reasons(club.brink, party) == {"it": 1}


def test_hard_kills_lose_no_acknowledged_roll_and_leave_none_half_made(club, party):
    hands, random = crowd.hands_of(party), Random(0)
    for _ in range(KILLS):
        enough = len(crowd.owed(hands)) + 2 * len(hands)
        with club.serve() as serving, crowd.playing(hands, serving.url) as plays:
            wait_for(lambda enough=enough: len(crowd.owed(hands)) >= enough, 90)
            time.sleep(random.random() / 4)
            serving.kill()
            assert all(play.result() for play in plays)
    # An unanswered tap may have been made or not, but only whole.
    unanswered = {hand.key: hand.entries_each for hand in hands}
    acknowledged = crowd.owed(hands)
    found = reasons(club.brink, party)
    print(f"\n{KILLS} kills, {len(acknowledged)} actions acknowledged")
    assert acknowledged.items() <= found.items() <= (acknowledged | unanswered).items()
