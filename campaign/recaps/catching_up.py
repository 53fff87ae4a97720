"""What someone who comes back is told, besides the recap: their downtime, and what waits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Page
from campaign.characters.access import is_mine, known_characters
from campaign.characters.models import Character, Entry, Standing
from campaign.downtime import planning
from campaign.downtime.projection import in_view
from campaign.downtime.reports import MonthReport, reports
from campaign.downtime.schedule import Schedule
from campaign.play.waiting import waiting
from campaign.presenters.results import recollection
from campaign.words.dates import format_span
from campaign.words.joining import listed_with_and
from campaign.words.translation import say, say_plural

MAX_DOWNTIMES = 3


@dataclass(frozen=True)
class Change:
    """What one character's months came to."""

    name: str
    plans: list[Markup]
    was: int | None  # the gauge, unless it is withheld
    now: int | None
    events: list[Markup]


@dataclass(frozen=True)
class PastDowntime:
    span: str
    url: str
    changes: list[Change]


class Task(NamedTuple):
    words: Markup
    url: str


def downtime_since(seat: Seat, closing: Entry) -> list[PastDowntime]:
    """The months that have passed since a game session closed, for the seat's own characters."""
    passed = seat.campaign.downtimes.filter(
        months__entry__gt=closing.pk, months__entry__undone=False
    )
    told = []
    for downtime in reversed(passed.distinct().order_by("-pk")[:MAX_DOWNTIMES]):
        schedule = Schedule(seat, downtime)
        months = {n: month for n, month in schedule.months.items() if month.entry_id > closing.pk}
        characters = in_view(schedule)
        reported = reports(schedule, characters)
        changes = [
            _change(seat, character, lived)
            for character in characters
            if (lived := [each for each in reported[character.pk] if each.number in months])
        ]
        span = format_span(months[min(months)].start, months[max(months)].end)
        told.append(PastDowntime(span, seat.url("downtime:report", downtime.pk), changes))
    return told


def _change(seat: Seat, character: Character, months: list[MonthReport]) -> Change:
    plans = dict.fromkeys(seat.presenter.plan(month.plan, month.carer) for month in months)
    facts = (fact for month in months for fact in month.entry.facts)
    events = dict.fromkeys(filter(None, (recollection(fact, character.name) for fact in facts)))
    return Change(character.name, list(plans), months[0].was, months[-1].now, list(events))


def tasks(seat: Seat) -> list[Task]:
    """All that waits for this seat, the most pressing first."""
    return [*_rolls(seat), *_downtime(seat), *_sheets(seat), *_unopened(seat)]


def _rolls(seat: Seat) -> Iterator[Task]:
    if count := len(waiting(seat)):
        words = say_plural("%(num)s roll is waiting.", "%(num)s rolls are waiting.", count)
        yield Task(words, seat.home)


def _downtime(seat: Seat) -> Iterator[Task]:
    if not (downtime := planning.latest(seat)):
        return
    schedule, url = Schedule(seat, downtime), seat.url("downtime:current")
    characters = in_view(schedule)
    if due := [each.name for each in characters if schedule.due(each) or each.pk in schedule.owed]:
        yield Task(say("Downtime is unfinished for %(names)s.", names=listed_with_and(due)), url)
    if not schedule.coming:
        return
    planned = set(downtime.plans.values_list("character", flat=True))
    idle = [
        each.name for each in characters if schedule.takes_part(each) and each.pk not in planned
    ]
    if idle:
        yield Task(
            say("There is no downtime plan for %(names)s.", names=listed_with_and(idle)), url
        )
    if seat.is_storyteller:
        span = format_span(downtime.spans[schedule.coming[0]].start, downtime.whole.end)
        yield Task(say("A downtime is still to be resolved: %(span)s.", span=span), url)


def _sheets(seat: Seat) -> Iterator[Task]:
    characters = known_characters(seat).filter(is_npc=False).order_by("pk")
    ours = [each for each in characters if seat.is_storyteller or is_mine(seat, each)]
    drafts = [each for each in ours if each.standing == Standing.DRAFT]
    for draft in drafts:
        words = say("%(name)s's sheet is still a draft.", name=draft.name)
        yield Task(words, seat.url("characters:sheet", draft.pk))
    if not (seat.is_storyteller or drafts or any(each.is_in_play for each in ours)):
        yield Task(say("You have no character in play."), seat.url("characters:roster"))


def _unopened(seat: Seat) -> Iterator[Task]:
    if keys := seat.member.unopened_pages:
        for page in visible_pages(seat).filter(key__in=keys).only(*Page.LISTED).order_by("lookup"):
            words = say("You have not opened “%(title)s”.", title=page.title)
            yield Task(words, seat.url("casebook:page", page.key))
