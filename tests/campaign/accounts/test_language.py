"""Which language each person reads."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import UserFactory

pytestmark = pytest.mark.django_db


def browser(asks_for, user=None):
    client = Client(headers={"Accept-Language": asks_for})
    if user:
        client.force_login(user)
    return client


def language_of(client, path="/"):
    page = client.get(path, follow=True).content.decode()
    return page.partition('<html lang="')[2].partition('"')[0]


def choose(client, language, **headers):
    return client.post(reverse("accounts:language"), {"language": language}, headers=headers)


@pytest.mark.parametrize(
    ("asked", "language"),
    [
        ("pt", "pt-br"),
        ("pt-PT,en;q=0.5", "pt-br"),
        ("pt-BR", "pt-br"),
        ("de-AT", "de"),
        ("es-MX", "es"),
        ("es-419", "es"),
        ("fr-CA", "fr"),
        ("it,fr;q=0.8,en;q=0.5", "fr"),
        ("en-US,de;q=0.5", "en"),
        ("ja", "en"),
    ],
)
def test_the_browser_gets_the_nearest_language(asked, language):
    assert language_of(browser(asked)) == language


def test_a_visitor_can_choose_before_signing_in_and_stays_on_the_page():
    visitor, here = browser("en"), "/sign-in/?next=/campaigns/1/"
    assert 'value="de" lang="de"' in visitor.get(here).content.decode()
    assert choose(visitor, "de", referer=here).url == here
    assert language_of(visitor) == "de"


def test_an_accounts_language_is_on_every_device_until_it_is_given_up():
    user = UserFactory()
    laptop, phone = browser("en", user), browser("fr", user)
    choose(laptop, "es")
    assert [language_of(laptop), language_of(phone), language_of(phone, "/nowhere/")] == ["es"] * 3
    choose(laptop, "")
    assert [language_of(laptop), language_of(phone)] == ["en", "fr"]


def test_a_language_that_is_not_offered_is_refused():
    client = browser("en", user := UserFactory())
    assert choose(client, "it").status_code == 422
    user.refresh_from_db()
    assert user.language == ""


def test_the_account_is_read_once_a_page():
    client = browser("en", UserFactory(language="de"))
    with CaptureQueriesContext(connection) as queries:
        assert language_of(client) == "de"
    assert sum('FROM "accounts_user"' in query["sql"] for query in queries) == 1
