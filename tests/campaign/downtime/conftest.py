import re
from datetime import date

import pytest

from campaign.downtime.schedule import Schedule

START = date(1926, 3, 17)


class Interlude:
    """The latest downtime of a game, worked through its pages."""

    def __init__(self, game):
        self.game, self.storyteller = game, game.storyteller

    @property
    def row(self):
        return self.game.campaign.downtimes.latest("pk")

    @property
    def today(self):
        self.game.campaign.refresh_from_db()
        return self.game.campaign.today

    @property
    def schedule(self):
        with self.game.locked() as seat:
            return Schedule(seat, self.row)

    def open(self, length=3, unit="months"):
        self.storyteller.post("downtime:open", length=length, unit=unit, start=str(self.today))

    def plan(self, visitor, character, month=1, **fields):
        return visitor.post("downtime:plan", self.row, character, month=month, **fields)

    def resolve(self, *throws, **fields):
        self.game.dice.load(*throws)
        fields.setdefault("month", self.schedule.coming[0])
        self.storyteller.post("downtime:resolve", self.row, **fields)
        self.game.dice.load()

    def stage(self, character):
        schedule = self.schedule
        return schedule.due(schedule.characters[character.pk])[0].stage

    def answer(self, visitor, character, *throws, **fields):
        self.game.dice.load(*throws)
        fields["stage"] = fields.get("stage") or self.stage(character)
        visitor.post("downtime:answer", self.row, character, **fields)
        self.game.dice.load()

    def offer(self, tome):
        """The id by which a plan picks it."""
        self.storyteller.post("downtime:offer_tome", self.row, entity=tome.pk)
        return self.row.offers.get(entity=tome).pk

    def undo_entry(self, entry):
        """Undo it with all that depends on it, whatever comes of that."""
        page = self.storyteller.get("characters:undo_page", entry).content.decode()
        agreed = re.search(r'name="agreed" value="([^"]*)"', page)
        return self.storyteller.send("characters:undo", entry, agreed=agreed[1] if agreed else "")

    def undo(self, month):
        self.storyteller.post("characters:undo", self.schedule.months[month].entry_id)


@pytest.fixture
def downtime(game):
    game.campaign.today = START
    game.campaign.save()
    return Interlude(game)


@pytest.fixture
def frayed(game, ada):
    """Ada, at Current 2."""
    game.storyteller.edit(ada, "mind.current", 2)
    return ada
