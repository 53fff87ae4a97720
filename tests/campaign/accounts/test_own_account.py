import pytest
from axes.models import AccessAttempt
from django.test import Client

from campaign.accounts.models import Policy, User
from campaign.accounts.signals import deletion_requested
from tests.campaign.accounts.conftest import PASSWORD, who

NEW = "the stars are right"
SLIP = "a lantern in the fig"


def test_a_name_can_change_to_any_that_is_free(client, zoe, owner):
    client.force_login(zoe)
    assert "already has that name" in client.post("/account/", {"username": "ADA"}).text
    client.post("/account/", {"username": "ZOË O'Neil"})
    client.post("/account/", {"username": "Zed"})
    assert User.objects.get_by_natural_key("zed") == zoe


def test_a_new_password_needs_the_old_one_and_signs_other_devices_out(client, zoe):
    other = Client()
    other.force_login(zoe)
    client.force_login(zoe)
    refused = client.post("/account/password/", {"current": "guess", "password": NEW})
    assert "not your password" in refused.text
    assert who(other) == zoe

    client.post("/account/password/", {"current": PASSWORD, "password": NEW})
    assert who(client).check_password(NEW)
    assert who(other) is None


def test_deleting_an_account_needs_its_password(client, zoe):
    client.force_login(zoe)
    client.get("/account/delete/")
    client.post("/account/delete/")
    client.post("/account/delete/", {"current": "guess"})
    assert who(client) == zoe

    client.post("/account/delete/", {"current": PASSWORD})
    assert not User.objects.exists()
    assert who(client) is None


def test_an_app_can_refuse_a_deletion_and_nothing_changes(client, zoe):
    def refuse(user, **_):
        Policy.objects.create()
        return f"{user.pk} is needed."

    client.force_login(zoe)
    deletion_requested.connect(refuse)
    try:
        response = client.post("/account/delete/", {"current": PASSWORD})
    finally:
        deletion_requested.disconnect(refuse)

    assert f"{zoe.pk} is needed." in response.text
    assert who(client) == zoe
    assert not Policy.objects.exists()


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/account/password/", {"current": SLIP, "password": SLIP}),
        ("/account/delete/", {"current": SLIP}),
        ("/sign-in/", {"username": "Zoë O'Neil", "password": SLIP}),
        ("/sign-in/", {"username": SLIP, "password": "in the wrong box"}),
    ],
)
def test_a_mistyped_password_is_neither_stored_nor_logged(client, zoe, caplog, path, form):
    client.force_login(zoe)
    for _ in range(2):
        client.post(path, form)
    (attempt,) = AccessAttempt.objects.values()
    assert attempt["failures_since_start"] == 2
    assert SLIP not in f"{attempt}{caplog.text}"
