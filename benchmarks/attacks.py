"""A player's attack and a foe's, each committed, with the new page in the reply."""

import re
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import Bench, expect
from benchmarks.figures import Figure, Target
from benchmarks.tables import Party, newest_entry, sheet_of
from campaign.bestiary.stats import example
from campaign.presenters.registry import PRESENTERS
from sanity_rules import registry
from tests.campaign.server.crowd import undo
from tests.devices import Phone

ATTACK = Target("an attack, committed, with the page in the reply")
HELD = r'"([^"]+/prompts/\d+/rule/)">[^/]*?"stage" value="(\d+)"'


def attacks(bench: Bench) -> Iterator[Figure]:
    for system, party in bench.parties.items():
        yield from _attacks(bench, system, party)


def _attacks(bench: Bench, system: str, party: Party) -> Iterator[Figure]:
    """Each is taken back, so that nobody falls or runs out of shots."""
    home, sheet = party["home"], sheet_of(party)

    def by_player() -> float:
        reply = expect(player.post(f"{sheet}attack/", "", **attack))
        expect(undo(storyteller, f"{home}log/{newest_entry(reply.text)}/undo/"))
        return reply.seconds

    def by_foe() -> float:
        aim = f"0:{party['characters'][0]}"
        reply = expect(storyteller.post(f"{home}foe-attack/", foe=foe, aim=aim))
        if held := re.search(HELD, reply.text):
            expect(storyteller.post(held[1], stage=held[2], word="cancel"))
        return reply.seconds

    with (
        closing(Phone(bench.url, party["players"][0], sheet)) as player,
        closing(Phone(bench.url, party["storyteller"], home)) as storyteller,
    ):
        claws = example(registry.system(system), "attacks")
        table = expect(storyteller.post(f"{home}foes/place/", name="Thug", attacks=claws)).text
        foe = re.findall(r'id="foe-attack-(\w+)"', table)[-1]
        field = PRESENTERS[system].attacks.weapon_field
        weapon = re.findall(rf'"radio" name="{field}" value="(\w+)"', player.get(sheet).text)[0]
        attack: dict[str, object] = {field: weapon, "target": f"foe:{foe}"}
        yield bench.against_floor(ATTACK, f"a player's, {system}", by_player)
        yield bench.against_floor(ATTACK, f"a foe's, {system}", by_foe)
        expect(storyteller.post(f"{home}foes/remove/", foe=foe))
