"""A page reads the entries that it shows, and only those that its viewer may see."""

from copy import copy
from functools import partial
from itertools import product

import pytest
from django.db import connection

from campaign.bestiary.models import Entity
from campaign.campaigns.access import seat_of
from campaign.characters import reading
from campaign.characters.access import visible_to
from campaign.characters.models import Audience, Character, Entry
from campaign.stage.cues import FRESH_FOR, MAX_ENTRIES
from tests.factories import CampaignFactory, EntityFactory

CROWD = 3000


def repeat(entry, times, **columns):
    copies = [copy(entry) for _ in range(times)]
    for each in copies:
        vars(each).update(id=None, **columns)
    return Entry.objects.bulk_create(copies)


@pytest.mark.parametrize(
    ("viewer", "open_sheets", "count"),
    [("storyteller", False, 16), ("player", False, 9), ("player", True, 9), ("other", True, 6)],
)
def test_a_sheet_shows_what_the_log_would(game, ada, ben, viewer, open_sheets, count):
    game.campaign.open_sheets = open_sheets
    game.campaign.save()
    ids = [
        repeat(
            game.last_entry(character),
            1,
            audience=audience,
            topic=topic,
            undone=undone,
            player_id=character.player_id,
        )[0].pk
        for character, audience, topic, undone in product(
            (ada, ben), Audience, ("roll", "note"), (False, True)
        )
    ]
    seat = seat_of(getattr(game, viewer).user, game.campaign.pk)
    logged = list(Entry.objects.filter(visible_to(seat), character=ada, pk__in=ids).order_by("-pk"))
    assert len(logged) == count
    assert reading.entries_of(seat, ada, ids) == logged
    assert reading.results_on_sheet(seat, ada) == logged[: reading.ON_A_SHEET]


def test_a_kept_query_follows_the_log_and_the_house_rules(game, ada):
    def newest():
        return reading.results_on_table(seat_of(game.other.user, game.campaign.pk))[0]

    public, private = (
        repeat(game.last_entry(ada), 1, audience=audience, topic="roll")[0]
        for audience in (Audience.TABLE, Audience.SHEET)
    )
    for open_sheets, expected in [(False, public), (True, private), (False, public)]:
        game.campaign.open_sheets = open_sheets
        game.campaign.save()
        assert newest() == expected
    assert repeat(public, 1) == [newest()]


def test_the_log_shows_nothing_of_another_campaigns_character(game, ada):
    stranger = Character.objects.create(campaign=CampaignFactory(), name="Zed")
    theirs = {"campaign_id": stranger.campaign_id, "character_id": stranger.pk}
    repeat(game.last_entry(ada), 1, topic="roll", audience=Audience.TABLE, **theirs)
    seat = seat_of(game.storyteller.user, game.campaign.pk)
    assert reading.log_page(seat, reading.LogFilter(stranger.pk)) == []
    assert reading.log_page(seat, reading.LogFilter(stranger.pk, topic="roll")) == []


def work_on_entries(request):
    """For the costliest query of the ledger: PostgreSQL's rows, or SQLite's hundreds of steps."""
    asked = []

    def note(execute, sql, params, many, context):
        asked.append((sql, params))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        assert request().status_code == 200
    measure = _rows_read if connection.vendor == "postgresql" else _steps_taken
    return max(measure(*query) for query in asked if 'FROM "characters_entry"' in query[0])


def _rows_read(sql, params):
    def within(node):
        own = (node["Actual Rows"] + node.get("Rows Removed by Filter", 0)) * node["Actual Loops"]
        return max([own, *map(within, node.get("Plans", ()))])

    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", params)
        return within(cursor.fetchone()[0][0]["Plan"])


def _steps_taken(sql, params):
    hundreds = []
    connection.connection.set_progress_handler(lambda: hundreds.append(1), 100)
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        cursor.fetchall()
    connection.connection.set_progress_handler(None, 0)
    return len(hundreds)


def gather_statistics():
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE characters_entry, characters_character, bestiary_entity")


def test_a_campaign_that_has_rested_does_not_read_its_neighbours_entries(game, ada):
    model = ada.entries.filter(gauge__isnull=False).latest("pk")
    stranger = Character.objects.create(campaign=CampaignFactory(), name="Zed")
    repeat(model, CROWD, topic="roll")
    repeat(model, CROWD, topic="roll", campaign_id=stranger.campaign_id, character_id=stranger.pk)
    gather_statistics()
    pages = {
        "sheet": lambda visitor: visitor.get("characters:sheet", ada),
        "table": lambda visitor: visitor.get("play:table"),
        "history": lambda visitor: visitor.get("downtime:history", ada),
        "log": lambda visitor: visitor.get("characters:log"),
        "her log": lambda visitor: visitor.get("characters:log", character=ada.pk),
        "rolls": lambda visitor: visitor.get("characters:log", topic="roll"),
        "her rolls": lambda visitor: visitor.get("characters:log", character=ada.pk, topic="roll"),
        "story": lambda visitor: visitor.get("characters:log", story=1),
    }
    work = {
        (name, role): work_on_entries(lambda page=page, role=role: page(getattr(game, role)))
        for name, page in pages.items()
        for role in ("player", "storyteller")
    }
    game.storyteller.post("play:next_turn")
    turn = game.last_entry()
    work["undo"] = work_on_entries(lambda: game.storyteller.get("characters:undo_page", turn))
    assert {case: amount for case, amount in work.items() if amount > 100} == {}


def test_the_field_guide_does_not_read_its_neighbours_sightings(game, ada):
    game.dice.is_free = True
    game.call(game.horror("Deep One", factor="0/1", alias="the cousin"), ada, now="true")
    met = ada.entries.filter(entity__isnull=False).latest("pk")
    Entity.objects.bulk_create(
        Entity(campaign=game.campaign, name=f"Named {number}", factor="0/1", revealed=number < 5)
        for number in range(60)
    )
    stranger = Character.objects.create(campaign=CampaignFactory(), name="Zed")
    theirs = {"campaign_id": stranger.campaign_id, "character_id": stranger.pk}
    for horror in EntityFactory.create_batch(10, campaign=stranger.campaign):
        repeat(met, CROWD // 10, entity_id=horror.pk, **theirs)
    gather_statistics()
    for visitor in (game.player, game.storyteller):
        assert "the cousin" in visitor.reads("browsing:field_guide")
        assert work_on_entries(partial(visitor.get, "browsing:field_guide")) <= CROWD // 10


def test_a_players_scenes_are_looked_for_among_the_newest_entries_alone(game, ada):
    old = game.last_entry(ada)
    repeat(old, CROWD, created=old.created - 2 * FRESH_FOR)
    other = CampaignFactory()
    strangers = Character.objects.bulk_create(
        Character(campaign=other, name="Zed") for _ in range(CROWD)
    )
    for stranger in strangers[::10]:
        repeat(old, 10, campaign_id=other.pk, character_id=stranger.pk)
    gather_statistics()
    assert work_on_entries(partial(game.player.get, "stage:scenes")) <= MAX_ENTRIES
