from collections import Counter
from datetime import date

from campaign.campaigns.models import Campaign
from campaign.characters.models import Entry
from tests.game import text_of

FORM = {"name": "Ashes", "today": "1 May 793", "system_key": "sanity", "key": "one"}


def test_a_player_elsewhere_can_run_a_campaign_with_its_own_bestiary(game):
    response = game.player.client.post("/campaigns/new/", FORM, follow=True)
    campaign = Campaign.objects.get(name="Ashes")
    assert "Nobody is at the table yet" in text_of(response)
    assert (campaign.today, campaign.members.get().role) == (date(793, 5, 1), "storyteller")
    kinds = Counter(campaign.entities.filter(suggested=True).values_list("kind", flat=True))
    assert kinds == {"being": 86, "situation": 23, "tome": 3, "spell": 3}
    assert not campaign.entities.exclude(kind="being").exclude(schedule=None).exists()


def test_a_double_tap_founds_one_campaign(game):
    first, second = (game.player.client.post("/campaigns/new/", FORM) for _ in range(2))
    assert first.url == second.url
    assert Campaign.objects.filter(name="Ashes").count() == 1


def test_an_unclear_date_is_asked_about_and_nothing_typed_is_lost(game):
    response = game.player.client.post("/campaigns/new/", FORM | {"today": "3/4/1926"})
    assert "3 April 1926 or 4 March 1926" in text_of(response)
    assert b'value="Ashes"' in response.content


def test_deleting_takes_its_name(game, ada, deep_one):
    game.call(deep_one, ada)
    game.storyteller.edit(ada, "mind.current", 3)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert "type its name" in game.storyteller.refusal("campaigns:delete", name="Harbour")
    game.storyteller.post("campaigns:delete", name="the harbour lights")
    assert not Campaign.objects.exists()
    assert not Entry.objects.exists()
