import io
import logging

import pytest
from django.test import Client

from campaign import environment
from campaign.addresses import reaches_other_devices, shareable_url
from campaign.server import welcome
from campaign.server.logs import TokenlessFormatter
from tests.processes import Brink

READERS = {
    "BRINK_URL": lambda folder: environment.public_url(),
    "BRINK_DEBUG": lambda folder: environment.switch("BRINK_DEBUG"),
    "BRINK_PROXIES": lambda folder: environment.trusted_proxies(),
    "BRINK_SECRET_KEY": environment.secret_key,
    "DATABASE_URL": environment.database,
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BRINK_URL", "brink.example.org"),
        ("BRINK_URL", "https://example.org/brink"),
        ("BRINK_URL", "https://example.org:port"),
        ("BRINK_DEBUG", "maybe"),
        ("BRINK_PROXIES", "nginx"),
        ("BRINK_SECRET_KEY", "hunter2"),
        ("DATABASE_URL", "mysql://ada:hunter2@localhost/brink"),
        ("DATABASE_URL", "postgres://ada:hunter2@localhost"),
        ("DATABASE_URL", "postgres://ada:hunter2@localhost:port/brink"),
    ],
)
def test_a_malformed_setting_is_refused_by_name(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(environment.SettingError, match=name) as refusal:
        READERS[name](tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_the_public_address_is_read_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("BRINK_URL", " HTTPS://Brink.Example.org:443/ ")
    assert environment.public_url().geturl() == "https://brink.example.org"


def test_the_public_address_alone_satisfies_djangos_deployment_check(tmp_path):
    brink = Brink(tmp_path, BRINK_URL="https://brink.example.org")
    assert "no issues" in brink.run("check", "--deploy", "--fail-level", "WARNING")


def test_a_link_made_on_the_laptop_works_on_a_phone(rf, settings):
    request = rf.get("/", HTTP_HOST="127.0.0.1:8000")
    assert not reaches_other_devices(request)
    settings.LAN_URLS = ["http://192.168.1.5:8000"]
    assert reaches_other_devices(request)
    assert shareable_url(request, "/join/x/") == "http://192.168.1.5:8000/join/x/"


def test_lan_prints_the_address_and_its_code(db, settings):
    settings.LAN_URLS = ["http://192.168.1.5:8000"]
    printed = welcome.text("http://127.0.0.1:8000", lan=True, demo=False)
    assert "open http://192.168.1.5:8000/" in printed
    assert "█" in printed


@pytest.mark.parametrize(
    "path", ["/join/s3-cr_et/", "/link/s3-cr_et", "?next=%2Fjoin%2Fs3-cr_et", "/screen/s3-cr_et/"]
)
def test_logs_hold_no_tokens(path):
    error = ValueError(path)
    record = logging.LogRecord("", 40, "", 0, "GET %s", (path,), (ValueError, error, None))
    line = TokenlessFormatter().format(record)
    assert line.count("***") == 2
    assert "cr_et" not in line


@pytest.mark.parametrize("source", ["django.request", "django.server"])
def test_every_source_of_paths_logs_through_that_formatter(source, monkeypatch):
    (console,) = [handler for handler in logging.root.handlers if handler.name == "console"]
    monkeypatch.setattr(console, "stream", io.StringIO())
    logging.getLogger(source).error("GET /join/secret/")
    assert console.stream.getvalue().endswith("GET /join/***/\n")


def test_pages_forbid_inline_script_and_framing(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_refusals_say_why(db):
    client = Client(enforce_csrf_checks=True)
    assert "Nothing is here" in client.get("/nowhere/").text
    assert "out of date" in client.post("/sign-in/").text
