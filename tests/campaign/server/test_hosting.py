"""What can go wrong around a server: its disk, its database's encoding, a proxy, a restore."""

import shutil
from datetime import timedelta
from types import SimpleNamespace

import psycopg
import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from campaign import environment
from campaign.campaigns import locking
from campaign.campaigns.models import Receipt
from tests.devices import Laptop
from tests.processes import Brink


@pytest.mark.django_db
def test_health_fails_on_a_full_disk(client, monkeypatch):
    assert client.get("/health/").status_code == 200
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    reply = client.get("/health/")
    assert (reply.status_code, reply.text) == (503, "disk full\n")


def test_sqlite_syncs_in_full(brink):
    code = "from django.db import connection as c; print(*c.cursor().execute('PRAGMA fullfsync'))"
    assert brink.run("shell", "--no-imports", "-c", code).strip() == "(1,)"


def test_old_receipts_are_pruned_and_new_ones_kept(game, monkeypatch):
    monkeypatch.setattr(locking, "PRUNE_EVERY", 1)
    long_ago = timezone.now() - locking.RECEIPT_LIFE - timedelta(days=1)
    Receipt.objects.create(campaign=game.campaign, key="old", created=long_ago)
    for _ in range(2):
        game.storyteller.post("play:next_turn", key="same")
    game.campaign.refresh_from_db()
    assert game.campaign.turn == 2
    assert not Receipt.objects.filter(key="old").exists()


def test_a_database_that_is_not_utf8_is_refused(postgres, tmp_path):
    with psycopg.connect(f"{postgres.address}/postgres", autocommit=True) as admin:
        admin.execute("CREATE DATABASE old ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    brink = Brink(tmp_path, DATABASE_URL=f"{postgres.address}/old")
    assert "is SQL_ASCII, and Brink needs UTF8" in brink.refusal("serve", "--port", 0)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_restore_is_refused_under_a_running_server(database, brink, tmp_path, request):
    brink.run("backup", backup := tmp_path / "backup.sqlite3")
    if database == "postgresql":
        url = request.getfixturevalue("postgres").migrated_database()
        brink = Brink(brink.data_dir, DATABASE_URL=url)
    with brink.serve() as serving:
        Laptop(serving.url).read("/health/")
        assert "Stop it" in brink.refusal("restore", backup, "--replace")
    assert "Restored" in brink.run("restore", backup, "--replace")


def test_an_ipv4_proxy_is_believed_by_a_server_that_listens_on_ipv6():
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["scheme"])

    proxied = ProxyHeadersMiddleware(app, environment.trusted_proxies())
    for client in ("::ffff:127.0.0.1", "::ffff:127.0.0.2"):
        headers = [(b"x-forwarded-proto", b"https")]
        scope = {"type": "http", "scheme": "http", "client": (client, 1), "headers": headers}
        async_to_sync(proxied)(scope, None, None)
    assert seen == ["https", "http"]
