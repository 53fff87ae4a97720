"""Opening a downtime, changing its length, and setting plans."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.characters.undo import undo
from campaign.downtime.models import Downtime, Month
from campaign.downtime.schedule import Schedule
from campaign.words.dates import format_day
from campaign.words.refusals import Refusal
from sanity_rules import recovery
from sanity_rules.bounds import Between
from sanity_rules.calendar import Span, Unit
from sanity_rules.procedure import Fact


@dataclass(frozen=True)
class Terms:
    start: date
    length: Annotated[int, Between(1, 9999)]
    unit: Unit = Unit.MONTHS


@dataclass(frozen=True)
class Opened(Fact):
    id = "downtime.opened"

    start: date
    end: date


def latest(seat: Seat) -> Downtime | None:
    return seat.campaign.downtimes.order_by("pk").last()


def open_downtime(seat: Seat, terms: Terms) -> Downtime:
    if (last := latest(seat)) and Schedule(seat, last).coming:
        raise Refusal(_("A downtime is already open. Resolve it, or end it early."))
    downtime = _saved(Downtime(campaign=seat.campaign), terms)
    opened = Opened(downtime.start, downtime.whole.end)
    downtime.opening = ledger.record_clock(seat, [opened], EntryDetails("note", Audience.TABLE))
    downtime.save(update_fields=["opening"])
    return downtime


def revise(schedule: Schedule, terms: Terms) -> None:
    """Lengthen, shorten or move a downtime. Its plans stay."""
    old = schedule.downtime
    revised = _saved(Downtime(pk=old.pk, campaign=old.campaign, opening_id=old.opening_id), terms)
    for number, month in schedule.months.items():
        if revised.spans.get(number) != month.span:
            reason = _(
                "The month from %(start)s to %(end)s has passed. "
                "Keep it in the downtime, or undo it first."
            )
            raise Refusal(reason % {"start": format_day(month.start), "end": format_day(month.end)})


def end_early(schedule: Schedule) -> None:
    """Drop the months that have not passed, which may be all of them."""
    downtime = schedule.downtime
    if not schedule.months:
        opening = downtime.opening
        downtime.delete()
        if opening:
            undo(schedule.seat, opening)
    elif (last := max(schedule.months)) < len(downtime.spans):
        length = last * Unit(downtime.unit).in_a_month
        revise(schedule, Terms(downtime.start, length, Unit(downtime.unit)))


def call_off_if_unopened(seat: Seat, entries: list[Entry], **kwargs: object) -> None:
    """Undoing the note that a downtime opens calls it off, if nothing would be lost."""
    notes = [entry for entry in entries if entry.topic == "note"]
    for downtime in seat.campaign.downtimes.filter(opening__in=notes):
        if Schedule(seat, downtime).months:
            raise Refusal(_("Months of this downtime have passed. Undo those first."))
        if downtime.plans.exists():
            raise Refusal(_("This downtime has plans. To drop them, call it off on its own page."))
        downtime.delete()
    if any(_brings_back_an_opening(entry) for entry in entries):
        raise Refusal(_("That downtime was called off. Open a new one."))


def _brings_back_an_opening(entry: Entry) -> bool:
    if entry.character_id or not entry.reverses:
        return False
    return any(record.get("fact") == Opened.id for record in entry.reverses.trace)


def _saved(downtime: Downtime, terms: Terms) -> Downtime:
    downtime.start, downtime.length, downtime.unit = terms.start, terms.length, terms.unit
    downtime.clean()
    refuse_overlap(downtime, downtime.whole)
    downtime.save()
    return downtime


def refuse_overlap(downtime: Downtime, span: Span) -> None:
    """Nobody recovers twice from the same days."""
    passed = Month.objects.filter(downtime__campaign=downtime.campaign_id, entry__undone=False)
    clashes = passed.filter(start__lt=span.end, end__gt=span.start).exclude(downtime=downtime.pk)
    if clash := clashes.order_by("end").last():
        reason = _("Another downtime has covered the days up to %(day)s. Start from there.")
        raise Refusal(reason % {"day": format_day(clash.end)})


def carers(schedule: Schedule) -> dict[int, str]:
    """The characters whom this viewer may name as a carer, whether or not they can treat."""
    return {
        each.pk: each.name
        for each in schedule.characters.values()
        if each.standing == Standing.ACTIVE and (schedule.seat.is_storyteller or not each.is_npc)
    }


def set_plan(
    schedule: Schedule,
    character: Character,
    number: int,
    plan: recovery.Plan,
    carer: Character | None = None,
) -> None:
    if number not in schedule.open_months(character):
        reason = _("That month is no longer open to %(name)s's plans.")
        raise Refusal(reason % {"name": character.name})
    if carer == character:
        raise Refusal(_("Nobody treats themselves."))
    carer = carer if plan.wants_carer else None
    before = schedule.plan_for(character, number)
    ruling = before.row.penalised if before.row and before.carer == carer else None
    schedule.downtime.plans.update_or_create(
        character=character,
        first_month=number,
        defaults={"stored_plan": stored.dump(plan), "carer": carer, "penalised": ruling},
    )


def drop_plan(schedule: Schedule, character: Character, number: int) -> None:
    """Let the month before's plan run on through this one."""
    if number in schedule.open_months(character):
        schedule.downtime.plans.filter(character=character, first_month=number).delete()
