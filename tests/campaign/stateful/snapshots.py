"""A campaign's rows at one moment, read afresh from the database."""

from dataclasses import dataclass

from campaign.campaigns.models import Campaign
from campaign.characters import ledger
from campaign.downtime.models import CharacterMonth, Downtime, Month, Plan


@dataclass
class Snapshot:
    clock: dict  # with the options
    characters: dict  # what the ledger keeps of each
    players: dict
    held: dict
    prompts: dict
    entries: dict  # the two columns that an undo changes
    downtime: list
    shown: dict  # by page: who holds it, with 0 for the table

    @classmethod
    def of(cls, campaign_id):
        campaign = Campaign.objects.get(pk=campaign_id)
        characters = list(campaign.characters.order_by("pk"))
        downtime = [
            Downtime.objects.filter(campaign=campaign),
            Plan.objects.filter(downtime__campaign=campaign),
            Month.objects.filter(downtime__campaign=campaign),
            CharacterMonth.objects.filter(character__campaign=campaign),
        ]
        entries = campaign.entries.order_by("pk").values_list("pk", "undone", "story")
        return cls(
            ledger.campaign_state(campaign),
            {each.pk: ledger.state_of(each) for each in characters},
            {each.pk: each.player_id for each in characters},
            {each.pk: each.held_result for each in characters if each.held_result},
            {each["id"]: each for each in campaign.prompts.order_by("pk").values()},
            {pk: (undone, story) for pk, undone, story in entries},
            [list(rows.order_by("pk").values()) for rows in downtime],
            {page.pk: _holders(page) for page in campaign.pages.prefetch_related("holdings")},
        )


def _holders(page):
    return sorted([0] * (page.readers == "table") + [h.character_id for h in page.holdings.all()])
