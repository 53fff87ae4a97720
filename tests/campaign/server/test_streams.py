import socket
import threading
from contextlib import ExitStack, suppress
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest
from django.db import transaction

from campaign import live
from campaign.accounts.models import User
from campaign.server import streams, whole_requests
from campaign.server.application import THREADS
from campaign.server.switchboard import Line
from tests.campaign.server.conftest import PASSWORD
from tests.campaign.server.tables import seat
from tests.devices import Laptop


def arrive(server, name, campaign_id=None):
    user = User.objects.create_user(name, PASSWORD)
    visitor = Laptop(server)
    visitor.submit("/sign-in/", username=name, password=PASSWORD)
    visitor.user, visitor.campaign_id = user, seat(user, campaign_id)
    return visitor


@pytest.fixture
def ada(server):
    return arrive(server, "Ada")


def test_a_change_reaches_its_own_campaign_and_only_once_committed(server, ada):
    eve = arrive(server, "Eve")
    with ada.stream(ada.campaign_id) as events:
        with suppress(ZeroDivisionError), transaction.atomic():
            live.announce(ada.campaign_id, "rolled-back")
            raise ZeroDivisionError
        live.announce(eve.campaign_id, "elsewhere")
        live.announce(ada.campaign_id, "tab-1")
        assert next(events) == ("message", "tab-1")


def test_a_tab_id_cannot_carry_a_message(ada):
    with ada.stream(ada.campaign_id) as events:
        live.announce(ada.campaign_id, "x\n\ndata: <b>")
        assert next(events) == ("message", "changed")


def test_a_tab_does_not_skip_anothers_change_that_was_merged_with_its_own():
    line = Line()
    line.ring("theirs")
    line.ring("mine")
    assert line.marker == "changed"


def test_a_quiet_stream_is_pinged(ada, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    with ada.stream(ada.campaign_id) as events:
        assert [next(events)[0], next(events)[0]] == ["ping", "ping"]


def test_strangers_and_outsiders_get_no_stream(server, ada):
    for visitor in (Laptop(server), arrive(server, "Eve")):
        with pytest.raises(HTTPError, match="404"):
            visitor.open(f"/campaigns/{ada.campaign_id}/events/")


def test_eviction_closes_that_members_streams_alone(server, ada):
    ben = arrive(server, "Ben", ada.campaign_id)
    with ada.stream(ada.campaign_id) as hers, ben.stream(ada.campaign_id) as his:
        live.evict(ada.campaign_id, ben.user.pk)
        live.announce(ada.campaign_id)
        assert list(his) == []
        assert next(hers) == ("message", "changed")


def test_a_new_password_closes_streams_opened_with_the_old(server, ada):
    laptop = Laptop(server)
    laptop.submit("/sign-in/", username="Ada", password=PASSWORD)
    with ada.stream(ada.campaign_id) as events:
        laptop.submit("/account/password/", current=PASSWORD, password="the stars are right")
        assert list(events) == []
    with pytest.raises(HTTPError, match="404"):
        ada.open(f"/campaigns/{ada.campaign_id}/events/")


def test_open_streams_hold_no_threads(ada):
    before = threading.active_count()
    with ExitStack() as stack:
        opened = [stack.enter_context(ada.stream(ada.campaign_id)) for _ in range(3 * THREADS)]
        assert threading.active_count() <= before + THREADS
        assert ada.read("/health/") == "ok\n"
        live.announce(ada.campaign_id)
        assert {next(events) for events in opened} == {("message", "changed")}


def test_a_plain_wsgi_server_tells_the_page_to_poll(client, db):
    client.force_login(User.objects.create_user("Ada"))
    assert client.get("/campaigns/1/events/").status_code == 204


@pytest.mark.parametrize(("lost", "name"), [(0, "Ada Lovelace"), (4, "Ada")])
def test_a_request_that_is_cut_off_changes_nothing(server, ada, lost, name):
    cookies = {cookie.name: cookie.value for cookie in ada.cookies}
    body = f"csrfmiddlewaretoken={cookies['csrftoken']}&username=Ada+Lovelace"
    request = (
        "POST /account/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Cookie: {'; '.join(f'{key}={value}' for key, value in cookies.items())}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body[: len(body) - lost]}"
    )
    with socket.create_connection(("127.0.0.1", urlsplit(server).port), 5) as line:
        line.sendall(request.encode())
        if lost:
            line.shutdown(socket.SHUT_WR)
        line.recv(100)

    ada.read("/account/")
    assert User.objects.get().username == name


def test_too_large_a_request_is_refused_unread(server):
    length = {"Content-Length": str(whole_requests.LIMIT + 1)}
    with pytest.raises(HTTPError, match="413") as refusal:
        Laptop(server).open("/sign-in/", b"", length)
    assert b"128 MB" in refusal.value.read()
