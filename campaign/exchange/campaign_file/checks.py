"""What each kind of row must be, beyond the types of its columns."""

from typing import Any

from django.db import models

from campaign.accounts.models import User
from campaign.bestiary import pictures
from campaign.bestiary.models import Entity, Picture, lookup_key
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.characters.lifecycle import MAX_CHARACTERS
from campaign.characters.models import Character, Entry
from campaign.exchange.campaign_file.history import History
from campaign.exchange.campaign_file.tables import tables
from campaign.exchange.campaign_file.traces import Traces, checked_horror
from campaign.exchange.documents import system_named
from campaign.exchange.trials import check_sheet
from campaign.play.actions import action_named
from campaign.play.models import Prompt
from campaign.play.rolling import RecordedThrow
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Name
from sanity_rules.odds.story import MAX_STEPS

Row = dict[str, Any]

# These are shown all on one page.
MAX_ROWS = {
    "characters.character": MAX_CHARACTERS,
    "forecast.plannedstep": MAX_STEPS,
    "play.prompt": 2000,
    "downtime.downtime": 2000,
}
MAX_REDRAWN = 50


class Checks:
    """Given each row in the order of the file, it refuses or tidies it. It writes nothing."""

    def __init__(self, user: User) -> None:
        self.user = user
        self.redrawn = 0

    def check(self, model: type[models.Model], row: Row) -> None:
        by_model: dict[type[models.Model], Any] = {
            Campaign: self._campaign,
            Entity: self._entity,
            Picture: self._picture,
            Character: self._character,
            Entry: self._entry,
            Prompt: self._prompt,
        }
        if model in by_model:
            by_model[model](row)

    def finish(self) -> None:
        self.history.finish()

    def _campaign(self, row: Row) -> None:
        self.system = system_named(row["system_key"])
        row["name"] = stored.load(Name, row["name"])
        row["is_demo"] = False
        self.campaign = Campaign(pk=0, **row)
        self.campaign.set_options(self.campaign.options)
        row["stored_options"] = self.campaign.stored_options
        self.history = History(self.campaign)
        self.traces = Traces(self.user, self.campaign)

    def _entity(self, row: Row) -> None:
        Entity(**row).rating(self.system)
        row["lookup"] = lookup_key(row["name"], row["form"])

    def _picture(self, row: Row) -> None:
        """Brink's own pictures pass untouched. Redrawing any other can take a second."""
        given, row["content"] = row["content"], pictures.prepare(row["content"])
        self.redrawn += given != row["content"]
        if self.redrawn > MAX_REDRAWN:
            raise Refusal(f"More than {MAX_REDRAWN} pictures are not as Brink saved them.")

    def _character(self, row: Row) -> None:
        character = Character(campaign=self.campaign, **row)
        check_sheet(self.campaign, character.sheet)
        row["version"] = max(row["version"], 1)  # The ledger takes 0 for a character being made.
        self.history.expect(character)

    def _entry(self, row: Row) -> None:
        self.history.add(row)
        self.traces.check(row)

    def _prompt(self, row: Row) -> None:
        action = stored.load(action_named(self.system, row["action"]), row["inputs"])
        row["inputs"] = stored.dump(action)
        row["horror"] = checked_horror(self.system, row)
        row["throws"] = _throws(row["throws"])
        shared = row["shared_throws"]
        row["shared_throws"] = dict(zip(shared, _throws(list(shared.values())), strict=True))


def _throws(records: Any) -> list[Any]:
    return [stored.dump(each) for each in stored.load(list[RecordedThrow], records)]


def check_linked(seat: Seat) -> None:
    """What can be judged only beside the rows that it refers to, and so once they are written."""
    for table in tables():
        if table.model.clean is not models.Model.clean:
            for row in table.rows_of(seat.campaign.pk).iterator():
                row.clean()
