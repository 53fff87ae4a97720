"""`brink serve --tunnel`: the internet and the room at once, and what is closed to the first."""

import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from django.test import Client

from campaign.accounts import links
from campaign.accounts.models import Attempt, OneTimeLink, Policy, User
from campaign.environment import SettingError
from campaign.server import serve, welcome
from campaign.server.tunnel_address import parse_tunnel_address
from campaign.tunnel import PROXY_HEADERS
from tests.campaign.server.conftest import PASSWORD
from tests.devices import Laptop
from tests.processes import Brink

HOST = "four-odd-words.tunnel.example"
TUNNEL = f"https://{HOST}"
ROOM = "http://192.0.2.5:8000"
FORWARDED = {"Host": HOST, "X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https"}


@pytest.fixture
def evening(settings, db):
    settings.TUNNEL_URL, settings.LAN_URLS = TUNNEL, [ROOM]
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, HOST, "192.0.2.5"]


@pytest.fixture
def friend(evening):
    return Client(headers=FORWARDED)


@pytest.fixture
def phone(evening):
    return Client(headers={"Host": "192.0.2.5:8000"}, REMOTE_ADDR="192.0.2.9")


@pytest.fixture
def laptop(evening):
    return Client(headers={"Host": "127.0.0.1:8000"})


@pytest.fixture
def owner(db):
    return User.objects.create_user("Ada", PASSWORD, is_owner=True)


def sign_in(client, name="Ada", password=PASSWORD, **options):
    return client.post("/sign-in/", {"username": name, "password": password}, **options)


def is_signed_in(client):
    return client.get("/account/").status_code == 200


@pytest.mark.parametrize(
    "pasted",
    [
        TUNNEL,
        HOST,
        f"  {TUNNEL.upper()}/ \n",
        f"{TUNNEL}:443/sign-in/?next=/",
        f"<{TUNNEL}>",
        f"“{HOST}”",
        f"{TUNNEL}.",
        f"[{TUNNEL}]({TUNNEL})",
        f"2027-01-04T20:00:00Z INF |  {TUNNEL}        |",
        f"Forwarding  {TUNNEL} -> http://localhost:8000",
    ],
)
def test_an_address_is_taken_as_it_is_pasted(pasted):
    assert parse_tunnel_address(pasted) == TUNNEL


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("", "takes an address such as"),
        ("four odd words", "takes an address such as"),
        ("https://*.tunnel.example", "takes an address such as"),
        ("https://.tunnel.example", "takes an address such as"),
        (f"https://me:secret@{HOST}", "takes an address such as"),
        (f"{TUNNEL}:port", "takes an address such as"),
        (f"http://{HOST}", f"in clear. Try {TUNNEL}"),
        ("http://localhost:8000", "that the tunnel printed"),
        ("https://127.0.0.1:8000", "that the tunnel printed"),
        (f"{TUNNEL} https://other.example", "one address"),
    ],
)
def test_a_wrong_address_is_refused_with_its_reason(pasted, reason):
    with pytest.raises(SettingError, match=reason):
        parse_tunnel_address(pasted)


def test_the_one_option_lets_the_room_in_too_unless_a_host_is_named():
    assert serve._parse(["--tunnel", TUNNEL]).host == "0.0.0.0"
    assert serve._parse(["--tunnel", TUNNEL, "--host", "127.0.0.1"]).host == "127.0.0.1"


@pytest.mark.parametrize(("name", "value"), [("BRINK_DEBUG", "1"), ("BRINK_URL", TUNNEL)])
def test_debug_pages_and_a_public_address_are_refused(tmp_path, name, value):
    refusal = Brink(tmp_path, **{name: value}).refusal("serve", "--tunnel", TUNNEL)
    assert refusal.startswith("brink: --tunnel")
    assert f"Unset {name}." in refusal


def test_cookies_are_secure_through_the_tunnel_and_only_there(owner, friend, phone, laptop):
    for client, is_secure in ((friend, True), (phone, False), (laptop, False)):
        response = sign_in(client)
        assert {name: bool(each["secure"]) for name, each in response.cookies.items()} == {
            "csrftoken": is_secure,
            "sessionid": is_secure,
        }
        assert "Strict-Transport-Security" not in response
        assert is_signed_in(client)


def test_plain_http_through_the_tunnel_is_sent_to_https(friend):
    response = friend.get("/join/x/?a=b", headers={"X-Forwarded-Proto": "http"})
    assert (response.status_code, response.url) == (302, f"{TUNNEL}/join/x/?a=b")
    assert not response.cookies


@pytest.mark.parametrize(
    ("headers", "origin", "status"),
    [
        (FORWARDED, TUNNEL, 302),
        (FORWARDED | {"Host": "localhost:8000"}, TUNNEL, 302),
        (FORWARDED, f"http://{HOST}", 403),
        (FORWARDED, "https://another.tunnel.example", 403),
        ({"Host": "192.0.2.5:8000"}, ROOM, 302),
        ({"Host": "192.0.2.5:8000"}, TUNNEL, 403),
    ],
)
def test_a_form_is_taken_only_from_its_own_address(evening, owner, headers, origin, status):
    client = Client(enforce_csrf_checks=True, headers=headers)
    token = client.get("/sign-in/").cookies["csrftoken"].value
    assert sign_in(client, headers={"Origin": origin, "X-CSRFToken": token}).status_code == status


def test_a_tunnel_with_a_new_address_says_what_to_do(friend):
    response = friend.get("/sign-in/", headers={"Host": "new-words.tunnel.example"})
    assert response.status_code == 400
    assert "--tunnel" in response.text


@pytest.mark.parametrize(
    "sign",
    [{"HTTP_HOST": f"{HOST.upper()}.:443"}, *({name: "x"} for name in PROXY_HEADERS)],
    ids=str,
)
def test_open_sign_up_is_closed_by_any_sign_of_the_tunnel(owner, laptop, sign):
    Policy.objects.create(open_sign_up=True)
    form = {"username": "Stranger", "password": PASSWORD}
    assert laptop.post("/sign-up/", form, **sign).status_code == 403
    assert "/sign-up/" not in laptop.get("/sign-in/", **sign).text
    assert laptop.post("/sign-up/", form).status_code == 302


@pytest.mark.parametrize("purpose", [OneTimeLink.Purpose.OWNER, OneTimeLink.Purpose.SIGN_IN])
def test_the_links_printed_at_the_start_open_only_in_the_room(friend, phone, purpose):
    user = User.objects.create_user("Demo") if purpose == OneTimeLink.Purpose.SIGN_IN else None
    link, form = links.issue(purpose, user), {"username": "Ada", "password": PASSWORD}
    assert "does not open over the internet" in friend.get(link).text
    assert friend.post(link, form).status_code == 403
    phone.post(link, form)
    assert is_signed_in(phone)
    assert friend.post(link, form).status_code == 403  # not even as a double tap
    assert not is_signed_in(friend)


def test_those_links_are_printed_with_local_addresses(evening):
    printed = welcome.text("http://127.0.0.1:8000", lan=True, demo=False)
    assert f"Friends elsewhere open {TUNNEL}/" in printed
    assert re.findall(r"(\S+)/link/", printed) == ["http://127.0.0.1:8000"]


def test_the_server_is_managed_only_from_the_room(owner, friend, laptop):
    sign_in(friend)
    assert friend.get("/server/").status_code == 403
    assert friend.post("/server/sign-up/", {"sign_up": "open"}).status_code == 403
    assert friend.post(f"/server/people/{owner.pk}/reset/").status_code == 403
    assert not Policy.sign_up_is_open()
    assert not OneTimeLink.objects.exists()
    sign_in(laptop)
    assert laptop.get("/server/").status_code == 200


def test_a_friend_can_be_sent_a_link_for_a_new_password(owner, friend, laptop):
    sign_in(laptop)
    page = laptop.post(f"/server/people/{User.objects.create_user('Ben').pk}/reset/").text
    (room, path), away = re.findall(r'value="(http[^"]+)(/link/[^"]+)"', page)
    assert (room, away) == (ROOM, (TUNNEL, path))
    friend.post(path, {"password": PASSWORD})
    assert is_signed_in(friend)


def test_only_a_sign_in_made_through_this_tunnel_counts_there(owner, friend, phone, settings):
    sign_in(phone)
    friend.cookies["sessionid"] = phone.cookies["sessionid"].value
    assert not is_signed_in(friend)
    sign_in(friend)
    assert is_signed_in(friend)
    assert is_signed_in(phone)
    settings.TUNNEL_URL = "https://next-week.tunnel.example"
    assert not is_signed_in(friend)


@pytest.mark.parametrize(
    ("make", "route"),
    [("campaigns:invite", "campaigns:people"), ("screen:make", "screen:controls")],
)
def test_a_link_has_a_code_for_the_room_and_an_address_for_elsewhere(
    game, friend, laptop, make, route
):
    game.storyteller.post(make)
    game.storyteller.user.set_password(PASSWORD)
    game.storyteller.user.save()

    def shown_to(client):
        sign_in(client, game.storyteller.user.username)
        page = client.get(game.storyteller.url(route)).text
        return re.findall(r'value="(\S+)/(?:join|screen)/[\w-]+/"', page)

    assert shown_to(laptop) == [ROOM, TUNNEL]
    assert shown_to(friend) == [TUNNEL]
    assert shown_to(Client(headers=FORWARDED | {"Host": "127.0.0.1:8000"})) == [TUNNEL]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "counted_as"),
    [
        ("127.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("::ffff:127.0.0.1", "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("::1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ("127.0.0.1", "::ffff:203.0.113.7", "203.0.113.7"),
        ("127.0.0.1", "127.0.0.1", "0.0.0.0"),
        ("127.0.0.1", "nonsense", "0.0.0.0"),
        ("192.0.2.9", "203.0.113.7", "192.0.2.9"),  # A phone cannot name its own address.
    ],
)
def test_limits_count_by_the_tunnels_word_for_its_visitor(friend, peer, forwarded_for, counted_as):
    friend.get("/join/wrong/", headers={"X-Forwarded-For": forwarded_for}, REMOTE_ADDR=peer)
    assert Attempt.objects.get().address == counted_as


def test_a_stranger_who_guesses_locks_out_nobody_else(owner, friend, laptop, settings):
    for guess in range(settings.AXES_FAILURE_LIMIT):
        sign_in(friend, password="no", headers={"X-Forwarded-For": f"192.0.2.{guess}, 203.0.113.7"})
    assert sign_in(friend).status_code == 429
    assert sign_in(laptop).status_code == 302
    assert sign_in(friend, headers={"X-Forwarded-For": "203.0.113.8"}).status_code == 302


def test_without_the_option_a_proxys_headers_change_nothing(db, owner):
    client = Client(headers=FORWARDED | {"Host": "127.0.0.1:8000"})
    assert not sign_in(client).cookies["sessionid"]["secure"]
    assert client.get("/server/").status_code == 200
    client.get("/join/wrong/")
    assert Attempt.objects.get().address == "127.0.0.1"


def test_no_download_may_be_kept_by_the_tunnels_cache(game, friend):
    game.storyteller.user.set_password(PASSWORD)
    game.storyteller.user.save()
    sign_in(friend, game.storyteller.user.username)
    response = friend.get(game.storyteller.url("exchange:export_character", game.character()))
    assert response.status_code == 200
    assert response["Cache-Control"] == "no-store"


def test_the_real_server_takes_both_at_once(brink):
    def ask(path, form=None, **more):
        """As the tunnel would, from loopback."""
        with closing(HTTPConnection(urlsplit(serving.url).netloc, timeout=20)) as connection:
            body = form and urlencode(form)
            connection.request("POST" if form else "GET", path, body, FORWARDED | more)
            with connection.getresponse() as response:
                return response.status, response.headers.get_all("Set-Cookie")

    with brink.serve("--host", "127.0.0.1", "--demo", "--tunnel", "|", HOST, "|") as serving:
        demo = serving.link_after("Storyteller:")
        assert ask(urlsplit(demo).path)[0] == 403
        room = Laptop(serving.url)
        room.submit("/sign-in/", username="Ada", password=PASSWORD)
        from_room = "; ".join(f"{cookie.name}={cookie.value}" for cookie in room.cookies)
        with room.stream(1):
            assert ask("/campaigns/1/events/", Cookie=from_room)[0] == 404

        token = "a" * 32
        headers = {"Cookie": f"csrftoken={token}", "Origin": TUNNEL, "X-CSRFToken": token}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        _, cookies = ask("/sign-in/", {"username": "Ada", "password": PASSWORD}, **headers)
        assert all("Secure" in cookie for cookie in cookies)
        from_away = "; ".join(cookie.partition(";")[0] for cookie in cookies)
        assert ask("/campaigns/1/events/", Cookie=from_away)[0] == 200

        ask("/join/wrong/", X_Forwarded_For="198.51.100.1")
        assert brink.call(f"{__name__}:counted_addresses") == ["203.0.113.7"]
        here, away = brink.run("resetpassword", "Ada").splitlines()
        assert away.endswith(here.replace(serving.url, TUNNEL))
        assert "203.0.113.7" not in serving.output  # A request log could trace a pause.


def counted_addresses():
    return list(Attempt.objects.values_list("address", flat=True))
