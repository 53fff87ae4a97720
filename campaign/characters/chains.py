"""An undo reverses an entry, which may be an undo in its turn. Each chain ends at an original."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet

from campaign.characters.models import Entry
from sanity_rules.procedure import Fact


@dataclass(frozen=True)
class Undone(Fact):
    id = "characters.undone"

    topic: str
    on: date
    restores: bool = False  # it takes back an undo, so that the original stands again
    alone: bool = False


@dataclass(frozen=True)
class Chain:
    entries: tuple[Entry, ...]  # from an entry back to its original, which may be itself

    @property
    def original(self) -> Entry:
        return self.entries[-1]

    @property
    def cancels(self) -> bool:
        """Whether the first entry takes the original away, as opposed to making it stand."""
        return len(self.entries) % 2 == 0

    @property
    def is_alone(self) -> bool:
        return any(each.alone for each in self.entries)


def chains_of(entries: Iterable[Entry], source: QuerySet[Entry] | None = None) -> dict[int, Chain]:
    """By entry id. What they reverse is read from `source`, with no query if there is no undo."""
    source = Entry.objects.defer("options") if source is None else source
    known = {each.pk: each for each in entries}
    asked = newest = list(known.values())
    while wanted := {each.reverses_id for each in newest if each.reverses_id} - known.keys():
        newest = list(source.in_bulk(wanted).values())
        known |= {each.pk: each for each in newest}

    def chain(entry: Entry) -> Chain:
        found = [entry]
        while reversed_id := found[-1].reverses_id:
            found.append(known[reversed_id])
        return Chain(tuple(found))

    return {each.pk: chain(each) for each in asked}
