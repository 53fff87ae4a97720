import shutil
import socket
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from campaign.discord import client, replies
from campaign.discord.courier import waiting_webhooks
from campaign.discord.models import Post, Webhook
from campaign.discord.planning import next_step
from tests.campaign.discord.stand_in import make_certificate, running_stand_in
from tests.offline.sitecustomize import STAND_IN_PORT, getaddrinfo_without_discord


def drain():
    """Send all that is due, as the courier would, but on this thread."""
    while due := [each for each in waiting_webhooks() if each.not_before <= timezone.now()]:
        if step := next_step(due[0]):
            replies.record(step, client.send(step.request))


def let_pass(**time):
    """As though so much time had gone by."""
    gone = timedelta(**time)
    Post.objects.update(created=F("created") - gone)
    Webhook.objects.update(retry_at=F("retry_at") - gone, limited_until=F("limited_until") - gone)


def roll(game, label="", **more):
    """Loose dice, which the whole table sees."""
    game.player.post("play:roll_loose", dice="1d6", own_faces="4", label=label, **more)
    return game.last_entry()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("The stand-in for Discord needs openssl.")
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def discord(certificate, monkeypatch):
    assert socket.getaddrinfo is getaddrinfo_without_discord
    with running_stand_in(*certificate) as stand_in:
        monkeypatch.setenv(STAND_IN_PORT, str(stand_in.server_port))
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
        client._tls.cache_clear()
        yield stand_in


@pytest.fixture
def channel(game, discord):
    """The game's, connected and then emptied of its test."""
    channel = discord.channel()
    game.storyteller.post("discord:connect", address=channel.address)
    drain()
    assert len(channel.texts) == 1
    channel.forget()
    return channel
