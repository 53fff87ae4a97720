"""One player's evening, in WebKit and in Firefox. The Storyteller needs no browser."""

import pytest
from PIL import Image

from tests.game import Game
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.phone import Phone


@pytest.fixture(params=[webkit, firefox])
def phone(request, server, tmp_path):
    with request.param(tmp_path) as send:
        yield Phone(send)


def join(phone, address):
    phone.open(address)
    phone.type("[name=username]", "Sam")
    phone.type("[type=password]", "a long password")
    phone.tap("button", "Join")


def build(phone):
    phone.type("[hx-post$='/characters/new/'] [name=name]", "Cora")
    phone.tap("[hx-post$='/characters/new/'] button")
    phone.type("form[name='person.concept'] [name=value]", "Psychiatrist")
    for dot in ("Wits 3", "Willpower 5"):
        phone.tap("button", dot)
        phone.sees("button[aria-pressed=true]", dot)
        phone.wait_for("return !document.querySelector('[data-state=sending]')")


def choose_a_portrait(phone, file):
    Image.new("RGB", (300, 400), "teal").save(file)
    phone.tap("a[href$='/portrait/']")
    phone.type("[type=file]", str(file))
    phone.tap("[data-crop] button")
    phone.wait_for("return document.querySelector('img.portrait')?.naturalWidth === 192")


def test_an_evening(phone, server, monkeypatch, tmp_path):
    game = Game(monkeypatch)
    storyteller = game.storyteller
    join(phone, f"{server}/join/{game.campaign.invitations.create().token}/")
    build(phone)
    choose_a_portrait(phone, tmp_path / "me.jpg")
    cora = game.campaign.characters.get()
    person = game.sheet(cora).person
    assert (person.concept, person.attributes["Wits"], person.willpower) == ("Psychiatrist", 3, 5)

    # A live update, and an ordinary roll.
    storyteller.post("characters:approve", cora)
    phone.tap(".parts-bar a", "Traits")
    phone.tap("label:has([form=roller][value=Wits])")
    game.dice.load([9, 7, 2])
    phone.tap("#roller button.primary")
    phone.wait_for("return document.querySelector('.entry .die')")
    phone.tap(".parts-bar a", "Now")
    phone.sees(".entry", "2 successes")
    assert not phone.scrolls_sideways

    # A called roll, with real dice.
    game.call(game.horror(factor="0/1", alias="something wet"), cora)
    phone.sees(".prompt", "something wet")
    phone.tap(".prompt summary", "Real dice")
    phone.type(".prompt [name=faces]", "9 9 8 8 7")
    game.dice.is_free = True
    phone.tap(".prompt button", "Use these dice")
    phone.wait_for("return !document.querySelector('.prompt')")
    [typed, *_] = (record for record in game.last_entry(cora).trace if "faces" in record)
    assert typed["faces"] == [9, 9, 8, 8, 7]

    # What happened while it slept is there on waking, and so is what happens next.
    with phone.asleep():
        storyteller.post("characters:mark", cora, field="name", value="Cora Vane")
    phone.sees("h1", "Cora Vane")
    game.call(game.horror("Ghoul", factor="0/1", alias="a scratching"), cora)
    phone.sees(".prompt", "a scratching")
    assert not phone.scrolls_sideways
    assert phone.faults == ""
