import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from campaign.accounts import links, throttle
from campaign.accounts.models import OneTimeLink, User
from campaign.accounts.sessions import DOUBLE_TAP
from tests.campaign.accounts.conftest import PASSWORD, who

Purpose = OneTimeLink.Purpose
NEW = "the stars are right"


def test_the_owners_link_makes_one_owner(client, db):
    first, second = links.issue(Purpose.OWNER), links.issue(Purpose.OWNER)
    assert "too short" in client.post(first, {"username": "Ada", "password": "x"}).text
    client.post(first, {"username": "Ada", "password": PASSWORD})
    assert who(client).is_owner

    for link in (first, second):
        assert Client().post(link, {"username": "Eve", "password": NEW}).status_code == 404
    assert User.objects.count() == 1


def test_a_sign_in_link_works_once_and_a_preview_does_not_spend_it(client, zoe):
    link, chat_app = links.issue(Purpose.SIGN_IN, zoe), Client()
    chat_app.head(link)
    chat_app.get(link)
    assert who(chat_app) is None
    client.post(link)
    assert who(client) == zoe
    assert Client().get(link).status_code == 404


def test_a_link_expires(client, zoe):
    link = links.issue(Purpose.SIGN_IN, zoe)
    OneTimeLink.objects.update(expires=timezone.now())
    assert "no longer works" in client.get(link).text


def test_the_database_holds_no_usable_link(client, zoe):
    links.issue(Purpose.SIGN_IN, zoe)
    assert client.get(f"/link/{OneTimeLink.objects.get().digest}/").status_code == 404


def test_wrong_links_are_throttled_but_a_right_one_still_works(client, zoe, monkeypatch):
    monkeypatch.setitem(throttle.LIMITS, "wrong link", 2)
    assert [client.get("/link/wrong/").status_code for _ in range(3)] == [404, 404, 429]
    client.post(links.issue(Purpose.SIGN_IN, zoe))
    assert who(client) == zoe


def test_the_owner_resets_a_password(client, owner, zoe):
    lost_phone, new_phone = Client(), Client()
    lost_phone.force_login(zoe)
    client.force_login(owner)
    assert "Zoë" in client.get("/server/?name=zo").text
    link = re.search(r"/link/[\w-]+/", client.post(f"/server/people/{zoe.pk}/reset/").text)[0]

    new_phone.get(link)
    assert who(new_phone) is None
    new_phone.post(link, {"password": NEW})

    assert who(new_phone).check_password(NEW)
    assert who(lost_phone) is None
    assert Client().get(link).status_code == 404


@pytest.mark.parametrize("purpose", [Purpose.OWNER, Purpose.RESET])
def test_a_double_tap_signs_in_though_the_first_reply_was_lost(zoe, purpose):
    link = links.issue(purpose, zoe if purpose == Purpose.RESET else None)
    form, first, second = {"username": "Ada", "password": NEW}, Client(), Client()
    first.post(link, form)
    assert second.post(link, form).url == "/"
    assert who(second) == who(first) is not None

    assert Client().post(link, form | {"password": "a wrong guess"}).status_code == 404
    OneTimeLink.objects.update(spent=timezone.now() - DOUBLE_TAP)
    assert Client().post(link, form).status_code == 404


def test_a_double_tap_goes_on_though_the_first_reply_changed_the_csrf_token(zoe):
    phone, link = Client(enforce_csrf_checks=True), links.issue(Purpose.RESET, zoe)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', phone.get(link).text)[1]
    form = {"password": NEW, "csrfmiddlewaretoken": token}
    assert [phone.post(link, form).url for _ in range(2)] == ["/", "/"]
    assert phone.post("/account/delete/", form).status_code == 403


def test_reloading_the_page_of_a_reset_link_leaves_the_link_standing(client, owner, zoe):
    def shown(key):
        page = client.post(f"/server/people/{zoe.pk}/reset/", {"key": key}).text
        assert "QR code" in page
        return re.search(r"/link/[\w-]+/", page)[0]

    client.force_login(owner)
    sent = shown("first")
    assert shown("first") == sent
    assert Client().get(sent).status_code == 200

    newer = shown("second")
    shown("first")
    assert [Client().get(link).status_code for link in (sent, newer)] == [404, 200]


def test_nobody_else_resets_a_password(client, owner, zoe):
    client.force_login(zoe)
    assert client.get("/server/").status_code == 404
    assert client.post(f"/server/people/{owner.pk}/reset/").status_code == 404
    assert not OneTimeLink.objects.exists()


def test_the_command_line_resets_a_password_and_lifts_the_lock(client, zoe, settings):
    settings.PUBLIC_URL = "https://brink.example.org"
    for _ in range(10):
        client.post("/sign-in/", {"username": zoe.username, "password": "forgotten"})
    printed = StringIO()
    call_command("resetpassword", "zoë", "o'neil", stdout=printed)

    assert printed.getvalue().startswith("https://brink.example.org/link/")
    client.post(printed.getvalue().strip(), {"password": NEW})
    assert Client().post("/sign-in/", {"username": zoe.username, "password": NEW}).url == "/"


def test_the_command_names_the_owner_to_someone_who_forgot_that_too(owner):
    with pytest.raises(CommandError, match="owner is Ada"):
        call_command("resetpassword", "admin")
