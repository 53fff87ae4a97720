"""A system's example campaign with a full table."""

from campaign.campaigns.models import Campaign
from campaign.characters.models import Standing
from tests import pages
from tests.game import Visitor
from tests.seating import seat_party


class FullTable:
    def __init__(self, system):
        party = seat_party(system)
        campaign = self.campaign = Campaign.objects.get(pk=party["campaign"])
        campaign.characters.filter(is_npc=False).exclude(pk__in=party["characters"]).update(
            standing=Standing.RETIRED
        )
        self.party = list(campaign.characters.filter(pk__in=party["characters"]).order_by("name"))
        member = campaign.members.get(user=party["user"])
        self.storyteller = Visitor(campaign, member.user, member)
        self.players = [Visitor(campaign, c.player.user, c.player) for c in self.party]
        if not campaign.in_session:
            self.storyteller.post("play:begin_session", characters=party["characters"])

    def start_a_fight(self):
        """Against four of one being, with tonight's pages pinned."""
        beings = self.campaign.entities.filter(kind="being").exclude(met_in_story=None)
        self.storyteller.post("fights:place", entity=beings.earliest("pk").pk, count=4)
        self.storyteller.post("fights:begin")
        for title in ("The slipway at low tide", "The harbour master", "What the bell is for"):
            page = pages.write(self.storyteller, title, "Weed hangs from the rafters.")
            self.storyteller.post("prep:pin", page.key)

    def call_a_horror(self):
        horror = self.campaign.entities.exclude(met_in_story=None).earliest("pk")
        self.storyteller.post(
            "play:call",
            action=self.campaign.system.encounter.id,
            entity=horror.pk,
            forced=[each.pk for each in self.party],
        )
