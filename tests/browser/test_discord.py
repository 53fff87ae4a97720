from playwright.sync_api import expect

from campaign.discord.models import Webhook
from tests.campaign.discord.conftest import certificate, discord, roll  # noqa: F401
from tests.campaign.discord.stand_in import HANG, TOKEN
from tests.processes import wait_for


def test_connecting_a_channel_and_losing_it(discord, game, phone):  # noqa: F811
    channel = discord.channel()
    channel.script.append(HANG)
    page = phone(game.storyteller.user, game.storyteller.url("campaigns:house_rules"))
    page.get_by_role("link", name="Posting to Discord").click()
    address, connect = page.get_by_label("Webhook address"), page.get_by_text("Connect and send")
    address.fill(channel.address[:-20])
    connect.click()
    expect(page.locator("main").get_by_text("That address is cut short")).to_be_visible()
    expect(address).to_have_value(channel.address[:-20])

    address.fill(f" {channel.address} ")
    connect.click()
    expect(page.get_by_text("A test is on its way.")).to_be_visible()
    channel.released.set()
    expect(page.get_by_text("Last delivery:")).to_be_visible()
    expect(address).to_have_value("")
    assert TOKEN not in page.content() + page.evaluate("JSON.stringify(sessionStorage)")

    page.get_by_label("Recaps").uncheck()
    wait_for(lambda: "recaps" not in Webhook.objects.get().kinds)
    channel.is_deleted = True
    roll(game)
    expect(page.get_by_text("Posting has stopped")).to_be_visible()
    expect(address).to_be_visible()
