"""A player's attack takes three taps, and so does a foe's with the confirming of its wounds."""

from playwright.sync_api import expect

from campaign.characters.foes import record_foe
from sanity_rules.fight import Foe
from sanity_rules.storyteller.foe import FoeAttack, Stats
from sanity_rules.storyteller.health import DamageKind, Wounds
from sanity_rules.storyteller.weapon import Weapon
from tests.browser.network import Network
from tests.game import Game, mortal

GHOUL = Stats(attacks=(FoeAttack("Claws", 3, 2), FoeAttack("Bite", 2, 2, DamageKind.LETHAL)))


def tap_each(*controls):
    for control in controls:
        control.click()
    return len(controls)


def test_three_taps_each(server, monkeypatch, laptop, phone):
    game = Game(monkeypatch)
    weapons = (Weapon("Club", 1, kind=DamageKind.BASHING), Weapon("Knife", 2, damage=1))
    ada = game.character("Ada", mortal(weapons=weapons), game.player)
    game.character("Ben", mortal(), game.other)
    for mark in "12":
        with game.locked() as seat:
            record_foe(seat, Foe(f"k{mark}", "Ghoul", GHOUL, Wounds(), "a shape", mark))
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    sheet = phone(game.player.user, game.player.url("characters:sheet", ada))

    sheet.get_by_role("button", name="Attack", exact=True).click()
    expect(sheet.locator(".why-not")).to_have_text(["Target is needed."])
    sheet.get_by_role("radio", name="A shape 2").check()
    expect(sheet.locator(".why-not")).to_have_count(0)
    sheet.reload()

    game.dice.load([8], [8, 8])
    network = Network(sheet)
    network.start("dropped")  # The attack is sent again, and must count once.
    taps = tap_each(
        sheet.get_by_role("radio", name="Knife"),
        sheet.get_by_role("radio", name="A shape 2"),
        sheet.get_by_role("button", name="Attack", exact=True),
    )
    assert taps == 3
    network.expect_noticed()
    network.mend()
    expect(sheet.locator(".latest")).to_contain_text("A shape 2 is hurt.")
    expect(table.locator(".table-log")).to_contain_text("Lethal 2. Health left: 5 of 7.")

    game.dice.load([8, 8], [8, 8, 8])
    card = table.locator("#foe-k1")
    taps = tap_each(
        card.get_by_label("Attack with Ghoul 1"),
        card.get_by_role("group", name="Bite").get_by_role("button", name="Ada"),
        table.get_by_role("button", name="Confirm", exact=True),
    )
    assert taps == 3
    expect(sheet.locator(".latest")).to_contain_text("Ada takes 3 levels of lethal damage.")
    assert game.sheet(ada).person.wounds == Wounds(lethal=3)
