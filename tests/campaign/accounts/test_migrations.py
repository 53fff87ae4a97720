"""What the first release stored of sign-ins, after an upgrade."""

import gzip
import shutil

import pytest
from axes.models import AccessAttempt
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from campaign.accounts.models import User
from tests.processes import ROOT, Brink

SLIP = "a lantern in the fig"


def sign_in_as_released():
    user, session = User.objects.only("username", "password").earliest("pk"), SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = "campaign.accounts.backends.ModelBackend"
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    AccessAttempt.objects.create(post_data=f"current={SLIP}", failures_since_start=1)
    return [session.session_key, user.username]


def signed_in(session_key):
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return str(auth.get_user(request))


@pytest.fixture
def released(tmp_path):
    """A server with a session and a failed attempt, not yet upgraded."""
    brink = Brink(tmp_path / "data")
    brink.data_dir.mkdir()
    backup = ROOT / "tests" / "released" / "0.1.0" / "backup.sqlite3.gz"
    (brink.data_dir / "brink.sqlite3").write_bytes(gzip.decompress(backup.read_bytes()))
    return brink, *brink.call(f"{__name__}:sign_in_as_released")


@pytest.mark.parametrize("way", ["migrate", "restore"])
def test_an_upgrade_keeps_sessions_and_clears_mistyped_passwords(released, tmp_path, way):
    brink, session_key, name = released
    database = brink.data_dir / "brink.sqlite3"
    assert SLIP.encode() in database.read_bytes()
    if way == "migrate":
        brink.run("migrate")
    else:
        brink.run("restore", shutil.move(database, tmp_path))

    assert brink.call(f"{__name__}:signed_in", session_key) == name
    files = list(brink.data_dir.rglob("*.sqlite3*"))
    assert database in files
    assert [file for file in files if SLIP.encode() in file.read_bytes()] == []
