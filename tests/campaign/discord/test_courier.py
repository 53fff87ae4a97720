"""The server's own sending: on its threads, in real processes, and with several workers."""

import re
import shutil
import subprocess
import sys

from tests.campaign.discord.conftest import roll
from tests.campaign.discord.stand_in import HANG, TOKEN
from tests.devices import Phone
from tests.game import Game
from tests.processes import Brink, wait_for


def seat_a_storyteller():
    """It runs in a Brink of its own, and gives a campaign's id and a session."""
    from django.test import Client

    from tests.factories import MemberFactory

    member, client = MemberFactory(role="storyteller"), Client()
    client.force_login(member.user)
    return member.campaign_id, client.cookies["sessionid"].value


class Table:
    def __init__(self, brink):
        self.campaign_id, self.session = brink.call(f"{__name__}:seat_a_storyteller")

    def post(self, serving, path, **fields):
        """On a new connection, which any worker may take."""
        home = f"/campaigns/{self.campaign_id}/"
        phone = Phone(serving.url, self.session, f"{home}discord/")
        reply = phone.post(home + path, **fields)
        phone.close()
        assert reply.status == 200, reply.text
        return reply.text

    def roll(self, serving, number):
        return self.post(serving, "rolls/loose/", dice="1d6", label=f"Roll{number}")


def numbers(channel):
    return [int(number) for text in channel.texts for number in re.findall(r"Roll(\d+)", text)]


def test_no_python_that_a_test_starts_can_look_discord_up(tmp_path):
    ask = [sys.executable, "-c", "import socket; print(socket.getaddrinfo.__name__)"]
    for variables in (None, Brink(tmp_path, PYTHONPATH=str(tmp_path)).variables):
        answer = subprocess.check_output(ask, env=variables, text=True)
        assert answer.strip() == "getaddrinfo_without_discord"


def test_a_webhook_that_hangs_delays_no_roll_and_no_other_campaign(discord, server, monkeypatch):
    stuck, free = discord.channel(), discord.channel()
    stuck.script.append(HANG)
    first, second = Game(monkeypatch), Game(monkeypatch)
    first.storyteller.post("discord:connect", address=stuck.address)
    wait_for(lambda: stuck.received)
    second.storyteller.post("discord:connect", address=free.address)
    for number in range(3):
        roll(first, f"Roll{number}")
        roll(second, f"Roll{number}")
    wait_for(lambda: numbers(free) == [0, 1, 2])
    assert len(stuck.received) == 1
    stuck.released.set()
    wait_for(lambda: numbers(stuck) == [0, 1, 2])


def test_a_restart_loses_nothing_and_a_restore_pauses(discord, empty_brink, tmp_path):
    brink, channel = empty_brink, discord.channel()
    table = Table(brink)
    with brink.serve() as serving:
        table.post(serving, "discord/connect/", address=channel.address)
        wait_for(lambda: channel.texts)
        channel.script.append(HANG)
        table.roll(serving, 1)
        table.roll(serving, 2)
        wait_for(lambda: len(channel.received) == 2)
        serving.process.terminate()
        serving.process.wait(30)
        assert "Stopping without it" not in serving.output
        assert TOKEN not in serving.output
    shutil.copytree(brink.data_dir, tmp_path / "copy")
    brink.run("backup", tmp_path / "backup.sqlite3")
    with brink.serve():
        wait_for(lambda: numbers(channel) == [1, 2])

    copy = Brink(tmp_path / "copy")
    copy.run("restore", "--replace", tmp_path / "backup.sqlite3")
    with copy.serve() as serving:
        assert "restored from a backup" in table.roll(serving, 3)
        table.post(serving, "discord/test/")
        wait_for(lambda: 3 in numbers(channel))
    assert numbers(channel) == [1, 2, 3]


def test_of_several_workers_one_sends_each_message(discord, empty_brink, postgres):
    brink = Brink(empty_brink.data_dir, DATABASE_URL=postgres.migrated_database())
    table, channel = Table(brink), discord.channel()
    with brink.serve() as first, brink.serve() as second:
        table.post(first, "discord/connect/", address=channel.address)
        for number in range(20):
            table.roll(second if number % 2 else first, number)
        wait_for(lambda: 19 in numbers(channel))
    assert numbers(channel) == list(range(20))
    assert len(channel.received) == 21
