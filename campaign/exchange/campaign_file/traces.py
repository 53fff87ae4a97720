"""Holding an imported entry's facts and dice to what the log's pages can show."""

from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from importlib import import_module
from typing import Annotated, Any

from django.conf import settings

from campaign.accounts.models import User
from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign, Member, Role
from campaign.characters.models import Audience, Character
from campaign.characters.projection import ShownEntry, show_result
from campaign.words.refusals import Refusal
from sanity_rules import registry
from sanity_rules.bounds import AtMost, Between
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import Secret
from sanity_rules.system import AnySystem, Gauge

Row = dict[str, Any]

Small = Annotated[int, Between(0, 1000)]
Secrets = Annotated[int, Between(0, (~Secret.NONE).value)]
MAX_RECORDS = 2000
LARGEST_GAUGE = 10_000


@dataclass(frozen=True)
class ThrowRecord:
    step: str
    secret: Secrets
    secret_working: Secrets
    count: Small
    sides: Small
    working: dict[str, Any]
    faces: Annotated[list[Small], AtMost(1000)]
    typed: bool
    marks: list[str]


@dataclass(frozen=True)
class FactRecord:
    fact: str
    secret: Secrets
    values: dict[str, Any]


@dataclass(frozen=True)
class HorrorRecord:
    name: str
    rating: dict[str, Any]


class Traces:
    def __init__(self, user: User, campaign: Campaign) -> None:
        self.system = campaign.system
        self.storyteller = Seat(user, Member(pk=0, role=Role.STORYTELLER), campaign)
        self.player = Seat(user, Member(pk=1, role=Role.PLAYER), campaign)
        self.onlooker = Seat(user, Member(pk=2, role=Role.PLAYER), campaign)
        self.character = Character(name="Someone", player_id=1)
        self.veiled = Entity(revealed=False)
        macros: Any = environment(False).get_template("characters/entries.html").module
        self.draw = macros.result

    def check(self, entry: Row) -> None:
        records = stored.load(list[dict[str, Any]], entry["trace"])
        if len(records) > MAX_RECORDS:
            raise Refusal(f"An entry can hold {MAX_RECORDS:,} facts and throws at most.")
        entry["trace"] = [_fact(each) if "fact" in each else _throw(each) for each in records]
        entry["horror"] = checked_horror(self.system, entry)
        entry["options"] = stored.load(dict[str, Any], entry["options"])
        if entry["gauge"] is not None:
            entry["gauge"] = _gauge(entry["gauge"])
        for shown in self._as_each_sees_it(entry):
            self.draw(shown)

    def _as_each_sees_it(self, entry: Row) -> Iterator[ShownEntry]:
        character = self.character if entry["character_id"] else None
        entity = self.veiled if entry["entity_id"] else None
        records, horror = entry["trace"], entry["horror"]
        whole = show_result(self.storyteller, character, records, entity, horror)
        yield whole
        if entry["audience"] == Audience.STORYTELLER:
            return
        player = self.onlooker if entry["audience"] == Audience.TABLE else self.player
        yield show_result(player, character, records, entity, horror)
        # A change of options can later hide the working of a throw that it shows today.
        throws = zip(whole.throws, (each for each in records if "step" in each), strict=True)
        if bare := [replace(t, working=None) for t, record in throws if record["secret_working"]]:
            yield replace(whole, facts=[], throws=bare)


def checked_horror(system: AnySystem, row: Row) -> Row | None:
    """The name and rating that an entry or a prompt keeps of its horror."""
    if row["horror"] is None and row["entity_id"] is None:
        return None
    horror = stored.load(HorrorRecord, row["horror"])
    return {"name": horror.name, "rating": stored.dump(stored.load(system.rating, horror.rating))}


def _fact(record: Row) -> Row:
    """Recorded afresh, so that its values have their types and its fields their secrets."""
    given = stored.load(FactRecord, record)
    if given.fact not in _facts():
        raise Refusal(f"This Brink knows no fact called “{given.fact[:60]}”.")
    [fresh] = trace.records([stored.load(_facts()[given.fact], given.values)])
    return fresh | {"secret": fresh["secret"] | given.secret}


def _throw(record: Row) -> Row:
    throw = stored.load(ThrowRecord, record)
    if len(throw.marks) != len(throw.faces):
        raise Refusal("Each die of a throw has one mark.")
    return vars(throw)


def _gauge(record: Any) -> Any:
    gauge = stored.load(Gauge, record)
    if max(map(abs, (gauge.value, gauge.top, *gauge.marks.values()))) > LARGEST_GAUGE:
        raise Refusal("Its gauge is out of range.")
    return stored.dump(gauge)


@cache
def _facts() -> dict[str, type[Fact]]:
    """Every kind of fact. Loading the systems and the URLs defines them all."""
    import_module(settings.ROOT_URLCONF)
    for key in registry.KEYS:
        registry.system(key)
    kinds: list[type[Fact]] = [Fact]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.id: kind for kind in kinds if is_dataclass(kind)}
