"""Opening a downtime, changing its length, and setting plans."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Standing
from campaign.characters.undo import undo
from campaign.downtime.models import Downtime, Month
from campaign.downtime.schedule import Choice, Schedule
from campaign.words.dates import format_day
from campaign.words.refusals import Refusal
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
    is_change: bool = False  # it was open already, with other dates


def latest(seat: Seat) -> Downtime | None:
    return seat.campaign.downtimes.order_by("pk").last()


def open_downtime(seat: Seat, terms: Terms) -> Downtime:
    if (last := latest(seat)) and Schedule(seat, last).coming:
        raise Refusal(_("A downtime is already open. Resolve it, or end it early."))
    downtime = _saved(Downtime(campaign=seat.campaign), terms)
    _announce(seat, downtime)
    return downtime


def revise(schedule: Schedule, terms: Terms) -> None:
    """Lengthen, shorten or move a downtime. Its plans stay."""
    seat, old = schedule.seat, schedule.downtime
    revised = _saved(Downtime(pk=old.pk, campaign=old.campaign, opening_id=old.opening_id), terms)
    for number, month in schedule.months.items():
        if revised.spans.get(number) != month.span:
            reason = _(
                "The month from %(start)s to %(end)s has passed. "
                "Keep it in the downtime, or undo it first."
            )
            raise Refusal(reason % {"start": format_day(month.start), "end": format_day(month.end)})
    if revised.spans.keys() - schedule.months.keys():
        refuse_reopening(revised)
    if revised.whole != old.whole:
        # The note of the old dates is withdrawn, so that the log gives one end.
        Downtime.objects.filter(pk=old.pk).update(opening=None)
        if old.opening:
            undo(seat.under(new_idempotency_key()), old.opening)
        _announce(seat, revised, is_change=True)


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


def refuse_reopening(downtime: Downtime) -> None:
    """Only the latest downtime may have months to come."""
    later = Downtime.objects.filter(campaign=downtime.campaign_id, pk__gt=downtime.pk)
    if after := later.order_by("pk").last():
        reason = _(
            "That would open an earlier downtime again, and another follows it, from %(day)s. "
            "Call that one off first, after undoing any of its months."
        )
        raise Refusal(reason % {"day": format_day(after.start)})


def _announce(seat: Seat, downtime: Downtime, *, is_change: bool = False) -> None:
    opened = Opened(downtime.start, downtime.whole.end, is_change)
    downtime.opening = ledger.record_clock(seat, [opened], EntryDetails("note", Audience.TABLE))
    downtime.save(update_fields=["opening"])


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


def set_plan(schedule: Schedule, character: Character, number: int, choice: Choice) -> None:
    if number not in schedule.open_months(character):
        reason = _("That month is no longer open to %(name)s's plans.")
        raise Refusal(reason % {"name": character.name})
    if choice.carer == character:
        raise Refusal(_("Nobody treats themselves."))
    before = schedule.choice(character, number)
    ruling = before.row.penalised if before.row and before.carer == choice.carer else None
    schedule.downtime.plans.update_or_create(
        character=character,
        first_month=number,
        defaults={
            "stored_plan": stored.dump(choice.plan),
            "carer": choice.carer,
            "penalised": ruling,
            "offer_id": choice.offer_id,
        },
    )


def drop_plan(schedule: Schedule, character: Character, number: int) -> None:
    """Let the month before's plan run on through this one."""
    if number in schedule.open_months(character):
        schedule.downtime.plans.filter(character=character, first_month=number).delete()


def include(schedule: Schedule, npc: Character) -> None:
    """Have one of the Storyteller's own characters go through the months to come, at rest."""
    if schedule.coming and not schedule.takes_part(npc):
        schedule.downtime.plans.get_or_create(character=npc, first_month=schedule.coming[0])


def leave_out(schedule: Schedule, npc: Character) -> None:
    schedule.downtime.plans.filter(character=npc).delete()
