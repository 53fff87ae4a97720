"""Damaged and forged files are refused with a reason, or arrive fit for every page."""

import json
from copy import deepcopy
from zipfile import ZIP_BZIP2

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign import zips
from campaign.accounts import throttle
from campaign.campaigns.models import Campaign
from campaign.exchange.campaign_file.tables import tables
from tests.campaign.exchange import samples
from tests.campaign.exchange.samples import exported, rows, send_campaign, with_rows, zipped
from tests.game import Visitor, text_of

ODD_VALUES = st.sampled_from(
    [
        *(None, True, 0, 1, -1, 2, 11, 1.5, 10**6, 10**30),
        *("", " ", "3", "<b>", "x" * 300, "9999-12-31", "0001-01-01", "active"),
        *([], [None], [[1]], ["x"], {}, {"x": None}),
    ]
)
with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture(autouse=True)
def room_for_many_files(monkeypatch):
    monkeypatch.setitem(throttle.LIMITS, "campaign import", 1000)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoiled(document, data):
    """A copy with one value, at any depth, removed or replaced."""
    document = deepcopy(document)
    found = list(places(document))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    if data.draw(st.integers(0, 5)):
        holder[key] = data.draw(ODD_VALUES)
    else:
        del holder[key]
    return document


def refusal(game, members):
    before = Campaign.objects.count()
    response = send_campaign(game.outsider, members)
    assert (response.status_code, Campaign.objects.count()) == (422, before)
    return text_of(response)


@settings(with_fixtures, max_examples=40)
@given(data=st.data())
def test_a_spoiled_character_never_breaks_a_page(game, ada, data):
    own = json.loads(game.storyteller.get("exchange:export_character", ada).content)
    document = spoiled(data.draw(st.sampled_from([own, *map(samples.actor, samples.SHAPES)])), data)
    visitor = data.draw(st.sampled_from([game.storyteller, game.player]))
    with transaction.atomic():
        shown = samples.previewed(visitor, document)
        sent = visitor.send("exchange:import_character", file=samples.upload(document), name="Odd")
        assert sent.status_code == (200 if "Import this character" in shown else 422)
        if sent.status_code == 200:
            character = game.campaign.characters.get(name="Odd")
            game.storyteller.post("characters:approve", character)
            assert "Odd" in visitor.reads("characters:sheet", character)
        transaction.set_rollback(True)


@settings(with_fixtures, max_examples=30)
@given(data=st.data())
def test_a_spoiled_campaign_never_breaks_a_page(played, data):
    sent = exported(played.storyteller)
    table = data.draw(st.sampled_from([table.name for table in tables()]))
    with transaction.atomic():
        members = with_rows(sent, table, spoiled(rows(sent, table), data))
        response = send_campaign(played.outsider, members)
        assert response.status_code in (302, 422)
        if response.status_code == 302:
            play_on(Campaign.objects.latest("pk"), played.outsider.user, played.player.user)
        transaction.set_rollback(True)


def play_on(campaign, storyteller, player):
    storyteller = Visitor(campaign, storyteller)
    campaign.characters.update(player=campaign.members.create(user=player))
    for route in ("play:table", "characters:log", "downtime:current"):
        assert Visitor(campaign, player).get(route).status_code in (200, 302)
    for entry in campaign.entries.order_by("-pk")[:3]:
        assert storyteller.send("characters:undo", entry).status_code in (200, 422)


@settings(with_fixtures, max_examples=25)
@given(at=st.floats(0, 1), junk=st.binary(max_size=4), is_cut=st.booleans())
def test_a_damaged_archive_is_never_a_server_error(game, at, junk, is_cut):
    game.campaign.entities.all().delete()
    whole = zipped(exported(game.storyteller))
    place = int(at * len(whole))
    damaged = whole[:place] + junk + (b"" if is_cut else whole[place + len(junk) :])
    assert send_campaign(game.outsider, damaged).status_code in (302, 422)


def change(*path, **sides):
    return {"changes": [{"path": list(path), **sides}]}


def fact(name, **values):
    return {"trace": [{"fact": name, "secret": 0, "secrets": {}, "values": values}]}


FORGED = [
    ("characters.entry", change("campaign_id", after=1), "never changes"),
    ("characters.entry", change("campaign_id", before=1), "does not follow"),
    ("characters.entry", change("is_demo", before=True) | {"character_id": None}, "never changes"),
    ("characters.entry", {"changes": []}, "not what the log adds up to"),
    ("characters.entry", {"character_id": 3}, "character is not among the rows"),
    ("characters.entry", {"reverses_id": 999}, "reverses is not among the rows"),
    ("characters.entry", {"reverses_id": 3}, "an entry of another character"),
    ("characters.entry", {"campaign_id": 1}, "campaign_id: Extra inputs"),
    ("characters.entry", fact("sanity.__class__"), "knows no fact"),
    ("characters.entry", fact("play.date_set", was="then", today="now"), "Was is not valid"),
    (
        "characters.entry",
        fact("characters.edited", path=[], before=1, after=2),
        "Path is not valid",
    ),
    ("characters.character", {"player_id": 1}, "player_id: Extra inputs"),
    ("characters.character", {"name": "x" * 101}, "at most 100 characters"),
    ("campaigns.campaign", {"story": 10**9}, "Story must be at most 10000"),
    ("campaigns.campaign", {"stored_options": {"mythos": "maybe"}}, "Mythos must be yes or no"),
    ("bestiary.entity", {"factor": "7/3"}, "Line 2 of bestiary.entity.jsonl"),
    ("casebook.page", {"key": "a/b"}, "16 hexadecimal digits"),
    ("casebook.page", {"title": " "}, "Give the page a title"),
    ("play.prompt", {"action": "os.system"}, "no action called"),
    ("play.prompt", {"throws": [{"step": "x"}]}, "Faces is needed"),
    ("downtime.downtime", {"length": 10**6}, "A downtime lasts from"),
    ("downtime.downtime", {"length": 0}, "A downtime lasts from"),
    ("forecast.plannedstep", {"entity_id": None}, "must be a horror, or an award"),
]


def test_a_forged_row_is_refused_with_its_cause(played):
    sent = exported(played.storyteller)
    for table, forged, reason in FORGED:
        *others, last = rows(sent, table)
        assert reason in refusal(played, with_rows(sent, table, [*others, last | forged]))


def test_a_row_twice_is_refused(played):
    sent = exported(played.storyteller)
    entity, _ = rows(sent, "bestiary.entity")
    assert "twice" in refusal(
        played, with_rows(sent, "bestiary.entity", [entity, entity | {"id": 2}])
    )


def test_a_damaged_archive_is_refused_with_its_cause(played):
    sent = exported(played.storyteller)
    manifest = json.loads(sent["campaign.json"])

    def with_manifest(**changes):
        return sent | {"campaign.json": samples.encoded(manifest | changes)}

    for members, reason in [
        (samples.encoded(samples.actor()), "not a whole ZIP archive"),
        ({"readme.txt": b""}, "not a Brink campaign"),
        (zipped(sent, ZIP_BZIP2), "unusual way"),
        (with_manifest(version=99), "version 99 of the format"),
        (with_manifest(rows={"accounts.user": 1}), "“accounts.user”, which this Brink lacks"),
        (with_manifest(rows={"characters.entry": 500_001}), "limit of 500,000 rows"),
        (sent | {"play.prompt.jsonl": b""}, "does not have the 1 rows"),
        (sent | {"play.prompt.jsonl": b" " * 6_000_000}, "limit of 5 MB"),
        (sent | {"bestiary.picture/1-content.webp": b"<svg/>"}, "not a picture"),
        ({f"{n}{'x' * 60_000}": b"" for n in range(200)}, "far more files"),
    ]:
        assert reason in refusal(played, members)


def test_an_archive_that_unpacks_past_the_limit_is_refused(game, monkeypatch):
    monkeypatch.setattr(zips, "MAX_UNPACKED", 1000)
    assert "the limit of" in refusal(game, exported(game.storyteller))
