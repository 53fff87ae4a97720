"""A change that waits for the campaign's lock must hold no row that the one under way may need."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

pytestmark = pytest.mark.django_db(transaction=True)


def status_behind(game, request, change):
    """The status of a request that is already waiting when a change is made."""

    def send():
        try:
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        with game.locked():
            waiting = thread.submit(send)
            time.sleep(0.3)
            change()
        return waiting.result()


def test_a_player_removed_while_their_change_waits_is_turned_away(game):
    def note():
        return game.player.send("characters:note", text="Too late", reader="table")

    assert status_behind(game, note, game.player.member.delete) == 404
    assert not game.campaign.entries.exists()


def test_an_invitation_revoked_while_someone_joins_lets_nobody_in(game):
    invitation = game.campaign.invitations.create()
    path = reverse("join", args=[invitation.token])
    assert status_behind(game, lambda: game.outsider.client.post(path), invitation.delete) == 302
    assert not game.outsider.user.memberships.exists()
