"""Connecting a campaign to a channel, testing it and letting it go, under the campaign's lock."""

from dataclasses import replace

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaign import live
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.discord import outbox
from campaign.discord.address import Address
from campaign.discord.models import OPTIONAL_KINDS, Kind, Post, Problem, Subject, Webhook
from campaign.words.refusals import Refusal


def webhook_of(campaign: Campaign) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign).first()


def require_webhook(campaign: Campaign) -> Webhook:
    if not (webhook := webhook_of(campaign)):
        raise Refusal(_("This campaign is not connected to Discord."))
    return webhook


def connect(seat: Seat, address: Address) -> None:
    """A new address takes over the old one's choices and outbox, but cannot edit its messages."""
    campaign, old = seat.campaign, webhook_of(seat.campaign)
    if campaign.is_demo:
        raise Refusal(_("An example campaign cannot post to Discord. Start one of your own."))
    if not (old and _is_same(old, address)):
        Webhook.objects.filter(campaign=campaign).delete()
        campaign.webhook = Webhook.objects.create(
            campaign=campaign,
            discord_id=address.id,
            token=address.token,
            thread_id=address.thread_id,
            kinds=old.kinds if old else OPTIONAL_KINDS,
            language=old.language if old else get_language() or settings.LANGUAGE_CODE,
        )
    send_test(seat)


def send_test(seat: Seat) -> None:
    """It also ends a pause, and the wait after a failure. It waits out a rate limit."""
    campaign, webhook = seat.campaign, require_webhook(seat.campaign)
    if webhook.is_dead:
        raise Refusal(_("Discord no longer knows that address. Paste a new one."))
    webhook.is_stopped, webhook.retry_at = False, timezone.now()
    webhook.save(update_fields=["is_stopped", "retry_at"])
    _set_posting(campaign, True)
    if campaign.posts.filter(subject=Subject.TEST).exists():
        live.announce_post(campaign.pk)
    else:
        outbox.add(campaign, [(Subject.TEST, seat.idempotency_key, Kind.TEST)])


def disconnect(campaign: Campaign) -> None:
    Webhook.objects.filter(campaign=campaign).delete()
    campaign.posts.all().delete()
    _set_posting(campaign, False)


@transaction.atomic
def pause_after_restore() -> None:
    """The backup may be a copy of a server that still runs, and its outbox long since sent."""
    Post.objects.exclude(kind=outbox.CORRECTION).delete()
    Webhook.objects.filter(is_stopped=False).update(
        is_stopped=True, problem=Problem.RESTORED, problem_codes="", failed_at=timezone.now()
    )


def _is_same(webhook: Webhook, address: Address) -> bool:
    """A webhook that is gone is gone in every thread, and a forum's address names none."""
    own = webhook.address
    is_any_thread = webhook.problem == Problem.GONE
    keeps_thread = webhook.in_forum and not address.thread_id and not webhook.is_dead
    if is_any_thread or keeps_thread:
        own = replace(own, thread_id=address.thread_id)
    return own == address


def _set_posting(campaign: Campaign, is_on: bool) -> None:
    campaign.posts_to_discord = is_on
    campaign.save(update_fields=["posts_to_discord"])
