"""What came of each character's months, as one viewer may know it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Character
from campaign.characters.projection import ShownEntry, show_entry
from campaign.characters.reading import entries_among
from campaign.downtime.models import CharacterMonth, plan_class
from campaign.downtime.resolving import MonthResolved
from campaign.downtime.schedule import Schedule
from sanity_rules.calendar import Span
from sanity_rules.recovery import Plan


@dataclass(slots=True)
class MonthReport:
    """One resolved month of a character's report."""

    number: int
    span: Span
    plan: Plan
    carer: str
    entry: ShownEntry
    was: int | None  # the gauge, unless it is withheld
    now: int | None


def carer_name(seat: Seat, carer: Character | None) -> str:
    if carer is None:
        return ""
    if carer.is_npc and not seat.is_storyteller:
        return _("someone of the Storyteller's choosing")
    return carer.name


def reports(
    schedule: Schedule, characters: list[Character], *, brief: bool = False
) -> dict[int, list[MonthReport]]:
    """Each character's resolved months. In brief, only the first and the latest, without dice."""
    seat = schedule.seat
    resolved = {each.pk: schedule.done[each.pk] for each in characters}
    if brief:
        resolved = {pk: done[:1] + done[1:][-1:] for pk, done in resolved.items()}
    wanted = [row.entry_id for done in resolved.values() for row in done if row.entry_id]
    entries = entries_among(seat, wanted)

    def report(row: CharacterMonth) -> MonthReport:
        entry = show_entry(seat, entries[row.entry_id or 0], with_dice=not brief)
        heading = next((fact for fact in entry.facts if isinstance(fact, MonthResolved)), None)
        entry.facts = [fact for fact in entry.facts if fact is not heading]
        plan = stored.load(plan_class(seat.system), row.inputs["plan"] if row.inputs else {})
        carer = schedule.characters.get(row.carer_id or 0) if plan.wants_carer else None
        return MonthReport(
            row.month.number,
            row.month.span,
            plan,
            carer_name(seat, carer),
            entry,
            heading.was if heading else None,
            heading.now if heading else None,
        )

    return {
        pk: [report(row) for row in done if row.entry_id in entries]
        for pk, done in resolved.items()
    }
