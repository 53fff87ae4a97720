"""A system's example campaign with a full table."""

from campaign.campaigns.models import Campaign
from campaign.characters.models import Standing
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

    def call_a_horror(self):
        horror = self.campaign.entities.exclude(met_in_story=None).earliest("pk")
        self.storyteller.post(
            "play:call",
            action=self.campaign.system.encounter.id,
            entity=horror.pk,
            forced=[each.pk for each in self.party],
        )
