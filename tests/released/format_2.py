"""What format 2 began to store: a fight, a called roll, the casebook, faces, cards and a screen."""

import hashlib

from django.test import Client
from pydantic_core import to_jsonable_python

from campaign.campaigns.models import Campaign
from campaign.portraits.models import Portrait
from campaign.screen.models import Screen

ANSWERED, CALLED = "Answered Ames", "Called Carver"
HANDOUT, FOE = "A letter", "Lurker"


def leave_a_fight(browser):
    """Two foes, of which one is hidden and one is wounded, and the first turn taken."""
    browser.post("foes/place/", name=FOE, alias="a shape in the door")
    browser.post("foes/place/", name="Watcher", hidden=1)
    browser.post("fight/begin/")
    wound_foe(browser)
    next_turn(browser)


def leave_a_called_roll(browser, trait, characters):
    """One of the two has answered."""
    ids = [character.pk for character in characters]
    browser.post("rolls/call/", traits=trait, ticked="true", characters=ids)
    browser.submit(browser.prompt_forms(ANSWERED)["answer"])


def fight(browser):
    return Campaign.objects.get(pk=browser.campaign.pk).fight


def wound_foe(browser):
    key = [foe.key for foe in fight(browser).lineup if foe.name == FOE][-1]
    browser.post(f"foe/{key}/health/", amount=1)
    return on_the_table(browser)


def next_turn(browser):
    browser.submit(browser.forms("", "/clock/turn/")[0])
    return on_the_table(browser)


def on_the_table(browser):
    now = fight(browser)
    places = now.places(now.order)
    assert FOE in browser.read("")
    return {
        "foes": [
            {"name": foe.name, "hidden": foe.hidden, "harm": to_jsonable_python(foe.harm)}
            for foe in now.lineup
        ],
        "turn order": [place.total for place in places],
        "acting": [place.key for place in places].index(now.up.key),
    }


def undo_showing(browser):
    showings = browser.campaign.pages.get(title=HANDOUT).showings
    browser.undo(showings.get().entry)
    return {"shown to the table": shown_to_table(browser.campaign)}


def shown_to_table(campaign):
    return sorted(campaign.pages.filter(readers="table").values_list("title", flat=True))


def digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


def as_stored(browser):
    campaign = browser.campaign
    faces = Portrait.objects.filter(owner__campaign=campaign)
    return {
        "table": on_the_table(browser),
        "pages": [
            {
                "title": page.title,
                "for players": page.text,
                "for Storytellers": page.secret_text,
                "versions": page.revisions.count(),
                "showings": page.showings.count(),
                "recap of": page.session,
                "pinned": page.pinned,
            }
            for page in sorted(campaign.pages.order_by("pk"), key=lambda page: page.title)
        ],
        "shown to the table": shown_to_table(campaign),
        "files": {
            each.path: digest(browser.download(f"casebook/files/{each.key}/"))
            for each in campaign.attachments.all()
        },
        "portraits": {
            each.owner.name: digest(browser.download(f"characters/{each.pk}/portrait.webp"))
            for each in faces
        },
        "cards": dict(campaign.cards.values_list("key", "summary")),
    }


def screens():
    """Whether each link opens on its handout. A backup has them, and a campaign file does not."""
    visitor = Client(SERVER_NAME="localhost")
    return {
        screen.token: HANDOUT in visitor.get(f"/screen/{screen.token}/").content.decode()
        for screen in Screen.objects.all()
    }
