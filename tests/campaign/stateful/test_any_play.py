"""Seeded games of random play in every system, with every invariant checked after each request.

These are short. BRINK_FULL_SIZE=1 plays many long ones, and prints what was done in them.
"""

import os

import pytest

from campaign.characters.game_sessions import session_spans
from sanity_rules import registry
from tests.campaign.exchange.samples import exported, moved
from tests.campaign.exchange.test_campaign_file import contents
from tests.campaign.stateful.evening import Evening

IS_FULL = bool(os.environ.get("BRINK_FULL_SIZE"))
SEEDS, STEPS = (range(20), 200) if IS_FULL else (range(1), 70)


def every_page_draws(evening):
    game, campaign = evening.game, evening.campaign
    for visitor in (game.storyteller, game.player):
        for route in ("play:table", "characters:roster", "downtime:board", "recaps:previously"):
            visitor.reads(route)
        for entry in list(evening.auditor.log)[::-20]:
            visitor.reads("characters:log", before=entry + 1)
        for downtime in campaign.downtimes.all():
            visitor.reads("downtime:downtime", downtime)
            visitor.reads("downtime:report", downtime)
        for character in campaign.characters.all():
            if visitor is game.storyteller or character.player == visitor.member:
                visitor.reads("characters:sheet", character)
                visitor.reads("downtime:history", character)


@pytest.mark.parametrize("system", registry.KEYS)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_order_of_play_breaks_an_invariant(db, monkeypatch, system, seed):
    evening = Evening(monkeypatch, system, seed)
    for step in range(1, STEPS + 1):
        try:
            evening.step()
        except Exception as error:
            error.add_note("\n".join([f"At step {step}, after:", *evening.told[-15:]]))
            raise
    every_page_draws(evening)
    evening.campaign.refresh_from_db()
    spans = session_spans(evening.campaign).values()
    assert [span.number for span in spans] == list(range(1, evening.campaign.session + 1))
    assert sum(span.closing is None for span in spans) == evening.campaign.in_session
    sent = exported(evening.storyteller)
    assert contents(exported(moved(evening.game.outsider, sent))) == contents(sent)
    if IS_FULL:
        print(f"\n{system} {seed}: {STEPS} steps, {len(evening.told)} requests", end=" ")
        print(dict(evening.counts.most_common()))
    assert evening.counts.total() > STEPS / 3, "Most steps did nothing."
