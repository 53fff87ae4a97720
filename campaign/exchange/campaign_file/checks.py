"""What each kind of row must be, beyond the types of its columns."""

from collections.abc import Callable

from django.db import models
from django.utils.translation import gettext as _

from campaign.bestiary import pictures, stats
from campaign.bestiary.models import Entity, Picture, lookup_key
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.campaigns.stored import Document, Json
from campaign.casebook import attachments
from campaign.casebook.content import Content
from campaign.casebook.models import KEY, MAX_PAGES, PDF, Attachment, Page, Revision
from campaign.characters import holding
from campaign.characters.lifecycle import MAX_CHARACTERS
from campaign.characters.models import Character, Entry
from campaign.characters.quick_rolls import QuickRolls
from campaign.exchange.campaign_file.entries import check_entry, checked_horror
from campaign.exchange.campaign_file.history import History
from campaign.exchange.documents import system_named
from campaign.exchange.sheets import check_sheet
from campaign.play.actions import action_named
from campaign.play.models import Prompt
from campaign.play.rolling import RecordedThrow
from campaign.portraits.cropping import Crop
from campaign.portraits.models import Artwork, Portrait
from campaign.words.refusals import Refusal
from sanity_rules.action import Terms
from sanity_rules.bounds import Name
from sanity_rules.odds.story import MAX_STEPS

# These are shown all on one page.
MAX_ROWS = {
    "characters.character": MAX_CHARACTERS,
    "forecast.plannedstep": MAX_STEPS,
    "casebook.page": MAX_PAGES,
    "play.prompt": 2000,
    "downtime.downtime": 2000,
}
MAX_REDRAWN = 50


class Checks:
    """Refuses or tidies each row, in the order of the file. It writes nothing."""

    def __init__(self) -> None:
        self.redrawn = 0

    def check(self, model: type[models.Model], row: Document) -> None:
        by_model: dict[type[models.Model], Callable[[Document], None]] = {
            Campaign: self._campaign,
            Entity: self._entity,
            Picture: self._picture,
            Portrait: self._cropped_picture,
            Artwork: self._cropped_picture,
            Page: self._page,
            Revision: _check_key,
            Attachment: self._attachment,
            Character: self._character,
            Entry: self._entry,
            Prompt: self._prompt,
        }
        if model in by_model:
            by_model[model](row)

    def finish(self) -> None:
        self.history.finish()

    def _campaign(self, row: Document) -> None:
        self.system = system_named(row["system_key"])
        row["name"] = stored.load(Name, row["name"])
        row["is_demo"] = row["has_screen"] = row["posts_to_discord"] = False
        row["picture_tag"] = ""  # It is worked out again from the picture.
        self.campaign = Campaign(pk=0, **row)
        self.campaign.set_options(self.campaign.options)
        row["stored_options"] = self.campaign.stored_options
        self.campaign.set_fight(row["stored_fight"])
        row["stored_fight"] = row["stored_fight"] and self.campaign.stored_fight
        self.history = History(self.campaign)

    def _entity(self, row: Document) -> None:
        Entity(**row).rating(self.system)
        if row["stats"]:
            row["stats"] = stats.text_of(self.system, stats.cells_of(row["stats"]))
        row["lookup"] = lookup_key(row["name"], row["form"])

    def _page(self, row: Document) -> None:
        Content.of(Page(**row))
        _check_key(row)

    def _attachment(self, row: Document) -> None:
        _check_key(row)
        if row["media_type"] != PDF:
            self._picture(row, attachments.LONGEST_SIDE)
        elif not attachments.is_pdf(row["content"]):
            raise Refusal(_("Its file is not a PDF."))
        row["size"] = len(row["content"])

    def _cropped_picture(self, row: Document) -> None:
        stored.load(Crop, {name: row[name] for name in ("across", "down", "zoom")})
        self._picture(row)
        self._picture(row, column="photo")

    def _picture(
        self, row: Document, side: int = pictures.LONGEST_SIDE, column: str = "content"
    ) -> None:
        """Brink's own pictures pass untouched. Redrawing any other can take a second."""
        given, row[column] = row[column], pictures.prepare(row[column], side)
        self.redrawn += given != row[column]
        if self.redrawn > MAX_REDRAWN:
            reason = _("More than %(limit)s pictures are not as Brink saved them.")
            raise Refusal(reason % {"limit": MAX_REDRAWN})

    def _character(self, row: Document) -> None:
        row["picture_tag"] = ""
        character = Character(campaign=self.campaign, **row)
        check_sheet(self.campaign, character.sheet)
        if held := holding.held(character):
            check_sheet(self.campaign, held.sheet)
        stored.load(QuickRolls, row["quick_rolls"])
        row["version"] = max(row["version"], 1)  # The ledger takes 0 for a character being made.
        self.history.expect(character)

    def _entry(self, row: Document) -> None:
        self.history.add(row)
        check_entry(self.system, row)

    def _prompt(self, row: Document) -> None:
        action = stored.load(action_named(self.system, row["action"]), row["inputs"])
        row["inputs"] = stored.dump(action)
        row["horror"] = checked_horror(self.system, row)
        if row["terms"] is not None:
            row["terms"] = stored.dump(stored.load(Terms, row["terms"]))
        row["throws"] = _throws(row["throws"])
        shared = stored.load(Document, row["shared_throws"])
        row["shared_throws"] = dict(zip(shared, _throws(list(shared.values())), strict=True))


def _check_key(row: Document) -> None:
    if not KEY.fullmatch(row["key"]):
        raise Refusal(_("Its key must be 16 hexadecimal digits."))


def _throws(records: Json) -> list[Json]:
    return [stored.dump(each) for each in stored.load(list[RecordedThrow], records)]
