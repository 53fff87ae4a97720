from playwright.sync_api import expect

from campaign.accounts import links
from campaign.accounts.models import OneTimeLink, User

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_owner_arrives_and_gets_a_player_back_in(laptop, phone):
    User.objects.create_user(MARKUP, "long forgotten")
    owner = laptop(None, links.issue(OneTimeLink.Purpose.OWNER))
    owner.get_by_label("Your name").fill("Ada")
    owner.get_by_label("Password").fill("a lantern in the fog")
    owner.get_by_role("button", name="Create account").click()
    owner.wait_for_url("/")

    owner.goto("/account/")
    owner.get_by_role("link", name="Manage this server").click()
    owner.get_by_role("button", name=f"Reset password of {MARKUP}").click()
    player = phone(None, owner.get_by_label("Send this link").input_value())
    expect(player.get_by_text(f"You sign in as {MARKUP}")).to_be_visible()
    player.get_by_label("New password").fill("the stars are right")
    player.get_by_role("button", name="Set password").click()
    player.wait_for_url("/")

    player.goto("/account/")
    expect(player.get_by_label("Your name")).to_have_value(MARKUP)


def test_the_browser_refuses_inline_script(phone, browser_faults):
    page = phone(User.objects.create_user("Ada"), "/account/")
    with page.expect_console_message(lambda message: message.text.startswith("CSP refused")):
        page.evaluate(
            """document.body.append(
                Object.assign(document.createElement("script"), {text: "window.ran = true"}))"""
        )
    assert page.evaluate("window.ran") is None
    assert browser_faults
    browser_faults.clear()
