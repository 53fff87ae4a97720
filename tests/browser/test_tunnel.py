"""A friend behind a tunnel that buffers streams, and a table in the room, at once."""

import pytest
from playwright.sync_api import expect

from tests.tunnel import HOST, tunnel_to

COUNT_EVENTS = """window.heard = { poll: 0, ping: 0, open: 0 };
for (const name in heard) addEventListener(`stream:${name}`, () => heard[name]++, true)"""


@pytest.fixture
def tunnel(settings, request, tmp_path):
    """Brink reads its middleware as it starts, so that comes after the setting."""
    settings.TUNNEL_URL = f"https://{HOST}"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, HOST]
    with tunnel_to(request.getfixturevalue("server"), tmp_path) as tunnel:
        settings.TUNNEL_URL = tunnel.url
        yield tunnel


def join(phone, link):
    friend = phone(None, link, ignore_https_errors=True)
    friend.get_by_label("Name").fill("Far Friend")
    friend.get_by_label("Password").fill("a lantern in the fog")
    with friend.expect_navigation():
        friend.get_by_label("Password").press("Enter")
    return friend


def watch_log(phone, tunnel, game):
    """With a clock that the test winds on."""
    friend = join(phone, f"{tunnel.url}/join/{game.campaign.invitations.create().token}/")
    friend.add_init_script(COUNT_EVENTS)
    friend.clock.install()
    friend.goto(tunnel.url + game.player.url("characters:log"))
    return friend


def heard(page, name):
    return page.evaluate(f"heard.{name}")


def wind_until(page, condition):
    for _ in range(300):
        if page.evaluate(condition):
            return
        page.clock.run_for(1_000)
        page.wait_for_timeout(50)
    pytest.fail(f"Never true: {condition}")


def test_a_friend_joins_and_plays_while_the_room_does(tunnel, game, phone, laptop):
    storyteller = laptop(game.storyteller.user, game.storyteller.url("campaigns:people"))
    storyteller.get_by_role("button", name="Invite players").click()
    friend = join(phone, storyteller.get_by_label("Link", exact=True).input_value())
    assert friend.url.startswith(tunnel.url)
    assert {cookie["secure"] for cookie in friend.context.cookies()} == {True}
    expect(storyteller.get_by_text("Far Friend")).to_be_visible()

    friend.goto(tunnel.url + game.player.url("characters:log"))
    game.storyteller.post("characters:note", text="The lamp goes out.", reader="table")
    expect(friend.locator(".log")).to_contain_text("The lamp goes out.")
    storyteller.get_by_role("button", name="Pause").click()
    expect(friend.locator("#paused")).to_be_visible()
    game.storyteller.post("care:resume", token=game.player.get("care:pause").text)
    expect(friend.locator("#paused")).to_be_hidden()
    expect(friend.locator("#connection")).to_be_empty()

    tunnel.is_down = True
    expect(friend.locator("#connection")).to_contain_text("No connection")
    friend.get_by_role("button", name="Pause").click()
    tunnel.is_down = False
    expect(storyteller.locator("#paused")).to_be_visible()
    expect(friend.locator("#connection")).to_be_empty()


def test_a_shared_screen_pauses_and_is_revoked_through_it(tunnel, game, laptop):
    storyteller = laptop(game.storyteller.user, game.storyteller.url("screen:controls"))
    storyteller.get_by_role("button", name="Make a link").click()
    link = storyteller.get_by_label("Link", exact=True).input_value()
    assert link.startswith(tunnel.url)
    screen = laptop(None, link, ignore_https_errors=True)
    game.player.post("care:pause")
    expect(screen.locator("#paused")).to_be_visible()
    game.storyteller.post("screen:revoke")
    expect(screen.get_by_text("has been revoked")).to_be_visible()


def test_polling_goes_on_unbroken_until_a_stream_speaks(tunnel, game, phone):
    tunnel.holds = "the body"
    friend = watch_log(phone, tunnel, game)
    friend.clock.run_for(4_000)
    assert heard(friend, "poll")
    before = heard(friend, "poll")
    friend.clock.run_for(90_000)
    assert heard(friend, "poll") - before >= 30
    assert heard(friend, "open") == 0

    tunnel.holds = "nothing"
    wind_until(friend, "heard.ping")
    before = heard(friend, "poll")
    friend.clock.run_for(10_000)
    assert heard(friend, "poll") == before


def test_a_stream_that_only_greets_is_not_trusted_twice(tunnel, game, phone):
    tunnel.holds = "the rest"
    friend = watch_log(phone, tunnel, game)
    wind_until(friend, "heard.ping == 2")
    before = heard(friend, "poll")
    friend.clock.run_for(15_000)
    assert heard(friend, "poll") - before >= 5
