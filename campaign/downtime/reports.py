"""What came of each character's months, as one viewer may know it."""

from dataclasses import dataclass
from typing import Any

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Character
from campaign.characters.projection import ShownEntry, show_entry
from campaign.characters.reading import entries_among
from campaign.downtime.models import CharacterMonth, plan_class
from campaign.downtime.resolving import Lived
from campaign.downtime.schedule import Schedule
from sanity_rules.calendar import Span

UNNAMED_CARER = "someone of the Storyteller's choosing"


@dataclass(slots=True)
class Chapter:
    """One resolved month of a character's report."""

    number: int
    span: Span
    plan: Any
    carer: str
    entry: ShownEntry
    was: int | None  # the gauge, unless it is withheld
    now: int | None


def carer_name(seat: Seat, carer: Character | None) -> str:
    if carer is None:
        return ""
    return UNNAMED_CARER if carer.is_npc and not seat.is_storyteller else carer.name


def reports(
    schedule: Schedule, characters: list[Character], *, brief: bool = False
) -> dict[int, list[Chapter]]:
    """Each character's resolved months. In brief, only the first and the latest, without dice."""
    seat = schedule.seat
    stints = {each.pk: schedule.done[each.pk] for each in characters}
    if brief:
        stints = {pk: done[:1] + done[1:][-1:] for pk, done in stints.items()}
    wanted = [stint.entry_id for done in stints.values() for stint in done if stint.entry_id]
    entries = entries_among(seat, wanted)

    def chapter(stint: CharacterMonth) -> Chapter:
        entry = show_entry(seat, entries[stint.entry_id or 0], with_dice=not brief)
        heading = next((fact for fact in entry.facts if isinstance(fact, Lived)), None)
        entry.facts = [fact for fact in entry.facts if fact is not heading]
        return Chapter(
            stint.month.number,
            stint.month.span,
            stored.load(plan_class(seat.system), stint.inputs["plan"] if stint.inputs else {}),
            carer_name(seat, schedule.characters.get(stint.carer_id or 0)),
            entry,
            heading.was if heading else None,
            heading.now if heading else None,
        )

    return {
        pk: [chapter(stint) for stint in done if stint.entry_id in entries]
        for pk, done in stints.items()
    }
