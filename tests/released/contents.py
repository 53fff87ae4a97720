"""What a campaign holds, read through the product, in terms that no later format should change."""

import re

from campaign.bestiary.models import Picture
from campaign.campaigns.models import Campaign
from campaign.characters import ledger
from tests.released import format_2
from tests.released.browser import Browser

DIE = re.compile(r'class="die [^>]*>(\d+)<')


def check_ledger(character):
    assert ledger.replayed(character) == ledger.state_of(character)


def of_campaign(campaign):
    read = Browser(campaign).read
    characters = {}
    for character in campaign.characters.all():
        check_ledger(character)
        assert character.name in read(f"characters/{character.pk}/")
        characters[character.name] = campaign.system.gauge(character.sheet, campaign.table).value
    assert not campaign.entities.filter(status="listed", suggested=True, form="", alias="")
    page = read("log/")
    entries, dice = 0, []
    while page:
        entries += page.count("<article")
        dice += DIE.findall(page)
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
    contents = {campaign.system_key: of_campaign(campaign) for campaign in Campaign.objects.all()}
    if screens := format_2.screens():
        contents["screens"] = screens
    return contents
