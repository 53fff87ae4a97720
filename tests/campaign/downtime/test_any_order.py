"""Whatever is tapped in whatever order, no month is lost or doubled, and one downtime is open."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from campaign.downtime.models import CharacterMonth
from campaign.downtime.schedule import Schedule
from sanity_rules import registry
from tests.campaign.downtime.parties import fields_for, gather


class Taps:
    def __init__(self, monkeypatch, key, seed):
        self.random, self.key = Random(f"{key}{seed}"), key
        self.pick = self.random.choice
        self.game, self.downtime, self.party = gather(monkeypatch, key, self.pick, "AB")
        self.st = self.game.storyteller

    def schedules(self):
        with self.game.locked() as seat:
            return [Schedule(seat, each) for each in seat.campaign.downtimes.order_by("pk")]

    def open(self, schedule, character):
        start = self.pick([self.downtime.today, schedule.downtime.whole.end])
        self.st.send("downtime:open", length=self.pick([1, 2, 3]), start=str(start))

    def revise(self, schedule, character):
        row = schedule.downtime
        route = self.pick(["revise", "end_early"])
        self.st.send(f"downtime:{route}", row, length=self.pick([1, 3]), start=str(row.start))

    def resolve(self, schedule, character):
        flags = {name: "true" for name in ("all", "real_dice") if self.random.random() < 0.3}
        held_out, month = self.pick([[], [], [character.pk]]), (schedule.coming or [1])[0]
        self.st.send("downtime:resolve", schedule.downtime, month=month, held_out=held_out, **flags)

    def answer(self, schedule, character):
        if due := schedule.due(schedule.characters[character.pk]):
            words = ["spare", "again", "cancel"] if due[0].held else ["roll", "roll", "type", ""]
            fields = {"stage": due[0].stage, "word": self.pick(words), "faces": "1"}
            self.st.send("downtime:answer", schedule.downtime, character, **fields)

    def plan(self, schedule, character):
        fields = {"month": self.pick([1, 2, 3]), **fields_for(self.key, self.pick)}
        self.game.player.send("downtime:plan", schedule.downtime, character, **fields)

    def undo(self, schedule, character):
        topic = self.pick(["downtime", "undo"])
        entries = self.game.campaign.entries.filter(topic=topic, undone=False).order_by("-pk")
        if entries := list(entries[: self.pick([3, 30])]):
            self.downtime.undo_entry(self.pick(entries))

    def step(self):
        if not (schedules := self.schedules()):
            return self.downtime.open(3)
        taps = [self.open, self.revise, self.plan, *[self.resolve, self.answer, self.undo] * 3]
        return self.pick(taps)(self.pick([*schedules, schedules[-1]]), self.pick(self.party))

    def check(self):
        schedules = self.schedules()
        assert not any(each.coming for each in schedules[:-1])
        standing = self.game.campaign.entries.filter(topic="downtime", undone=False)
        for owner in (None, *self.party):
            headings = [entry.trace[0]["values"] for entry in standing.filter(character=owner)]
            spans = sorted((each["start"], each["end"]) for each in headings)
            assert all(first[1] <= second[0] for first, second in pairwise(spans))
        rows = CharacterMonth.objects.filter(entry__undone=False)
        counted = Counter(rows.values_list("character", flat=True))
        page = self.game.player.get("downtime:current").content.decode()
        for character in self.party:
            self.game.sheet(character)
            assert standing.filter(character=character).count() == counted[character.pk]
            owing = []
            for schedule in schedules:
                due = schedule.due(schedule.characters[character.pk])
                numbers = [row.month.number for row in (*schedule.done[character.pk], *due)]
                assert sorted(numbers) == sorted(schedule.months)
                owing += [schedule] if due else []
            if owing and owing[0] is schedules[-1]:
                assert f'id="wait-{character.pk}"' in page
            elif owing:
                assert f'/{owing[0].downtime.pk}/#part-{character.pk}"' in page


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("key", registry.KEYS)
def test_no_order_of_taps_loses_a_month_or_doubles_one(db, monkeypatch, key, seed):
    taps = Taps(monkeypatch, key, seed)
    for _ in range(40):
        taps.step()
        taps.check()
    assert taps.game.campaign.entries.filter(topic="downtime").exists()
