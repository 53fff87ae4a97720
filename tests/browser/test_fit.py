"""The Storyteller's Table with everyone at it."""

import pytest
from playwright.sync_api import expect

from sanity_rules import registry
from tests.browser.clock import stop_time
from tests.browser.crowding import FullTable
from tests.game import Game, mortal

PLACES = """(elements) => elements.map((each) => {
    const {x, y} = each.getBoundingClientRect();
    return [each.closest("[id]").id, each.innerText, x, y];
})"""
READ_ALL_ONCE_ACCEPTED = """addEventListener("accepted", () => setTimeout(() => {
    window.inSight = [...document.querySelectorAll("*")]
        .filter((each) => getComputedStyle(each).display !== "none" && each.checkVisibility());
}))"""


def open_table(browser, table):
    return browser(table.storyteller.user, table.storyteller.url("play:table"))


@pytest.mark.parametrize("system", registry.KEYS)
def test_everyone_fits_one_screen_with_the_latest_results(system, server, laptop):
    table = FullTable(system)
    table.start_a_fight()
    page = open_table(laptop, table)
    expect(page.locator(".party .member")).to_have_count(6)
    expect(page.locator(".foes .member")).to_have_count(4)
    expect(page.locator(".pins a").nth(2)).to_be_attached()
    for part in page.locator(".member, .turn-order, .pins a, #q").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".table-log .fact").first).to_be_in_viewport(ratio=1)

    table.call_a_horror()
    expect(page.locator(".waiting")).to_have_count(6)
    for part in (*page.locator(".waiting, .member").all(), page.locator(".table-log .fact").first):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_derangement_to_name_hides_no_number_on_its_card(server, laptop, monkeypatch):
    game = Game(monkeypatch)
    ada, *_ = (game.character(name, mortal(3), game.player) for name in ("Ada", *"BCDEF"))
    horror = game.horror(factor="0/2")
    game.call(horror, ada)
    game.dice.load([1, 1, 1], [9, 9], [9, 9])
    game.player.answer(ada)
    game.storyteller.post("fights:place", entity=horror.pk, count=4)
    card = open_table(laptop, game).locator(f"#card-{ada.pk}")
    expect(card).to_contain_text("Insane")
    for part in (
        card.get_by_text("Willpower 3/3"),
        card.get_by_text("Base"),
        card.locator(".naming"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_three_levels_of_damage_are_two_taps(server, phone, monkeypatch):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    page = open_table(phone, game)
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    page.get_by_text("Unhurt").tap()
    page.get_by_role("group", name="Lethal").get_by_role("button", name="3").tap()
    expect(page.locator(".table-log .entry").first).to_contain_text("3 levels of lethal damage")
    expect(page.locator(".health-track[open]")).to_have_count(0)
    assert (page.evaluate("taps"), game.sheet(ada).person.wounds.lethal) == (2, 3)


def test_a_menu_may_be_read_in_the_frame_where_it_shuts(server, phone, monkeypatch):
    """As an extension may do. Chromium crashes if the menu's contents still have boxes."""
    game = Game(monkeypatch)
    game.character("Ada", mortal(), game.player)
    page = open_table(phone, game)
    page.evaluate(READ_ALL_ONCE_ACCEPTED)
    page.get_by_text("Unhurt").tap()
    page.get_by_role("group", name="Lethal").get_by_role("button", name="3").tap()
    page.wait_for_function("() => window.inSight")
    expect(page.locator(".table-log .entry").first).to_contain_text("3 levels of lethal damage")


def test_nothing_moves_as_players_answer(server, laptop, monkeypatch):
    game = Game(monkeypatch)
    ada, ben, *rest = (
        game.character(name, mortal(willpower), game.player)
        for name, willpower in (("Ada", 3), ("Ben", 1), ("Cora", 5), ("Dev", 5))
    )
    game.call(game.horror(factor="0/2"), ada, ben, *rest)
    page = open_table(laptop, game)
    rows = ", ".join(f"#prompt-{each.prompts.get().pk} button" for each in rest)
    controls = page.locator(f"{rows}, .health-track > summary, .toolbar button:visible")
    before = controls.evaluate_all(PLACES)

    game.dice.load([1, 1, 1], [9, 9], [9, 9])
    game.player.answer(ada)
    expect(page.locator(f"#card-{ada.pk}")).to_contain_text("Insane")
    game.dice.load([1], [9, 9])
    game.player.answer(ben)
    expect(page.get_by_text("This would end Ben.")).to_be_visible()
    assert controls.evaluate_all(PLACES) == before


def test_an_undo_that_takes_anothers_place_ignores_a_tap(server, laptop, monkeypatch):
    game = Game(monkeypatch)
    game.storyteller.post("characters:note", text="First", reader="table")
    page = open_table(laptop, game)
    stop_time(page)
    aimed_at = page.get_by_role("button", name="Undo").bounding_box()
    game.player.post("characters:note", text="Second", reader="table")
    undo = page.locator(".entry", has_text="Second").get_by_role("button", name="Undo")
    expect(undo).to_have_css("pointer-events", "none")
    assert undo.bounding_box() == aimed_at
    page.clock.run_for(1_000)
    expect(undo).to_have_css("pointer-events", "auto")


@pytest.mark.parametrize("role", ["storyteller", "player"])
def test_the_tabs_take_one_line_of_a_phone(role, server, phone, monkeypatch):
    visitor = getattr(Game(monkeypatch), role)
    page = phone(visitor.user, visitor.url("play:table"))
    tabs = page.locator(".tabs > a:not(.seek)").evaluate_all(PLACES)
    assert "Characters" in [name for _, name, *_ in tabs]
    assert len({y for *_, y in tabs}) == 1
