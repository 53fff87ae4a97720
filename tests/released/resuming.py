"""Picking up a stored campaign where its table left off.

`play.json` holds, for each system, a `script` of what to do, and the `outcome` of doing it with
the version that stored the campaign.
"""

import json
import re
from pathlib import Path
from random import Random
from unittest.mock import patch

from campaign.campaigns import access
from campaign.campaigns.models import Campaign
from tests.released import format_2
from tests.released.browser import Browser
from tests.released.contents import DIE, check_ledger, of_campaign

HELD, HALF_TYPED, UNDONE, VETERAN = "Held Hale", "Half-typed Holt", "Undone Usher", "Veteran Vance"


def resume(campaign, script):
    """Finish all that was left open, and say how things stand after each step."""
    browser = Browser(campaign)
    old_entries = list(campaign.entries.order_by("pk"))
    with patch.object(access, "SERVER_DICE", Random(0)):
        outcome = {"as stored": as_stored(browser)}
        if has_fight := script.get("format", 1) >= 2:
            outcome["as stored"] |= format_2.as_stored(browser)
        steps = {
            "held result confirmed": lambda: confirm_held_result(browser),
            "half-typed roll finished": lambda: finish_roll(browser, script["faces to type"]),
            **(in_the_fight(browser) if has_fight else {}),
            "next month resolved": lambda: resolve_next_month(browser),
            "next month undone": lambda: undo_last_month(browser),
            "old month undone": lambda: undo_last_month(browser),
            "old undo undone": lambda: undo(browser, old_entries[script["undo"]], UNDONE),
            "old roll undone": lambda: undo(browser, old_entries[script["roll"]], VETERAN),
        }
        for name, step in steps.items():
            outcome[name] = step()
            for character in campaign.characters.all():
                check_ledger(character)
    of_campaign(campaign)  # Every page still opens.
    return outcome


def in_the_fight(browser):
    return {
        "called roll answered": lambda: answer_called_roll(browser),
        "foe wounded": lambda: format_2.wound_foe(browser),
        "next turn": lambda: format_2.next_turn(browser),
        "showing undone": lambda: format_2.undo_showing(browser),
    }


def resume_server(path):
    stored = json.loads(Path(path).read_text())
    return {
        campaign.system_key: resume(campaign, stored[campaign.system_key]["script"])
        for campaign in Campaign.objects.all()
    }


def as_stored(browser):
    campaign = browser.campaign
    prompts = campaign.prompts.order_by("pk")
    return {
        "sheets": {each.name: browser.sheet(each.name) for each in campaign.characters.all()},
        "entries": campaign.entries.count(),
        "undone entries": campaign.entries.filter(undone=True).count(),
        "prompts": [f"{each.character.name}: {each.action}" for each in prompts],
        "plans": sum(downtime.plans.count() for downtime in campaign.downtimes.all()),
    }


def last_result(browser, name):
    """A character's sheet, and the dice of their latest entry, once nothing waits for them."""
    character = browser.campaign.characters.get(name=name)
    assert not character.prompts.exists()
    log = browser.read(f"log/?character={character.pk}")
    latest = re.search(r"<article.*?</article>", log, re.DOTALL)[0]
    return {"sheet": browser.sheet(name), "dice": " ".join(DIE.findall(latest))}


def confirm_held_result(browser):
    browser.submit(browser.prompt_forms(HELD)["confirm"])
    return last_result(browser, HELD)


def answer_called_roll(browser):
    browser.submit(browser.prompt_forms(format_2.CALLED)["answer"])
    character = browser.campaign.characters.get(name=format_2.CALLED)
    assert not character.prompts.exists()
    return {
        "dice": " ".join(DIE.findall(browser.read(f"log/{character.entries.latest('pk').pk}/")))
    }


def finish_roll(browser, throws):
    for faces in throws:
        browser.submit(browser.prompt_forms(HALF_TYPED)["answer"], faces=faces)
    return last_result(browser, HALF_TYPED)


def calendar(browser):
    [form] = browser.forms("downtime/", "/resolve/")
    browser.campaign.refresh_from_db()
    return {"date": browser.campaign.today.isoformat(), "coming month": form.hidden["month"]}


def resolve_next_month(browser):
    [form] = browser.forms("downtime/", "/resolve/")
    browser.submit(form)
    return calendar(browser)


def undo_last_month(browser):
    [form] = browser.forms("downtime/", "/undo/")
    browser.undo(browser.campaign.entries.get(pk=form.address.split("/")[-3]))
    return calendar(browser) | {"sheet": browser.sheet(VETERAN)}


def undo(browser, entry, name):
    before = browser.sheet(name)
    browser.undo(entry)
    after = browser.sheet(name)
    assert after != before
    return {"sheet": after}
