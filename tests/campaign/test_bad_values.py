"""Every form on every page, sent with bad values. Each is accepted or refused, never a 500."""

from html.parser import HTMLParser
from random import Random

import pytest
from django.db import transaction

from campaign.campaigns import access
from campaign.campaigns.idempotency import new_idempotency_key
from sanity_rules import registry
from tests.example import Example

pytestmark = pytest.mark.django_db

BAD = [
    *(
        "",
        " ",
        "0",
        "-1",
        "11",
        "1.5",
        "1e9",
        "9" * 15,
        "9" * 5000,
        "²",
        "٣",
        "NaN",
        "true",
        "none",
    ),
    *("<b>&", "{{ 1 }}", "%", "a.b", "\0", "\N{ZERO WIDTH SPACE}", "\N{SQUID}" * 150, "a\nb"),
    *("1/0", "99d99", "31 December 9999", "0001-01-01", "30 February 1926", "x" * 60_000),
]
TRIES = 6


class Forms(HTMLParser):
    """Each form's method, address and fields, with the values that a browser could send."""

    def __init__(self, page, html):
        super().__init__()
        self.page, self.found, self.fields, self.select = page, [], {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.fields = {}
        if "hx-get" in given or "hx-post" in given or tag == "form":
            method = "post" if "hx-post" in given or given.get("method") == "post" else "get"
            address = given.get(f"hx-{method}") or given.get("action") or self.page
            self.found.append((method, address, self.fields))
        if tag == "option" and self.select:
            self.fields[self.select].append(given.get("value", ""))
        elif tag in ("input", "button", "textarea", "select") and given.get("name"):
            self.select = given["name"] if tag == "select" else None
            values = self.fields.setdefault(given["name"], [])
            values += (
                [] if tag == "select" else [given.get("value") or ("2" if tag == "input" else "")]
            )


def forms_of(example):
    """One of each kind of form that the Storyteller's pages hold."""
    kinds = {}
    for name, address in example.addresses():
        query = {"entity": example.horror.pk, "q": "a"} if name == "play:call_form" else {}
        query = {"traits": example.trait, "against": "dice"} if name == "play:table" else query
        for asked in ({}, query) if query else ({},):
            response = example.storyteller.client.get(address, asked)
            if response.status_code != 200 or "html" not in response["Content-Type"]:
                continue
            for method, target, fields in Forms(address, response.content.decode()).found:
                # The forty rows of dots on a sheet are a few kinds of form.
                about = (
                    *fields.get("action", [])[:1],
                    *(
                        f.rpartition(".")[0] if f.count(".") > 1 else f
                        for f in fields.get("field", [])[:1]
                    ),
                )
                route = "".join(letter for letter in target if not letter.isdigit())
                kinds.setdefault((method, route, about), (method, target, fields, address))
    return kinds.values()


@pytest.mark.parametrize("system", registry.KEYS)
def test_no_value_breaks_a_form_or_its_page(system, monkeypatch):
    chance = Random(system)
    monkeypatch.setattr(access, "SERVER_DICE", chance)
    example = Example(system, mark="Plain")
    client, statuses = example.storyteller.client, set()
    for method, target, fields, page in forms_of(example):
        if target == "/sign-out/" or not fields:
            continue
        for _ in range(TRIES):
            data = {name: chance.choice(values or [""]) for name, values in fields.items()}
            data.setdefault("characters", example.mine.pk)
            open_fields = [
                name for name in fields if name not in ("action", "field", "csrfmiddlewaretoken")
            ]
            data[chance.choice(open_fields or list(fields))] = chance.choice(BAD)
            headers = {
                "HX-Request": "true",
                "HX-Current-URL": f"http://testserver{page}",
                "Brink-Key": new_idempotency_key(),
            }
            with transaction.atomic():
                status = getattr(client, method)(target, data, headers=headers).status_code
                assert status < 500, (target, data)
                statuses.add(status)
                transaction.set_rollback(True)
    assert statuses >= {200, 422}
