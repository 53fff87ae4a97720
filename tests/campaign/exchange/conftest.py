from io import BytesIO

import pytest
from django.core.files.base import ContentFile
from PIL import Image

from campaign.bestiary import pictures
from campaign.bestiary.models import Picture
from campaign.campaigns.models import Campaign
from campaign.demo.install import install
from sanity_rules import registry
from tests import pages
from tests.campaign.vaults.samples import send
from tests.game import Visitor


@pytest.fixture(params=registry.KEYS)
def example(request, db, monkeypatch):
    """The Storyteller and the player of each system's example campaign."""
    with monkeypatch.context() as patch:
        patch.setattr(registry, "KEYS", (request.param,))
        users = install()
    campaign = Campaign.objects.get(is_demo=True)
    return [Visitor(campaign, user, campaign.members.get(user=user)) for user in users]


@pytest.fixture
def played(game, ada, ben, deep_one):
    """A short campaign with a row in every table."""
    storyteller = game.storyteller
    game.dice.is_free = True
    storyteller.post("play:begin_session")
    storyteller.post("play:end_session")
    game.campaign.entities.exclude(pk=deep_one.pk).delete()
    drawn = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(drawn, "PNG")
    Picture.objects.create(entity=deep_one, content=pictures.prepare(drawn.getvalue()))
    storyteller.post("portraits:upload", ada, picture=ContentFile(drawn.getvalue(), "ada.png"))
    storyteller.post("portraits:upload_art", picture=ContentFile(drawn.getvalue(), "art.png"))
    storyteller.edit(ada, "mind.current", 5)
    storyteller.post("characters:undo", game.last_entry(ada))
    game.call(deep_one, ada)
    game.player.answer(ada)
    storyteller.post("downtime:open", start=game.campaign.today, length=2)
    downtime = game.campaign.downtimes.get()
    tome = game.horror("The Pale Codex", kind="tome", factor="0/1")
    storyteller.post("downtime:offer_tome", downtime, entity=tome.pk)
    reading = {"activity": "study", "tome": downtime.offers.get().pk}
    storyteller.post("downtime:plan", downtime, ada, month=1)
    storyteller.post("downtime:plan", downtime, ada, month=2, **reading)
    storyteller.post("downtime:resolve", downtime, month=1)
    game.player.post("downtime:write_diary", downtime, ada, value="It rained.")
    storyteller.post("guidance:save", name="The bell", summary="It tolls.")
    storyteller.post("forecast:add_encounter", entity=deep_one.pk)
    step = game.campaign.planned_steps.get()
    step.characters.add(ada)
    step.forced.add(ben)
    letter = pages.write(storyteller, "A letter", "![[seal.png]] ![[will.pdf]]", tags=["post"])
    pages.attach(storyteller, "seal.png", page=letter)
    pages.attach(storyteller, "will.pdf", pages.PDF, letter)
    pages.show(storyteller, letter, ada)
    pages.write(game.player, "Diary", "[[A letter]] came for [[Ada]].")
    send(storyteller, {"Mill.md": "The wheel turns."})
    game.player.post("browsing:add_note", sighting=deep_one.entries.first().pk, text="Salt!")
    storyteller.edit(ada, "person.notes", "Señor Gil knows.")
    game.call(deep_one, ben)
    return game
