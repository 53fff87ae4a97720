"""The source's author asks that these rules speak of stress, and of nothing else."""

import html
import re
from urllib.parse import urljoin, urlsplit

import pytest

from campaign.campaigns.creation import create_campaign
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign
from campaign.demo import stress as example
from campaign.demo.stage import Stage
from tests.factories import UserFactory
from tests.game import Visitor

UNWANTED = re.compile(r".{0,40}\b(?:(?:in)?san(?:e|ity)|mad(?:ness)?|derange\w*)\b.{0,40}", re.I)


def pages(visitor):
    """One page of each kind that links lead to, without leaving the campaign."""
    home = visitor.url("play:table")
    waiting, seen = [home, f"{home}?q=unlisted"], set()
    while waiting:
        url = waiting.pop(0)
        parts = urlsplit(url)
        kind = re.sub(r"\d+", "0", parts.path), re.sub(r"=[^&]*", "", parts.query)
        if kind in seen:
            continue
        seen.add(kind)
        response = visitor.client.get(url, follow=True)
        assert response.status_code == 200, url
        if response["Content-Type"].startswith(("text/", "application/json")):
            text = response.getvalue().decode()
            yield url, text
            links = re.findall(r'<a [^>]*href="([/?][^"#]*)', text)
            links = [urljoin(url, html.unescape(link)) for link in links]
            waiting += [link for link in links if link.startswith(home)]


@pytest.mark.parametrize("role", ["storyteller", "player"])
def test_no_page_speaks_of_madness(db, role):
    users = {"storyteller": UserFactory(), "player": UserFactory()}
    campaign = create_campaign(
        Campaign(system_key="stress", **example.CAMPAIGN), users["storyteller"]
    )
    member = campaign.members.create(user=users["player"])
    with locked(users["storyteller"], campaign.pk) as seat:
        example.play(Stage(seat, member))
    visited = dict(pages(Visitor(campaign, users[role])))
    assert len(visited) >= 10
    assert {url: hit[0] for url, text in visited.items() if (hit := UNWANTED.search(text))} == {}
