"""What an undo may do to a downtime. It is checked once written, and a refusal rolls it back."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import holding
from campaign.characters.models import Entry
from campaign.downtime.models import CharacterMonth, Month
from campaign.downtime.planning import Opened, refuse_overlap, refuse_reopening
from campaign.downtime.schedule import Schedule
from campaign.words.refusals import Refusal


def check_undo(seat: Seat, entries: list[Entry], **kwargs: object) -> None:
    _call_off_if_unopened(seat, entries)
    originals = (_original(entry) for entry in entries)
    touched = [entry.pk for entry in originals if entry.topic == "downtime"]
    if not touched:
        return
    _refuse_if_a_month_is_held(seat)
    for month in Month.objects.filter(entry__in=touched, entry__undone=True):
        if month.number in Schedule(seat, month.downtime).coming:
            refuse_reopening(month.downtime)
    for entry in Entry.objects.filter(pk__in=touched, undone=False):
        if not (_counts_once(entry) if entry.character_id else _still_fits(entry)):
            raise Refusal(
                _(
                    "That month cannot be brought back: the downtime has changed since, "
                    "or the month was resolved again."
                )
            )
        # It takes the place of a later try whose dice were still falling.
        for row in CharacterMonth.objects.filter(entry=entry):
            row.month.character_months.filter(character=row.character_id, entry=None).delete()


def _original(entry: Entry) -> Entry:
    """What an undo, or the undo of one, is about."""
    while entry.reverses:
        entry = entry.reverses
    return entry


def _call_off_if_unopened(seat: Seat, entries: Collection[Entry]) -> None:
    """Undoing the note that a downtime opens calls it off, if nothing would be lost."""
    notes = [entry for entry in entries if entry.topic == "note"]
    for downtime in seat.campaign.downtimes.filter(opening__in=notes):
        if Schedule(seat, downtime).months:
            raise Refusal(_("Months of this downtime have passed. Undo those first."))
        if downtime.plans.exists():
            raise Refusal(_("This downtime has plans. To drop them, call it off on its own page."))
        downtime.delete()
    if any(_brings_back_an_opening(entry) for entry in entries):
        raise Refusal(_("That downtime was called off or changed. Open a new one, or change it."))


def _brings_back_an_opening(entry: Entry) -> bool:
    if entry.character_id or not entry.reverses:
        return False
    return any(record.get("fact") == Opened.id for record in entry.reverses.trace)


def _refuse_if_a_month_is_held(seat: Seat) -> None:
    held = CharacterMonth.objects.filter(character__campaign=seat.campaign, held=True).first()
    if held:
        holding.refuse_if_held(seat, held.character)


def _still_fits(entry: Entry) -> bool:
    """Whether a month that stands again is still one of its downtime's, and the only such."""
    if not (month := Month.objects.filter(entry=entry).first()):
        return False
    downtime = month.downtime
    refuse_overlap(downtime, month.span)
    standing = downtime.months.filter(number=month.number, entry__undone=False)
    return downtime.spans.get(month.number) == month.span and standing.count() == 1


def _counts_once(entry: Entry) -> bool:
    """Whether a character's month that stands again is their only one, in a month that stands."""
    if not (row := CharacterMonth.objects.filter(entry=entry, month__entry__undone=False).first()):
        return False
    tries = CharacterMonth.objects.filter(
        character=row.character_id,
        month__downtime=row.month.downtime_id,
        month__number=row.month.number,
    )
    return tries.filter(entry__undone=False).count() == 1
