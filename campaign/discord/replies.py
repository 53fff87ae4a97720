"""What follows from Discord's reply to a step, or from there being none."""

from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.utils import timezone

from campaign import live
from campaign.campaigns.access import lock_campaign
from campaign.campaigns.models import Campaign
from campaign.discord.models import FINAL, PAUSING, Post, Problem, Subject, Webhook
from campaign.discord.planning import Step
from campaign.discord.protocol import Code, Reply

MAX_BACKOFF = 60  # seconds


@transaction.atomic
def record(step: Step, reply: Reply | Problem) -> None:
    lock_campaign(step.webhook.campaign_id)
    if not (webhook := Webhook.objects.filter(pk=step.webhook.pk).first()):
        return  # It was disconnected or replaced meanwhile.
    before = (webhook.is_failing, webhook.problem)
    if isinstance(reply, Problem):
        _fail(webhook, step, reply)
    else:
        _take(webhook, step, reply)
        _wait_as_asked(webhook, reply)
    webhook.save()
    is_test = step.message and step.message.subject == Subject.TEST and not webhook.is_failing
    if is_test or before != (webhook.is_failing, webhook.problem):
        live.announce(webhook.campaign_id)  # Not for each message: every page would be fetched.


def _take(webhook: Webhook, step: Step, reply: Reply) -> None:
    is_new = step.request.method == "POST"
    if reply.is_success or (reply.code == Code.UNKNOWN_MESSAGE and not is_new):
        _note_part(step, reply)
        webhook.delivered_at, webhook.failures = timezone.now(), 0
        if is_new and webhook.in_forum and not webhook.thread_id:
            webhook.thread_id = reply.channel_id
    elif reply.code == Code.FORUM_NEEDS_THREAD and not webhook.in_forum:
        webhook.in_forum = True
    else:
        _fail(webhook, step, _problem(reply), reply)


def _note_part(step: Step, reply: Reply) -> None:
    """A message that Discord no longer knows was deleted there. The webhook itself is sound."""
    if message := step.message:
        if step.request.method == "POST":
            message.parts.append({"id": reply.message_id, "digest": step.digest})
        elif step.request.method == "DELETE":
            del message.parts[step.number]
        else:
            message_id = message.parts[step.number]["id"] if reply.is_success else ""
            message.parts[step.number] = {"id": message_id, "digest": step.digest}
        message.save()
    if step.is_last:
        Post.objects.filter(pk__in=step.post_ids).delete()


def _problem(reply: Reply) -> Problem:
    if reply.status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNAUTHORIZED):
        return Problem.NO_THREAD if reply.code == Code.UNKNOWN_CHANNEL else Problem.GONE
    if reply.status == HTTPStatus.TOO_MANY_REQUESTS or reply.code == Code.TOO_MANY_EDITS:
        return Problem.LIMITED
    if reply.status == HTTPStatus.FORBIDDEN or reply.code == Code.THREAD_LOCKED:
        return Problem.FORBIDDEN
    if reply.code == Code.UNKNOWN_CHANNEL:
        return Problem.NO_THREAD
    if reply.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Problem.DOWN
    if reply.status == HTTPStatus.REQUEST_TIMEOUT:
        return Problem.NO_ANSWER
    return Problem.REFUSED if reply.status >= HTTPStatus.BAD_REQUEST else Problem.REDIRECTED


def _fail(webhook: Webhook, step: Step, problem: Problem, reply: Reply | None = None) -> None:
    now = timezone.now()
    webhook.problem, webhook.problem_codes = problem, reply.codes if reply else ""
    webhook.failed_at = now
    if problem in FINAL:
        webhook.is_stopped = True
        Campaign.objects.filter(pk=webhook.campaign_id).update(posts_to_discord=False)
    elif problem in PAUSING:
        webhook.is_stopped = True
    elif problem == Problem.REFUSED:
        if step.message:
            step.message.save()  # so that it is tried again once it says something else
        Post.objects.filter(pk__in=step.post_ids).delete()
    elif not (problem == Problem.LIMITED and reply and reply.wait):
        webhook.failures += 1
        webhook.retry_at = now + timedelta(seconds=min(2**webhook.failures, MAX_BACKOFF))


def _wait_as_asked(webhook: Webhook, reply: Reply) -> None:
    if not reply.wait:
        return
    until = timezone.now() + timedelta(seconds=reply.wait)
    webhook.limited_until = until
    if reply.is_global:
        others = Webhook.objects.filter(limited_until__lt=until)
        # Afterwards, since no transaction holds two campaigns' rows.
        transaction.on_commit(lambda: others.update(limited_until=until), robust=True)
