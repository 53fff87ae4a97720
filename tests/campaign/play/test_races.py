"""Requests that arrive together, on whichever database the tests are given."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.game import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def together(game, users, send):
    visitors = [Visitor(game.campaign, user) for user in users]
    start = Barrier(len(visitors))

    def run(visitor):
        start.wait()
        try:
            return send(visitor).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(visitors)) as pool:
        return sorted(pool.map(run, visitors))


def test_a_player_and_the_storyteller_rolling_at_once_resolve_once(game, ada):
    game.call(game.horror(factor="0/2"), ada)
    prompt = ada.prompts.get()
    game.dice.load([9] * 7)
    users = [game.player.user, game.storyteller.user] * 4
    statuses = together(
        game, users, lambda visitor: visitor.send("play:answer", prompt, stage=prompt.stage)
    )
    assert statuses == [200] + [422] * 7
    assert ada.entries.filter(topic="horror").count() == 1


def test_simultaneous_awards_all_count_but_a_shared_key_counts_once(game, ada):
    award = {"action": "storyteller.award_experience", "points": 1}
    users = [game.storyteller.user] * 6
    statuses = together(game, users, lambda visitor: visitor.send("play:act", ada, **award))
    assert set(statuses) == {200}
    statuses = together(
        game, users, lambda visitor: visitor.send("play:act", ada, key="one", **award)
    )
    assert set(statuses) == {200}
    assert game.sheet(ada).person.experience == 7
