"""The next request that brings a channel up to date with its campaign's outbox."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

from django.db import Error as DatabaseError
from django.utils import timezone

from campaign.campaigns.models import Campaign
from campaign.discord import protocol
from campaign.discord.backlog import backlog_from
from campaign.discord.models import Message, Post, Problem, Webhook
from campaign.discord.protocol import Request
from campaign.discord.texts import Part, parts_about

logger = logging.getLogger(__name__)

# A part's number, and what it should say, or None if it should go.
Change = tuple[int, Part | None]


@dataclass(frozen=True)
class Step:
    webhook: Webhook
    request: Request
    post_ids: list[int]  # the rows that it is for
    is_last: bool = True  # of those that they need
    message: Message | None = None  # A backlog's summary has none.
    number: int = 0
    digest: str = ""


def next_step(webhook: Webhook) -> Step | None:
    """For the outbox's oldest row. One that needs no request is just removed.

    Rows are read before their subject is, so a change that comes meanwhile keeps its own row.
    """
    posts = Post.objects.filter(campaign=webhook.campaign_id).order_by("pk")
    if not (oldest := posts.first()):
        return None
    alike = list(posts.filter(subject=oldest.subject, key=oldest.key))
    webhook.campaign = Campaign.objects.get(pk=webhook.campaign_id)
    try:
        if step := _summing_up(webhook, oldest) or _step_for(webhook, alike):
            return step
    except DatabaseError:
        raise
    except Exception:  # One message must not hold up all that follow it.
        logger.exception("A message for Discord could not be written, and is left out.")
        Webhook.objects.filter(pk=webhook.pk, is_stopped=False).update(
            problem=Problem.BROKEN, problem_codes="", failed_at=timezone.now()
        )
    posts.filter(pk__in=[post.pk for post in alike]).delete()
    return None


def _summing_up(webhook: Webhook, oldest: Post) -> Step | None:
    if not (backlog := backlog_from(webhook, oldest)):
        return None
    return Step(webhook, _create(webhook, Part(backlog.content)), backlog.post_ids)


def _step_for(webhook: Webhook, posts: list[Post]) -> Step | None:
    about = {"subject": posts[0].subject, "key": posts[0].key}
    message = webhook.messages.filter(**about).first()
    if not message:
        if not (kind := next((post.kind for post in posts if webhook.takes(post.kind)), "")):
            return None
        message = Message(webhook=webhook, kind=kind, **about)
    if not (message.parts or webhook.takes(message.kind)):
        return None
    wanted = parts_about(webhook, **about)
    while len(message.parts) > len(wanted) and not message.parts[-1]["id"]:
        message.parts.pop()
    if not (changes := list(_changes(message, wanted))):
        message.save()
        return None
    number, part = changes[0]
    return Step(
        webhook,
        _request(webhook, message, number, part),
        [post.pk for post in posts],
        is_last=len(changes) == 1,
        message=message,
        number=number,
        digest=part.digest if part else "",
    )


def _changes(message: Message, wanted: list[Part]) -> Iterator[Change]:
    """What someone has deleted in Discord is not put back."""
    sent = message.parts
    yield from ((number, None) for number in reversed(range(len(wanted), len(sent))))
    for number, part in enumerate(wanted):
        if number >= len(sent) or (sent[number]["id"] and sent[number]["digest"] != part.digest):
            yield number, part


def _request(webhook: Webhook, message: Message, number: int, part: Part | None) -> Request:
    if not part:
        return protocol.delete(webhook.address, message.parts[number]["id"])
    if number >= len(message.parts):
        return _create(webhook, part)
    return protocol.edit(webhook.address, message.parts[number]["id"], part.content, _files(part))


def _create(webhook: Webhook, part: Part) -> Request:
    starts_thread = webhook.in_forum and not webhook.thread_id
    thread_name = webhook.campaign.name if starts_thread else ""
    return protocol.create(webhook.address, part.content, _files(part), thread_name)


def _files(part: Part) -> list[bytes]:
    return [bytes(picture.content) for picture in part.pictures]
