import resource
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from campaign.server import network
from tests.campaign.server.conftest import PASSWORD
from tests.devices import Laptop
from tests.installed import check_demo
from tests.processes import Brink


def test_from_nothing_to_an_owner_who_stays_signed_in(tmp_path):
    brink = Brink(tmp_path / "new" / "folder")
    with brink.serve() as first:
        assert first.url.startswith("http://127.0.0.1:")
        ada = Laptop(first.url)
        ada.submit(first.link_after("works once:"), username="Ada", password=PASSWORD)
        with pytest.raises(HTTPError, match="400") as refusal:
            ada.open("/", headers={"Host": "elsewhere.example"})
        assert b"BRINK_URL" in refusal.value.read()

    assert not list(brink.data_dir.glob("*-wal"))
    for private in ("brink.sqlite3", "secret-key"):
        assert (brink.data_dir / private).stat().st_mode & 0o077 == 0
    with brink.serve() as second:
        ada.url = second.url
        assert "Manage this server" in ada.read("/account/")
        assert "/link/" not in second.output


def test_the_demo_serves_its_pages_with_cached_styles_and_scripts(brink):
    check_demo(brink)


def test_an_open_stream_does_not_hold_up_stopping(brink):
    with brink.serve() as serving:
        ada = Laptop(serving.url)
        ada.submit("/sign-in/", username="Ada", password=PASSWORD)
        with ada.stream(1) as events:
            serving.process.terminate()
            assert list(events) == []
        serving.process.wait(30)
        assert "ERROR" not in serving.output


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Needs Linux to limit file sizes.")
def test_a_full_disk_gives_an_error_page_and_no_damage(brink):
    with brink.serve() as serving:
        ada = Laptop(serving.url)
        ada.submit("/sign-in/", username="Ada", password=PASSWORD)
        full = (brink.data_dir / "brink.sqlite3-wal").stat().st_size + 100
        room = resource.prlimit(serving.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(serving.process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
        with pytest.raises(HTTPError, match="500") as failure:
            ada.submit("/account/", username="Lost")
        assert b"Something went wrong" in failure.value.read()
        assert 'value="Ada"' in ada.read("/account/")

        resource.prlimit(serving.process.pid, resource.RLIMIT_FSIZE, room)
        assert 'value="Kept"' in ada.submit("/account/", username="Kept")
    with closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_busy_port_gets_one_line(brink):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in brink.refusal("serve", "--port", port)


def test_an_unusable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "BRINK_DATA_DIR" in Brink(tmp_path / "file" / "data").refusal("serve", "--port", 0)


def test_several_workers_on_sqlite_are_refused_with_the_reason(brink):
    assert "need PostgreSQL" in brink.refusal("serve", "--port", 0, "--workers", 2)


def test_a_second_server_on_one_sqlite_folder_is_refused_until_the_first_is_gone(brink):
    with brink.serve(killable=True) as first:
        assert f"already serving {brink.data_dir}, at {first.url}" in brink.refusal(
            "serve", "--port", 0
        )
        first.kill()
    with brink.serve() as second:
        assert Laptop(second.url).read("/health/") == "ok\n"


def test_a_database_from_a_newer_brink_is_refused(brink):
    with closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'play', '9999_later', 0)")
    assert "newer Brink" in brink.refusal("serve", "--port", 0)


def test_phones_are_given_the_wifi_address_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.7",
        "wlan0-v6": ("fe80::1", 0, 2),
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    assert network.lan_addresses() == ["10.0.0.7", "169.254.3.4", "172.17.0.1"]
