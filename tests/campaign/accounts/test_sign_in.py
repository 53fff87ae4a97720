from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client
from django.utils import timezone

from campaign.accounts.sessions import RENEWED
from tests.campaign.accounts.conftest import PASSWORD, who


def try_password(client, name, password=PASSWORD, address="127.0.0.1", **fields):
    data = {"username": name, "password": password, **fields}
    return client.post("/sign-in/", data, REMOTE_ADDR=address)


@pytest.mark.parametrize(
    "typed", ["Zoë O'Neil", "ZOË o'neil", " Zoë  O'Neil ", "Zoe\u0308 O\u2019Neil"]
)
def test_a_name_signs_in_however_a_phone_types_it(client, zoe, typed):
    assert try_password(client, typed).url == "/"
    assert who(client) == zoe


def test_a_wrong_password_says_so_and_keeps_the_name(client, owner):
    page = try_password(client, "Ada", "wrong").text
    assert "do not match" in page
    assert 'value="Ada"' in page
    assert who(client) is None


def test_sign_in_returns_to_our_own_pages_only(client, owner):
    assert try_password(client, "Ada", next="/account/").url == "/account/"
    assert try_password(client, "Ada", next="https://example.org/").url == "/"


def test_guessing_locks_one_name_at_one_address_for_a_while(client, owner, zoe):
    for spelling in ["Ada", "ADA"] * 5:
        try_password(client, spelling, "guess")

    locked = try_password(client, "ada")
    assert locked.status_code == 429
    assert "five minutes" in locked.text
    assert try_password(Client(), zoe.username).status_code == 302
    assert try_password(Client(), "Ada", address="127.0.0.2").status_code == 302

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=6))
    assert try_password(client, "Ada").status_code == 302


def test_an_expired_sign_in_leaves_the_page_rather_than_swapping_into_it(client, db):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/campaigns/3/"}
    response = client.post("/account/", headers=headers)
    assert response["HX-Redirect"] == "/sign-in/?next=/campaigns/3/"
    assert response.content == b""


def test_a_sign_in_in_use_is_renewed(client, owner):
    try_password(client, "Ada")
    session = client.session
    session[RENEWED] = "2020-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))

    client.get("/account/")
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=89)


def test_only_a_post_signs_out(client, owner):
    client.force_login(owner)
    assert client.get("/sign-out/").status_code == 405
    assert who(client) == owner
    client.post("/sign-out/")
    assert who(client) is None
