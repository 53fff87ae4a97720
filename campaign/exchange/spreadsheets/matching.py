"""Which entry of the bestiary each row of a spreadsheet stands for: by its key, or by its name."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from more_itertools import chunked

from campaign.accounts.models import name_key
from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.campaigns.models import Campaign
from campaign.exchange.spreadsheets.columns import KEY
from campaign.exchange.spreadsheets.keys import RowKey, origin_of
from campaign.exchange.spreadsheets.reading import Reading, Record
from campaign.exchange.spreadsheets.snapshots import COLUMNS, Snapshot
from sanity_rules.system import AnySystem

KEYS_AT_ONCE = 500

Spelling = tuple[str, str]


@dataclass(frozen=True)
class Bestiary:
    """As much of a bestiary as one spreadsheet concerns."""

    system: AnySystem
    entries: Collection[Snapshot] = ()  # with those that are deleted but still have a row
    origin: str = ""
    unused: Collection[str] = ()  # the columns that the campaign's options hide


@dataclass(slots=True)
class Match:
    record: Record
    entity: Snapshot | None = None
    key: RowKey | None = None  # only if the row was exported from this bestiary
    fault: tuple[str, str] | None = None  # a column, and why the row cannot be matched

    @property
    def was_deleted(self) -> bool:
        return bool(self.key) and (not self.entity or self.entity.status == Status.DELETED)


def spelling(name: str, form: str) -> Spelling:
    """Without letter case but with accents. No two entries may share it."""
    return name_key(name), name_key(form)


def bestiary_for(reading: Reading, campaign: Campaign) -> Bestiary:
    """Only the entries that rows could stand for, or whose names they could take."""
    keys = {record.key.entity_key for record in reading.records if record.key}
    keyed = {each.key: each for each in _having("key", keys, campaign.entities.all())}
    lookups = {each for record in reading.records for each in _lookups(record, keyed)}
    named = _having("lookup", lookups, campaign.entities.existing())
    entries = [*keyed.values(), *(each for each in named if each.key not in keyed)]
    unused = campaign.system.unused_ratings(campaign.options)
    return Bestiary(campaign.system, entries, origin_of(campaign), unused)


def _having(column: str, values: set[str], entities: QuerySet[Entity]) -> Iterator[Snapshot]:
    for chunk in chunked(sorted(values), KEYS_AT_ONCE):
        found = entities.filter(**{f"{column}__in": chunk})
        yield from map(Snapshot, found.values_list(*COLUMNS))


def _lookups(record: Record, keyed: dict[str, Snapshot]) -> Iterator[str]:
    yield (lookup := lookup_key(record.name, record.form))
    if lookup.endswith(")\n"):  # The name may end in a form.
        for bracket in re.finditer(r" \(", lookup):
            yield lookup_key(lookup[: bracket.start()], lookup[bracket.end() : -2])
    if record.key and (entity := keyed.get(record.key.entity_key)):
        yield lookup_key(record.name, entity.form)
        yield lookup_key(entity.name, record.form)


def match(records: Iterable[Record], bestiary: Bestiary) -> list[Match]:
    """No entry is matched twice. The surest way of matching goes first, for all rows."""
    matches = [Match(record) for record in records]
    _match_keys(matches, bestiary)
    for naming in (spelling, lookup_key, _with_form_in_brackets):
        _match_names(matches, bestiary, naming)
    return matches


def _match_keys(matches: list[Match], bestiary: Bestiary) -> None:
    entries = {entity.key: entity for entity in bestiary.entries}
    keyed = [(each, each.record.key) for each in matches if each.record.key]
    # A campaign that has moved to another server has a new origin, but the same keys.
    ours = {bestiary.origin} | {key.origin for _match, key in keyed if key.entity_key in entries}
    sharing: dict[str, list[Match]] = defaultdict(list)
    for each, key in keyed:
        if key.origin in ours:
            sharing[key.entity_key].append(each)
    for entity_key, rows in sharing.items():
        # A row that was copied to make a new entry has the same key, under another name.
        originals = rows if len(rows) == 1 else [row for row in rows if _has_its_name(row.record)]
        if originals:
            originals[0].key, originals[0].entity = originals[0].record.key, entries.get(entity_key)
            continue
        for row in rows:
            row.fault = (
                KEY,
                _("Other rows have the same key. Clear it in each that is a new entry."),
            )


def _has_its_name(record: Record) -> bool:
    key, stated = record.key, record.values.keys() & {"name", "form"}
    return key is not None and all(key.exported(each, record.values[each]) for each in stated)


def _match_names(
    matches: list[Match], bestiary: Bestiary, naming: Callable[[str, str], object]
) -> None:
    if not (unmatched := [m for m in matches if (m.was_deleted or not m.entity) and not m.fault]):
        return
    taken = {each.entity.key for each in matches if each.entity}
    free: dict[object, list[Snapshot]] = defaultdict(list)
    for entity in bestiary.entries:
        if entity.status != Status.DELETED and entity.key not in taken:
            free[naming(entity.name, entity.form)].append(entity)
    for each in unmatched:
        found = free.pop(naming(each.record.name, each.record.form), [])
        if len(found) == 1:
            each.entity = found[0]
        elif found:
            error = _("This could be %(first)s or %(second)s. Spell it as the bestiary does.")
            each.fault = "name", error % {"first": found[0], "second": found[1]}


def _with_form_in_brackets(name: str, form: str) -> str:
    """`Garou (Crinos)`, as a sheet that has no column for the form writes it."""
    return lookup_key(f"{name} ({form})" if form else name)
