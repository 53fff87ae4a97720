"""Who has met a horror, and what it cost them, from the ledger."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Max, Sum

from campaign.bestiary.models import Entity
from campaign.words.accents import alphabetical


@dataclass(frozen=True)
class Meetings:
    character_id: int
    name: str
    last: date
    times: int
    moved: int  # the total change to the mind's gauge


def meetings_with(entity: Entity) -> list[Meetings]:
    topic = entity.campaign.system.encounter.topic
    entries = entity.entries.filter(topic=topic, undone=False, character__isnull=False)
    totals = entries.values_list("character").annotate(Max("date"), Count("pk"), Sum("moved"))
    names = dict(entity.campaign.characters.values_list("pk", "name"))
    found = [Meetings(pk, names[pk], last, times, moved) for pk, last, times, moved in totals]
    return sorted(found, key=lambda each: alphabetical(each.name))
