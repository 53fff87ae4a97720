"""The main pages and a roll make these many queries, however large the party and the log."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.game import mortal

ALWAYS_COSTS = "0/2+1"
# Every request reads its session, its user and their seat. Every page asks whether a prompt is
# open, and here reads those that are.
PAGES = {
    ("player", "characters:sheet"): 7,
    ("storyteller", "characters:sheet"): 8,
    ("player", "play:table"): 7,
    ("storyteller", "play:table"): 10,
    ("player", "characters:log"): 7,
    ("storyteller", "characters:log"): 7,
    ("storyteller", "play:call_form"): 7,
}


@pytest.fixture(params=[2, 6], ids=["two characters", "six, five stories on"])
def played(request, game, ada):
    """Everyone has met a horror in each story, and the rest have one more roll waiting."""
    game.dice.is_free = True
    others = [game.character(f"Ben {n}", mortal(), game.other) for n in range(1, request.param)]
    for story in range(request.param):
        if story:
            game.storyteller.post("play:end_story")
        horror = game.horror(f"Ghoul {story}", factor=ALWAYS_COSTS)
        game.call(horror, ada, *others, now="true")
        for character in (ada, *others):
            game.storyteller.edit(character, "mind.current", 5)
    game.call(game.horror("Shoggoth", factor="1/6"), *others)
    return horror


def queries_of(request):
    """Less those that differ between databases: savepoints, and PostgreSQL's lock and notice."""
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code == 200
    left_out = ("SAVEPOINT", "FOR UPDATE", "pg_notify")
    return sum(not any(word in query["sql"] for word in left_out) for query in queries)


def test_pages(game, ada, played):
    def count(role, route):
        args = [ada] if route == "characters:sheet" else []
        return queries_of(lambda: getattr(game, role).get(route, *args, entity=played.pk))

    assert {page: count(*page) for page in PAGES} == PAGES


def test_rolls_with_the_sheet_in_the_reply(game, ada, played):
    player, sheet = game.player, game.player.url("characters:sheet", ada)
    roll = {"action": "sanity.ordinary_roll", "attribute": "Wits", "page": sheet}
    assert queries_of(lambda: player.send("play:act", ada, **roll)) == 10
    assert queries_of(lambda: player.send("play:act", ada, **roll)) == 9  # now a quick roll

    game.call(game.horror("Byakhee", factor=ALWAYS_COSTS), ada)
    prompt = ada.prompts.get()
    answer = {"stage": prompt.stage, "page": sheet}
    assert queries_of(lambda: player.send("play:answer", prompt, **answer)) == 14  # one cues it
    assert not ada.prompts.exists()
