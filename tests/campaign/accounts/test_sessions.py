from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone


@pytest.mark.parametrize(("minutes_left", "status"), [(1, 200), (-1, 302)])
def test_a_session_ends_at_its_expiry(game, minutes_left, status):
    Session.objects.update(expire_date=timezone.now() + timedelta(minutes=minutes_left))
    assert game.player.get("play:table").status_code == status


@pytest.mark.parametrize("key", ["", "short", "x" * 32])
def test_a_session_that_was_never_given_is_a_stranger(game, key):
    game.player.client.cookies["sessionid"] = key
    assert game.player.get("play:table").status_code == 302
