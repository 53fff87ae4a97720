"""The starter bestiary of each system, of which every campaign gets its own copy.

| In `shipped/` | Holds |
|---|---|
| `SYSTEM.csv` | the entries and their ratings, with a note where the system needs one |
| `words/*.toml` | each horror's words, once for all the systems that ship it |
| `stats/BASE_GAME.csv` | each being's stats as a foe, spelled as Brink writes them |

Words and stats are filed under an entry's full name, or under the name in its `same_as` column.
"""

import csv
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from campaign.bestiary import stats
from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from sanity_rules import registry

SHIPPED = Path(__file__).parent / "shipped"
PARTS_OF_NOTES = {"signs": "Signs", "wants": "It wants", "run": "Running it", "ends": "How it ends"}

Row = dict[str, str]


@dataclass(frozen=True)
class Starter:
    listed: Row  # its line in the system's file
    written: Row  # its words and stats, by column


@cache
def starters(system_key: str) -> dict[str, Starter]:
    """By lookup key."""
    system = registry.system(system_key)
    foes = {row.pop("being"): row for row in _rows(f"stats/{system.foes.base_game}.csv")}
    found = {}
    for row in _rows(f"{system_key}.csv"):
        name, form = row["name"], row.get("form", "")
        filed_under = row.pop("same_as", "") or str(Entity(name=name, form=form))
        words = _words()[filed_under]
        parts = (
            f"{title}: {words[part]}" for part, title in PARTS_OF_NOTES.items() if part in words
        )
        found[lookup_key(name, form)] = Starter(
            row,
            {
                "alias": words["alias"],
                "other_names": words["other_names"],
                "tags": ", ".join(sorted(words["tags"].split(", "))),
                "description": words["description"],
                "notes": "\n\n".join(filter(None, [row.get("notes"), *parts])),
                "stats": stats.joined(system, foes.get(filed_under, {})),
            },
        )
    return found


def shipped_entries(campaign: Campaign) -> list[Entity]:
    entries = []
    for lookup, starter in starters(campaign.system_key).items():
        columns = starter.listed | starter.written
        entity = Entity(campaign=campaign, lookup=lookup, suggested=True, **columns)
        entity.set_rating(stored.load(campaign.system.rating, starter.listed))
        entries.append(entity)
    return entries


def add_starter_bestiary(campaign: Campaign, **_: object) -> int:
    """Add the shipped entries that the campaign lacks, and return how many."""
    present = set(campaign.entities.existing().values_list("lookup", flat=True))
    missing = [entity for entity in shipped_entries(campaign) if entity.lookup not in present]
    return len(Entity.objects.bulk_create(missing))


def add_starter_words(campaign: Campaign) -> None:
    """Write the words and stats into a bestiary that began without them.

    A column is filled only if it is as it was shipped then: empty, or with the system's one note.
    """
    shipped = starters(campaign.system_key)
    kept = campaign.entities.filter(status__in=[Status.LISTED, Status.ARCHIVED])
    for entity in kept.filter(lookup__in=shipped):
        starter = shipped[entity.lookup]
        if entity.kind != starter.listed["kind"]:
            continue
        for column, text in starter.written.items():
            if getattr(entity, column) == starter.listed.get(column, ""):
                setattr(entity, column, text)
        entity.save()


def suggested_columns(entity: Entity) -> set[str]:
    """Those that still hold our words or stats."""
    starter = starters(entity.campaign.system_key).get(entity.lookup)
    written = starter.written if starter else {}
    return {column for column, text in written.items() if text and getattr(entity, column) == text}


def _rows(name: str) -> list[Row]:
    with (SHIPPED / name).open(encoding="utf-8", newline="") as file:
        return [{name: text for name, text in row.items() if text} for row in csv.DictReader(file)]


@cache
def _words() -> dict[str, Row]:
    files = (tomllib.loads(path.read_text("utf-8")) for path in SHIPPED.glob("words/*.toml"))
    return {name: words for file in files for name, words in file.items()}
