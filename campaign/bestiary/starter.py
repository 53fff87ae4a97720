"""The starter bestiary of each system, of which every campaign gets its own copy."""

import csv
from pathlib import Path

from campaign.bestiary.models import Entity, lookup_key
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign

SHIPPED = Path(__file__).parent / "shipped"


def shipped_entries(campaign: Campaign) -> list[Entity]:
    with (SHIPPED / f"{campaign.system_key}.csv").open(encoding="utf-8", newline="") as file:
        rows = [{name: text for name, text in row.items() if text} for row in csv.DictReader(file)]
    entries = []
    for row in rows:
        entity = Entity(campaign=campaign, suggested=True, **row)
        entity.lookup = lookup_key(entity.name, entity.form)
        entity.set_rating(stored.load(campaign.system.rating, row))
        entries.append(entity)
    return entries


def add_starter_bestiary(campaign: Campaign, **_: object) -> int:
    """Add the shipped entries that the campaign lacks, and return how many."""
    present = set(campaign.entities.existing().values_list("lookup", flat=True))
    missing = [entity for entity in shipped_entries(campaign) if entity.lookup not in present]
    return len(Entity.objects.bulk_create(missing))
