from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from campaign.characters import undo
from campaign.downtime.models import CharacterMonth
from campaign.words.refusals import Refusal
from tests.game import mortal


@pytest.mark.parametrize("seed", [0, 39])  # 39 nests undos three deep
def test_no_order_of_taps_loses_a_month_or_doubles_one(game, downtime, seed):
    taps, st = Random(seed), game.storyteller
    game.dice.is_free = True
    party = [game.character(name, mortal(8, experience=30), game.player) for name in "AB"]
    for character in party:
        st.edit(character, "mind.current", 2)
        st.edit(character, "person.wounds.aggravated", 6)
    downtime.open(5)

    def resolve(character):
        flags = {name: "true" for name in ("all", "real_dice") if taps.random() < 0.3}
        held_out = [character.pk] * taps.randrange(2)
        month = (downtime.schedule.coming or [1])[0]
        st.send("downtime:resolve", downtime.row, month=month, held_out=held_out, **flags)

    def answer(character):
        if downtime.schedule.due(character):
            fields = taps.choice([{"word": "roll"}, {"word": "type"}, {"faces": "1"}])
            stage = downtime.stage(character)
            st.send("downtime:answer", downtime.row, character, stage=stage, **fields)

    def plan(character):
        fields = {"activity": taps.choice(["rest", "therapy", "study"]), "purchases": ["Drive"]}
        game.player.send(
            "downtime:plan", downtime.row, character, month=taps.randint(1, 5), **fields
        )

    def take_back(character):
        entries = game.campaign.entries.filter(topic__in=["downtime", "undo"], undone=False)
        if entries := list(entries.order_by("pk")):
            entry = taps.choice(entries)
            with suppress(Refusal), game.locked() as seat:
                undo.undo(seat, entry, undo.dependents(entry))

    for _ in range(25):
        taps.choice([resolve, answer, answer, plan, take_back])(taps.choice(party))
        st.reads("downtime:current")
        standing = CharacterMonth.objects.filter(entry__undone=False)
        assert set(Counter(standing.values_list("character", "month__number")).values()) <= {1}
        schedule = downtime.schedule
        for character in party:
            # One level heals each month, so the wounds count the months that took effect.
            resolved = [each.month.number for each in schedule.done[character.pk]]
            due = [each.month.number for each in schedule.due(character)]
            assert game.sheet(character).person.wounds.aggravated == 6 - len(resolved)
            assert {*resolved, *due} >= schedule.months.keys()
