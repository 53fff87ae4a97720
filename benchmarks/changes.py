"""A roll and a year of downtime, each committed, with the new page in the reply."""

import re
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import CLOSE_RUN, Bench, expect
from benchmarks.figures import Figure, Target
from benchmarks.tables import ROLLS, TRAITS, Party, newest_entry, sheet_of
from campaign.presenters.registry import PRESENTERS
from sanity_rules import registry
from sanity_rules.storyteller.point_pools import ChangePoints, RemovePool, SavePool
from tests.campaign.server.crowd import prompts_on, undo
from tests.devices import Phone

ROLL = Target("a roll, committed, with the updated sheet in the reply", 5)
WOUND = Target("damage from a card, with the Table in the reply", 10)
POINT = Target("a point spent from a pool, with the updated sheet in the reply")
PARTY_ROLL = Target("a roll for the whole party, committed, with the Table in the reply")
SEARCH = Target("a key in the Table's search box", 6)
LOOSE_DICE = Target("loose dice, committed, with the player's Table in the reply")
SHOW = Target("a handout shown to the table, with its page in the reply")
PUT_UP = Target("a handout put on the shared screen, with its page in the reply")
YEAR = Target("a year of downtime for six characters", 50)
FIGHT = Target("a step of a fight, committed, with the Table in the reply")
YEARS = 5
RESOLVE = r'"([^"]+/resolve/)">[^/]*?"month" value="(\d+)"'
SPARE = r'"([^"]+/answer/)">[^/]*?"spare"[^/]*?"stage" value="([^"]+)"'


def rolls(bench: Bench) -> Iterator[Figure]:
    for system, party in bench.parties.items():
        yield _everyday_roll(bench, system, party)
        yield _called_roll(bench, system, party)
        yield _wound(bench, system, party)
        yield _search(bench, system, party)
        yield _party_roll(bench, system, party)
        yield _loose_dice(bench, system, party)
        yield from _show(bench, system, party)
        if SavePool in registry.system(system).actions:
            yield _point(bench, system, party)


def _everyday_roll(bench: Bench, system: str, party: Party) -> Figure:
    sheet = sheet_of(party)
    seen: set[int] = set()

    def sample() -> float:
        reply = expect(player.post(f"{sheet}act/", "", **ROLLS[system]))
        if (entry := newest_entry(reply.text)) in seen:
            raise RuntimeError("The reply to a roll does not show it.")
        seen.add(entry)
        return reply.seconds

    with closing(Phone(bench.url, party["players"][0], sheet)) as player:
        case = f"an everyday roll, {system}"
        return bench.against_floor(ROLL, case, sample, CLOSE_RUN * bench.samples)


def _called_roll(bench: Bench, system: str, party: Party) -> Figure:
    """The player's tap on a check of the mind, which the Storyteller calls and then takes back."""
    home, sheet = party["home"], sheet_of(party)
    (form,) = bench.survey(bench.usual[0], party, "^play:call_form$")["pages"]

    def sample() -> float:
        expect(storyteller.post(f"{home}call/send/", "", **call))
        before = player.get(sheet).text
        ((path, stage),) = prompts_on(before)
        reply = expect(player.post(path, stage=stage))
        if (entry := newest_entry(reply.text)) != newest_entry(before):
            expect(undo(storyteller, f"{home}log/{entry}/undo/"))
        else:  # It would have ended the character, and is held.
            held = re.findall(r'"stage" value="([^"]+)"', storyteller.get(home).text)[0]
            expect(storyteller.post(path.replace("answer", "rule"), stage=held, word="cancel"))
        return reply.seconds

    with (
        closing(Phone(bench.url, party["players"][0], sheet)) as player,
        closing(Phone(bench.url, party["storyteller"], home)) as storyteller,
    ):
        call = {
            "action": registry.system(system).encounter.id,
            "entity": form["path"].rpartition("=")[2],
            "forced": party["characters"][0],
        }
        case = f"a called check of the mind, {system}"
        return bench.against_floor(ROLL, case, sample, CLOSE_RUN * bench.samples)


def _wound(bench: Bench, system: str, party: Party) -> Figure:
    """The first amount that a health track offers, which is then taken back."""
    home, amounts = party["home"], PRESENTERS[system].health_amounts[0]
    fields: dict[str, object] = {**amounts.values, amounts.name: 1}

    def sample() -> float:
        reply = expect(storyteller.post(f"{sheet_of(party)}act/", "", **fields))
        expect(undo(storyteller, f"{home}log/{newest_entry(reply.text)}/undo/"))
        return reply.seconds

    with closing(Phone(bench.url, party["storyteller"], home)) as storyteller:
        return bench.against_floor(WOUND, system, sample, CLOSE_RUN * bench.samples)


def _point(bench: Bench, system: str, party: Party) -> Figure:
    """From a pool that is added for this, and taken off again."""
    sheet = sheet_of(party)
    act = f"{sheet}act/"

    def sample() -> float:
        reply = expect(player.post(act, "", action=ChangePoints.id, pool_id=pool, points=-1))
        expect(player.post(act, "", action=ChangePoints.id, pool_id=pool, points=1))
        return reply.seconds

    with (
        closing(Phone(bench.url, party["players"][0], sheet)) as player,
        closing(Phone(bench.url, party["storyteller"], sheet)) as storyteller,
    ):
        page = expect(storyteller.post(act, "", action=SavePool.id, name="Mana")).text
        pool = re.findall(r'name="pool-(\w+)"', page)[-1]
        figure = bench.against_floor(POINT, system, sample)
        expect(storyteller.post(act, "", action=RemovePool.id, pool_id=pool))
        return figure


def _search(bench: Bench, system: str, party: Party) -> Figure:
    def sample() -> float:
        typing = {"HX-Request": "true", "HX-Trigger": "seek"}
        return expect(storyteller.get(f"{party['home']}?q={TRAITS[system][0][:3]}", typing)).seconds

    with closing(Phone(bench.url, party["storyteller"])) as storyteller:
        return bench.against_floor(SEARCH, system, sample)


def _party_roll(bench: Bench, system: str, party: Party) -> Figure:
    def sample() -> float:
        return expect(storyteller.post(f"{party['home']}rolls/call/", "", **call)).seconds

    call = {"traits": TRAITS[system], "difficulty": 7, "now": "true"}
    with closing(Phone(bench.url, party["storyteller"], party["home"])) as storyteller:
        return bench.against_floor(PARTY_ROLL, system, sample)


def _loose_dice(bench: Bench, system: str, party: Party) -> Figure:
    def sample() -> float:
        return expect(player.post(f"{party['home']}rolls/loose/", "", dice="2d6+3")).seconds

    with closing(Phone(bench.url, party["players"][0], party["home"])) as player:
        return bench.against_floor(LOOSE_DICE, system, sample)


def _show(bench: Bench, system: str, party: Party) -> Iterator[Figure]:
    """It is taken back before each showing, and at the end every player puts it away."""
    path = bench.survey(bench.usual[0], party, "^casebook:page$")["pages"][0]["path"]

    def sample() -> float:
        expect(storyteller.post(f"{path}take-back/"))
        return expect(storyteller.post(f"{path}show/")).seconds

    def put_up() -> float:
        screen = f"{party['home']}shared-screen/"
        seconds = expect(storyteller.post(f"{screen}pages/{path.split('/')[-2]}/")).seconds
        expect(storyteller.post(f"{screen}clear/"))
        return seconds

    with closing(Phone(bench.url, party["storyteller"], path)) as storyteller:
        yield bench.against_floor(SHOW, system, sample)
        yield bench.against_floor(PUT_UP, system, put_up)
    for session in party["players"]:
        with closing(Phone(bench.url, session, path)) as player:
            expect(player.post(f"{path}close/"))


def fights(bench: Bench) -> Iterator[Figure]:
    for system, party in bench.parties.items():
        yield from _fight(bench, system, party)


def _fight(bench: Bench, system: str, party: Party) -> Iterator[Figure]:
    home, kind = party["home"], registry.system(system).foes.kinds[0]

    def next_turn() -> float:
        return expect(storyteller.post(f"{home}clock/turn/")).seconds

    def wound() -> float:
        seconds = expect(storyteller.post(health, amount=1, kind=kind)).seconds
        expect(storyteller.post(health, amount=1, kind=kind, healed="true"))
        return seconds

    with closing(Phone(bench.url, party["storyteller"], home)) as storyteller:
        table = expect(storyteller.post(f"{home}fight/begin/")).text
        health = re.findall(r'"([^"]+/foe/\w+/health/)"', table)[0]
        yield bench.against_floor(FIGHT, f"next turn, {system}", next_turn)
        yield bench.against_floor(FIGHT, f"a foe's wound, {system}", wound)
        expect(storyteller.post(f"{home}fight/end/"))


def downtime(bench: Bench) -> Iterator[Figure]:
    for system, party in bench.parties.items():
        yield _year(bench, system, party)


def _year(bench: Bench, system: str, party: Party) -> Figure:
    """The same year each time: undoing its first month takes back all twelve."""
    home, page = party["home"], f"{party['home']}downtime/"

    def sample() -> float:
        # Nothing else writes meanwhile, so the first month's entry is the one after this note.
        storyteller.post(f"{home}log/note/", text="A year begins.", reader="table")
        first = newest_entry(storyteller.get(f"{home}log/").text) + 1
        seconds = _pass_year(storyteller)
        expect(undo(storyteller, f"{home}log/{first}/undo/"))
        return seconds

    with closing(Phone(bench.url, party["storyteller"], page)) as storyteller:
        return bench.against_floor(YEAR, system, sample, YEARS)


def _pass_year(storyteller: Phone) -> float:
    """Resolve all, and again after each month that is held. Its character is spared."""
    text, seconds = storyteller.get(storyteller.page).text, 0.0
    for _ in range(100):
        if held := re.search(SPARE, text):
            reply = storyteller.post(held[1], word="spare", stage=held[2])
        elif coming := re.search(RESOLVE, text):
            reply = storyteller.post(coming[1], month=coming[2], all="true")
        else:
            break
        text, seconds = expect(reply).text, seconds + reply.seconds
    if "Undo month 12" not in text:
        raise RuntimeError("The year did not pass.")
    return seconds
