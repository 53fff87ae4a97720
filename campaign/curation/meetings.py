"""Who has met a horror, and what it cost them, as the ledger tells it."""

from dataclasses import dataclass
from datetime import date

from django.db.models import OuterRef, Subquery

from campaign.bestiary.models import Entity
from campaign.characters.models import Entry


@dataclass
class Meetings:
    character_id: int
    name: str
    last: date
    times: int = 0
    moved: int = 0  # the mind's gauge, by all of them together


def meetings_with(entity: Entity) -> list[Meetings]:
    earlier = Entry.objects.filter(
        character=OuterRef("character"), pk__lt=OuterRef("pk"), gauge__isnull=False
    )
    topic = entity.campaign.system.encounter.topic
    entries = entity.entries.filter(topic=topic, undone=False, character__isnull=False)
    found: dict[int, Meetings] = {}
    for character_id, name, day, before, after in (
        entries.annotate(before=Subquery(earlier.order_by("-pk").values("gauge")[:1]))
        .order_by("-pk")
        .values_list("character", "character__name", "date", "before", "gauge")
    ):
        meetings = found.setdefault(character_id, Meetings(character_id, name, day))
        meetings.times += 1
        if before and after:
            meetings.moved += after["value"] - before["value"]
    return sorted(found.values(), key=lambda each: each.name)
