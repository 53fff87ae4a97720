"""5e Stress, from a blank sheet through a Breakdown and back."""

from playwright.sync_api import expect

from campaign.bestiary.starter import add_starter_bestiary
from tests.browser.sheets import open_part
from tests.game import Game
from tests.sanity_rules.stress.cast import hero


def test_from_creation_through_a_breakdown_to_recovery(phone, laptop, monkeypatch):
    game = Game(monkeypatch, "stress")
    add_starter_bestiary(game.campaign)
    brannoch = game.character("Brannoch", player=game.player, approved=False)
    sheet_url = game.player.url("characters:sheet", brannoch)
    player = phone(game.player.user, sheet_url)
    stress = player.locator(".meter.mind p")

    def write(label, text):
        with player.expect_response(lambda response: response.request.method == "POST"):
            player.get_by_label(label, exact=True).fill(text)
            player.keyboard.press("Tab")

    def tap(page, name):
        page.get_by_role("button", name=name, exact=True).click()

    write("Class", "Barbarian")
    write("Level", "8")
    write("Charisma", "8")
    expect(stress).to_have_text("17 of 17")
    storyteller = laptop(game.storyteller.user, sheet_url)
    tap(storyteller, "Approve for play")
    player.get_by_label("Raging").check()
    expect(player.get_by_text("Resistant: bludgeoning, piercing, slashing")).to_be_visible()

    player.get_by_text("Take damage or stress").click()
    player.get_by_label("Damage taken").fill("3d12+6 slashing")
    game.dice.load([5, 5, 5])
    tap(player, "Take it")
    expect(stress).to_have_text("13 of 17")

    storyteller.goto(game.storyteller.url("play:table"))
    storyteller.get_by_role("searchbox").fill("glass")
    storyteller.get_by_role("link", name="Glass confessor").click()
    tap(storyteller, "Call the roll")
    expect(player.get_by_role("heading", name="Charisma save for Brannoch")).to_be_visible()
    game.dice.load([4], [6, 5, 4])
    tap(player, "Roll")
    expect(player.locator(".dossier .stamp")).to_have_text("Fugue State")

    game.dice.load([1])
    tap(player, "Roll a Breakdown save")
    expect(player.get_by_role("img", name="2 of 3 failures")).to_be_visible()
    tap(storyteller, "Next turn")
    game.dice.load([9], [1])
    tap(player, "Roll")
    tap(storyteller, "Confirm")
    expect(player.get_by_text("Breakdown: Berserk.", exact=True)).to_be_visible()

    storyteller.goto(sheet_url)
    tap(storyteller, "Cure the Breakdown")
    expect(stress).to_have_text("1 of 17")
    player.get_by_text("Rest", exact=True).click()
    player.get_by_label("Stress dice").fill("2")
    game.dice.load([4, 3])
    tap(player, "Take a short rest")
    expect(stress).to_have_text("6 of 17")
    tap(player, "Ask for a long rest")
    tap(storyteller, "Approve")
    expect(stress).to_have_text("17 of 17")
    assert player.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_weapon_has_a_button_for_its_attack_and_one_for_its_damage(phone, monkeypatch):
    game = Game(monkeypatch, "stress")
    ada = game.character("Ada", hero(Strength=16), game.player)
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    open_part(page, "Combat")
    weapons = page.locator("#weapons")
    weapons.get_by_text("Add a weapon").click()
    weapons.get_by_label("Weapon", exact=True).fill("Greataxe")
    weapons.get_by_label("Its damage").fill("1d12+3 slashing")
    weapons.get_by_role("button", name="Add the weapon").click()

    weapons.get_by_label("Advantage", exact=True).check()
    game.dice.load([4, 12])
    weapons.get_by_role("button", name="Attack with Greataxe").click()
    expect(page.locator(".toast")).to_contain_text("Ada rolls 18 on Greataxe.")
    weapons.get_by_label("As a critical hit").check()
    game.dice.load([5, 6])
    weapons.get_by_role("button", name="Damage of Greataxe").click()
    expect(page.locator(".toast")).to_contain_text("Ada deals 14 slashing damage")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
