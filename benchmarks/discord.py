"""A roll in a campaign that posts to Discord, which is the tests' stand-in on loopback."""

from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import Bench, expect
from benchmarks.figures import Figure, Target
from benchmarks.tables import ROLLS, sheet_of
from tests.campaign.discord.stand_in import make_certificate, running_stand_in
from tests.devices import Phone
from tests.offline.sitecustomize import STAND_IN_PORT
from tests.processes import wait_for

ROLL = Target("a roll with Discord connected, committed, with the updated sheet in the reply", 5)


def connected(bench: Bench) -> Iterator[Figure]:
    """Posting is the same for every system, so the first stands for all."""
    system, brink = bench.systems[0], bench.migrated()
    party = brink.call("tests.seating:seat_party", system)
    home, sheet = party["home"], sheet_of(party)
    certificate, key = make_certificate(brink.data_dir)

    def sample() -> float:
        return expect(player.post(f"{sheet}act/", "", **ROLLS[system])).seconds

    with running_stand_in(certificate, key) as stand_in:
        brink.variables[STAND_IN_PORT] = str(stand_in.server_port)
        brink.variables["SSL_CERT_FILE"] = str(certificate)
        channel = stand_in.channel()
        with (
            brink.serve() as serving,
            closing(Phone(serving.url, party["storyteller"], home)) as storyteller,
            closing(Phone(serving.url, party["players"][0], sheet)) as player,
        ):
            expect(storyteller.post(f"{home}discord/connect/", address=channel.address))
            wait_for(lambda: channel.messages)  # its test
            channel.forget()
            figure = bench.against_floor(ROLL, system, sample)
            wait_for(lambda: channel.messages)
    yield figure
