"""Summing up what has waited too long. Recaps, downtimes and corrections are still sent whole."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from campaign.casebook.access import visible_pages
from campaign.characters.reading import standing_entries
from campaign.discord.markup import escape
from campaign.discord.models import Kind, Post, Subject, Webhook
from campaign.discord.texts import NOT_RESULTS, speaking_for
from campaign.words.translation import gettext as _
from campaign.words.translation import ngettext

STALE_AFTER = timedelta(minutes=15)
MAX_REPLAYED = 3  # So few say more than their summary would.
MAX_SUMMED = 10_000  # rows, in one summary
SUMMED = (Kind.ROLLS, Kind.CALLS, Kind.HANDOUTS)


@dataclass(frozen=True)
class Backlog:
    post_ids: list[int]
    content: str


def backlog_from(webhook: Webhook, oldest: Post) -> Backlog | None:
    """If the outbox's oldest row begins one. It counts only what the table can still see."""
    cutoff = timezone.now() - STALE_AFTER
    kinds = [kind for kind in SUMMED if webhook.takes(kind)]
    if oldest.created > cutoff or oldest.kind not in kinds:
        return None
    posted = webhook.messages.filter(subject=OuterRef("subject"), key=OuterRef("key"))
    stale = webhook.campaign.posts.filter(~Exists(posted), kind__in=kinds, created__lte=cutoff)
    posts = list(stale.order_by("pk")[:MAX_SUMMED])
    if oldest not in posts:
        return None
    with speaking_for(webhook) as seat:
        keys = stale.values("key")
        entries = standing_entries(seat).filter(key__in=keys).exclude(topic__in=NOT_RESULTS)
        pages = visible_pages(seat).filter(key__in=keys)
        known: set[tuple[str, str]] = {
            *((Subject.RESULTS, key) for key in entries.order_by().values_list("key", flat=True)),
            *((Subject.PAGE, key) for key in pages.values_list("key", flat=True)),
        }
        counted = {(p.subject, p.key): p for p in reversed(posts) if (p.subject, p.key) in known}
        if len(counted) <= MAX_REPLAYED:
            return None
        return Backlog([post.pk for post in posts], _summary(list(counted.values())))


def _summary(posts: list[Post]) -> str:
    rolls, calls, pages = (sum(post.kind == kind for post in posts) for kind in SUMMED)
    counts = [
        (rolls, ngettext("%(num)s roll", "%(num)s rolls", rolls)),
        (calls, ngettext("%(num)s call", "%(num)s calls", calls)),
        (pages, ngettext("%(num)s handout", "%(num)s handouts", pages)),
    ]
    times = [post.created for post in posts]
    heading = _("Brink could not post from %(start)s to %(end)s. Its log has all of this:")
    return "\n".join(
        [
            escape(heading) % {"start": _timestamp(min(times)), "end": _timestamp(max(times))},
            *(f"- {escape(words % {'num': num})}" for num, words in counts if num),
        ]
    )


def _timestamp(moment: datetime) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(moment.timestamp())}:f>"
