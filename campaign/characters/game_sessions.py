"""Where each game session lies in the log.

Nothing is stored for it. It is read off the beginnings and ends that stand, so it follows every
undo: what came after an end that is undone belongs to that session again.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q

from campaign.campaigns.models import Campaign
from campaign.characters.models import Entry
from sanity_rules.procedure import Fact

ONE_EVENING = timedelta(hours=8)


@dataclass(frozen=True)
class SessionBegan(Fact):
    id = "play.session_began"

    session: int
    present: tuple[str, ...]
    absent: tuple[str, ...]


@dataclass(frozen=True)
class SessionEnded(Fact):
    id = "play.session_ended"

    session: int


@dataclass(frozen=True)
class SessionSpan:
    number: int
    opening: Entry
    closing: Entry | None  # None while it is open


def session_spans(campaign: Campaign) -> dict[int, SessionSpan]:
    """By number. A beginning that is undone and made again in one evening counts from the first."""
    clock = campaign.entries.filter(character=None, topic="time")
    marks = clock.filter(trace__0__fact__in=[SessionBegan.id, SessionEnded.id])
    spans: dict[int, SessionSpan] = {}
    false_starts: list[tuple[int, Entry]] = []
    for entry in marks.defer("options", "changes").order_by("pk"):
        begins, number = entry.trace[0]["fact"] == SessionBegan.id, _number(entry)
        if entry.undone:
            false_starts += [(number, entry)] if begins else []
            continue
        if begins:
            since = entry.created - ONE_EVENING
            earlier = (each for n, each in false_starts if n == number and each.created > since)
            spans[number] = SessionSpan(number, next(earlier, entry), None)
        elif number in spans:
            spans[number] = SessionSpan(number, spans[number].opening, entry)
        false_starts.clear()
    return spans


def during(span: SessionSpan) -> Q:
    """Its entries, with all that its opening and closing wrote, such as attendance and awards."""
    log = Entry.objects.filter(campaign=span.opening.campaign_id).values_list("pk", flat=True)
    first = min(log.filter(key=span.opening.key))
    if span.closing is None:
        return Q(pk__gte=first)
    after = log.filter(pk__gt=span.closing.pk).exclude(key=span.closing.key).order_by("pk").first()
    return Q(pk__gte=first, pk__lt=after) if after else Q(pk__gte=first)


def _number(entry: Entry) -> int:
    number: int = entry.trace[0]["values"]["session"]
    return number
