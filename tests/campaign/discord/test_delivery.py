"""Each way in which Discord can refuse, limit or fail, and what the Storyteller is told."""

import logging
import ssl
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
import urllib3
from django.utils import timezone

from campaign.discord import client, planning, replies
from campaign.discord.models import Post, Webhook
from campaign.exchange.campaign_file.importing import import_campaign
from campaign.exchange.campaign_file.writing import write
from campaign.server.logs import TokenlessFormatter
from tests.campaign.discord.conftest import drain, let_pass, roll
from tests.campaign.discord.stand_in import HANG, HANG_UP, TOKEN, error, rate_limit
from tests.campaign.discord.test_what_is_posted import posted, undo
from tests.game import Game
from tests.offline.sitecustomize import STAND_IN_PORT


def status(game):
    return game.storyteller.reads("discord:settings")


def labels(channel):
    return [word for text in posted(channel) for word in ("One", "Two", "Three") if word in text]


def test_settings_show_the_last_delivery_and_never_the_address(game, discord):
    channel, page = discord.channel(), game.storyteller.url("discord:settings")
    reply = game.storyteller.post("discord:connect", address=channel.address, page=page)
    game.storyteller.post("discord:test")
    assert "A test is on its way. Nothing has been delivered yet." in status(game)
    assert len(posted(channel)) == 1
    assert "Last delivery:" in status(game)
    for response in (reply, game.storyteller.get("discord:settings")):
        assert TOKEN.encode() not in response.content
    assert "also be posted to Discord" in game.player.reads("campaigns:house_rules")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (error(500), "a fault of its own"),
        ((502, b"<html>Bad gateway", {}), "a fault of its own"),
        (HANG_UP, "could not be reached"),
        ((429, b"<html>Banned", {"Retry-After": "soon"}), "slow down"),
        (error(400, 30046), "slow down"),
    ],
)
def test_a_passing_fault_delays_messages_and_keeps_their_order(game, channel, fault, words):
    channel.script += [fault, fault]
    roll(game, "One")
    roll(game, "Two")
    assert labels(channel) == []
    assert words in status(game)
    assert "2 messages are waiting." in status(game)
    let_pass(minutes=1)
    assert labels(channel) == []
    let_pass(minutes=1)
    assert labels(channel) == ["One", "Two"]
    assert len(channel.received) == 4


def test_the_wait_after_a_failure_doubles_up_to_a_minute(game, channel):
    channel.script += [error(503)] * 7
    roll(game)
    waits = []
    for _ in range(7):
        let_pass(minutes=1)
        replies.record(step := planning.next_step(Webhook.objects.get()), client.send(step.request))
        webhook = Webhook.objects.get()
        waits.append((webhook.retry_at - webhook.failed_at).seconds)
    assert waits == [2, 4, 8, 16, 32, 60, 60]


def test_a_reply_that_does_not_come_is_given_up(game, channel, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", urllib3.Timeout(connect=30, read=0.05))
    channel.script.append(HANG)
    roll(game)
    drain()
    assert "did not answer in time" in status(game)
    assert Post.objects.count() == 1


def test_a_certificate_that_is_not_trusted_gets_no_address(game, channel, monkeypatch):
    monkeypatch.setattr(client, "_tls", lambda: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    roll(game)
    drain()
    assert channel.received == []
    assert "No secure connection" in status(game)


def test_retry_after_is_waited_out_even_by_a_test(game, channel):
    channel.script.append(rate_limit(600.5))
    roll(game, "One")
    drain()
    game.storyteller.post("discord:test")
    let_pass(seconds=480)
    assert labels(channel) == []
    let_pass(seconds=121)
    assert labels(channel) == ["One"]


def test_no_request_is_made_on_an_empty_bucket(game, channel):
    channel.headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "300.25"}
    roll(game, "One")
    roll(game, "Two")
    assert labels(channel) == ["One"]
    assert "Last failure" not in status(game)
    let_pass(seconds=301)
    assert labels(channel) == ["One", "Two"]


@pytest.mark.parametrize("is_global", [False, True])
def test_only_a_global_limit_holds_other_campaigns(
    game, channel, discord, monkeypatch, is_global, django_capture_on_commit_callbacks
):
    other = Game(monkeypatch)
    channel.script.append(rate_limit(600, is_global=is_global))
    roll(game)
    other.storyteller.post("discord:connect", address=discord.channel().address)
    step = planning.next_step(Webhook.objects.get(campaign=game.campaign))
    with django_capture_on_commit_callbacks(execute=True):
        replies.record(step, client.send(step.request))
    held_until = Webhook.objects.get(campaign=other.campaign).not_before
    assert (held_until > timezone.now() + timedelta(minutes=1)) == is_global


@pytest.mark.parametrize("answer", [error(404, 10015), error(401, 50027), (404, b"<html>", {})])
def test_a_webhook_that_is_gone_is_never_used_again(game, channel, discord, answer):
    channel.script.append(answer)
    roll(game, "One")
    drain()
    assert "has been deleted, or its address is wrong" in status(game)
    roll(game, "Two")
    let_pass(minutes=5)
    assert "Paste a new one" in game.storyteller.refusal("discord:test")
    for address in (channel.address, f"{channel.address}?thread_id=1"):
        assert "Paste a new one" in game.storyteller.refusal("discord:connect", address=address)
    new = discord.channel()
    game.storyteller.post("discord:connect", address=new.address)
    assert labels(new) == ["One"]
    assert len(channel.received) == 1


def test_an_unknown_message_is_not_an_unknown_webhook(game, channel, ada, ben):
    game.dice.is_free = True
    entry = roll(game, "One")
    game.storyteller.post("play:call_roll", traits="Wits", audience="table")
    drain()
    channel.forget()  # A moderator deletes both.
    undo(game, entry)
    game.player.answer(ada)
    drain()
    game.other.answer(ben)
    roll(game, "Two")
    assert labels(channel) == ["Two"]
    assert channel.methods == ["DELETE", "PATCH", "POST"]
    assert "Last failure" not in status(game)


@pytest.mark.parametrize(
    "answer", [error(403, 50013), error(400, 160005), (307, None, {"Location": "/elsewhere"})]
)
def test_a_ban_or_a_redirect_pauses_until_a_test(game, channel, discord, answer):
    channel.script.append(answer)
    roll(game, "One")
    drain()
    roll(game, "Two")
    let_pass(minutes=5)
    assert labels(channel) == []
    assert "Posting is paused" in status(game)
    game.storyteller.post("discord:test")
    assert labels(channel) == ["One", "Two"]
    assert "/elsewhere" not in discord.paths


def test_a_refused_message_holds_up_no_other(game, channel):
    channel.script.append(error(400, 200000))
    roll(game, "One")
    roll(game, "Two")
    assert labels(channel) == ["Two"]
    assert "which was left out. 400, 200000" in status(game)


def test_nor_does_one_that_cannot_be_written(game, channel):
    entry = roll(game, "One")
    game.campaign.entries.filter(pk=entry.pk).update(trace=[{"fact": "unknown"}])
    with game.locked() as seat:
        seat.campaign.posts.create(subject="test", key="k", kind="test")
    assert len(posted(channel)) == 1
    assert "could not write one message" in status(game)


def test_a_thread_gets_messages_and_their_removal(game, discord):
    channel = discord.channel(threads={"42": "Rolls"})
    game.storyteller.post("discord:connect", address=f"{channel.address}?thread_id=41")
    drain()
    assert "That thread or channel does not exist." in status(game)
    game.storyteller.post("discord:connect", address=f"{channel.address}?thread_id=42")
    entry = roll(game, "One")
    assert labels(channel) == ["One"]
    undo(game, entry)
    assert labels(channel) == []
    assert [thread for thread, _ in channel.messages.values()] == ["42"]


def test_in_a_forum_one_thread_is_started(game, discord):
    channel = discord.channel(is_forum=True)
    for _ in range(2):
        game.storyteller.post("discord:connect", address=channel.address)
        roll(game)
        drain()
    assert list(channel.threads.values()) == ["The Harbour Lights"]
    assert len(channel.texts) == 4
    assert "Last failure" not in status(game)


def test_an_evening_offline_is_summed_up(game, channel, monkeypatch):
    earlier = roll(game, "One")
    drain()
    with monkeypatch.context() as offline:
        offline.delenv(STAND_IN_PORT)
        entries = [roll(game, "Stale") for _ in range(6)]
        undo(game, entries[0])
        undo(game, earlier)
        drain()
    assert "could not be reached" in status(game)
    let_pass(hours=4)
    roll(game, "Two")
    summary, fresh = posted(channel)
    assert summary.startswith("Brink could not post from <t:")
    assert summary.endswith("\n- 5 rolls")
    assert "Two" in fresh
    assert not Post.objects.exists()


def test_a_few_stale_messages_are_sent_as_they_are(game, channel):
    for label in ("One", "Two", "Three"):
        roll(game, label)
    let_pass(days=2)
    assert labels(channel) == ["One", "Two", "Three"]


def test_an_undo_during_a_request_still_removes_its_message(game, channel):
    entry = roll(game)
    step = planning.next_step(Webhook.objects.get())
    undo(game, entry)
    replies.record(step, client.send(step.request))
    assert posted(channel) == []
    assert channel.methods == ["POST", "DELETE"]


def test_disconnecting_forgets_the_address_even_during_a_request(game, channel):
    roll(game)
    step = planning.next_step(Webhook.objects.get())
    game.storyteller.post("discord:disconnect")
    replies.record(step, client.send(step.request))
    roll(game)
    assert not Webhook.objects.exists()
    assert not Post.objects.exists()
    assert "not connected" in game.storyteller.refusal("discord:test")


def test_a_campaign_file_has_no_address_and_its_import_posts_nothing(game, channel):
    roll(game)
    write(game.campaign.pk, file := BytesIO())
    with zipfile.ZipFile(file) as archive:
        assert not any(TOKEN.encode() in archive.read(name) for name in archive.namelist())
    copy = import_campaign(file, game.storyteller.user)
    assert not copy.posts_to_discord
    assert len(posted(channel)) == 1


def test_no_log_holds_the_address(game, channel, caplog):
    caplog.set_level(logging.DEBUG)
    channel.script += [(200, {"id": "1"}, {"A broken header": ""}), HANG_UP]
    roll(game)
    roll(game)
    drain()
    assert len(channel.received) == 2
    assert TOKEN not in caplog.text
    line = TokenlessFormatter().format(logging.makeLogRecord({"msg": channel.address}))
    assert line == f"https://discord.com/api/webhooks/{channel.id}/***"
