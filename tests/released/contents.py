"""What a campaign holds, read through the product, in terms that no later format should change."""

import re

from django.test import Client

from campaign.bestiary.models import Picture
from campaign.campaigns.models import Campaign
from campaign.characters import ledger


def of_campaign(campaign):
    client = Client(SERVER_NAME="localhost")
    client.force_login(campaign.members.filter(role="storyteller").earliest("pk").user)

    def read(path):
        response = client.get(f"/campaigns/{campaign.pk}/{path}", follow=True)
        assert response.status_code == 200, path
        return response.content.decode()

    characters = {}
    for character in campaign.characters.all():
        assert ledger.replayed(character) == ledger.state_of(character)
        assert character.name in read(f"characters/{character.pk}/")
        characters[character.name] = campaign.system.gauge(character.sheet, campaign.table).value
    page = read("log/")
    entries, dice = 0, []
    while page:
        entries += page.count("<article")
        dice += re.findall(r'class="die [^>]*>(\d+)<', page)
        older = re.search(r"\?before=\d+", page)
        page = older and read(f"log/{older[0]}")
    for path in ("", "downtime/", "downtime/board/", "plan/", "bestiary/"):
        read(path)
    return {
        "name": campaign.name,
        "date": campaign.today.isoformat(),
        "characters": characters,
        "entries in the log": entries,
        "dice in the log": " ".join(dice),
        "horrors": campaign.entities.count(),
        "pictures": Picture.objects.filter(entity__campaign=campaign).count(),
        "waiting rolls": campaign.prompts.count(),
        "downtimes": campaign.downtimes.count(),
        "planned steps": campaign.planned_steps.count(),
    }


def of_server():
    return {campaign.system_key: of_campaign(campaign) for campaign in Campaign.objects.all()}
