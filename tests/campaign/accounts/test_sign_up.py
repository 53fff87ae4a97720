import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.accounts import throttle
from campaign.accounts.forms import NewAccountForm
from campaign.accounts.models import Policy, User
from tests.campaign.accounts.conftest import PASSWORD, who

BEN = {"username": "Ben", "password": PASSWORD}


def test_sign_up_is_closed_until_the_owner_opens_it(client, owner):
    stranger = Client()
    assert stranger.post("/sign-up/", BEN).status_code == 403
    assert who(stranger) is None

    client.force_login(owner)
    client.post("/server/sign-up/", {"sign_up": "open"})
    stranger.post("/sign-up/", BEN)
    assert who(stranger).username == "Ben"
    assert not who(stranger).is_owner

    client.post("/server/sign-up/", {"sign_up": "closed"})
    assert Client().get("/sign-up/").status_code == 403


def test_nobody_else_can_open_it(client, zoe):
    client.force_login(zoe)
    assert client.post("/server/sign-up/", {"sign_up": "open"}).status_code == 404
    assert not Policy.sign_up_is_open()


def test_one_address_cannot_make_accounts_without_end(db, monkeypatch):
    monkeypatch.setitem(throttle.LIMITS, "new account", 2)
    Policy.objects.create(open_sign_up=True)
    replies = [Client().post("/sign-up/", BEN | {"username": name}) for name in "ABC"]
    assert [reply.status_code for reply in replies] == [302, 302, 429]
    assert User.objects.count() == 2


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"username": "ZOË O'NEIL"}, "already has that name"),
        ({"username": "Zoë\u200b O'Neil"}, "invisible"),
        ({"username": "  "}, "required"),
        ({"username": "x" * 61}, "at most 60"),
        ({"password": "fog"}, "too short"),
        ({"password": "password123"}, "too common"),
    ],
)
def test_a_bad_name_or_password_is_refused_with_the_reason(zoe, change, complaint):
    assert complaint in NewAccountForm(BEN | change).errors.as_text()


def test_a_double_tap_makes_one_account(db):
    first, second = NewAccountForm(BEN), NewAccountForm(BEN)
    assert first.is_valid()
    assert second.is_valid()
    assert first.save() == second.save()


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=st.text(max_size=70), password=st.text(max_size=12))
def test_no_text_breaks_the_forms(db, name, password):
    Policy.objects.get_or_create(open_sign_up=True)
    for path in ("/sign-in/", "/sign-up/"):
        response = Client().post(path, {"username": name, "password": password})
        assert response.status_code in (200, 302, 429)
