"""What a spreadsheet would do to a bestiary, and doing it."""

import re
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaign.bestiary.checking import Value, revise
from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.campaigns.models import Campaign
from campaign.exchange.spreadsheets import columns
from campaign.exchange.spreadsheets.reading import Reading, Record
from campaign.words.refusals import Refusal
from sanity_rules.system import AnySystem

KEYS_AT_ONCE = 500


class Problem(NamedTuple):
    place: str
    name: str
    column: str  # as the file heads it
    cause: str

    @property
    def where(self) -> str:
        return f"{self.place}, {self.column}" if self.column else self.place

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}"


class Change(NamedTuple):
    entity: Entity  # as it would be
    differences: list[tuple[str, Value, Value]]  # a column's title, before and after


@dataclass
class Review:
    new: list[Entity] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: list[Entity] = field(default_factory=list)
    wrong: list[Problem] = field(default_factory=list)

    @property
    def wrong_rows(self) -> int:
        return len({problem.place for problem in self.wrong})

    @property
    def to_import(self) -> int:
        return len(self.new) + len(self.changed)

    @property
    def fingerprint(self) -> str:
        """It differs if the bestiary has since changed in a way that alters what would be done."""
        changes = [(entity.pk, differences) for entity, differences in self.changed]
        done = repr(([entity.lookup for entity in self.new], changes))
        return blake2b(done.encode(), digest_size=16).hexdigest()


def namesakes(reading: Reading, campaign: Campaign) -> Iterator[Entity]:
    """The entries that rows could stand for, so that a short file does not load a long bestiary."""
    keys = sorted({key for record in reading.records for key in _possible_keys(record)})
    for start in range(0, len(keys), KEYS_AT_ONCE):
        yield from campaign.entities.existing().filter(
            lookup__in=keys[start : start + KEYS_AT_ONCE]
        )


def _key(record: Record) -> str:
    return lookup_key(str(record.values["name"])[:200], str(record.values.get("form", ""))[:200])


def _possible_keys(record: Record) -> Iterator[str]:
    """Its own, and those that it would have if its name ended in a form, in brackets."""
    yield (key := _key(record))
    if key.endswith(")\n"):
        for bracket in re.finditer(r" \(", key):
            yield lookup_key(key[: bracket.start()], key[bracket.end() : -2])


def review(
    reading: Reading,
    system: AnySystem,
    bestiary: Iterable[Entity] = (),
    unused: Collection[str] = (),
) -> Review:
    present = {entity.lookup: entity for entity in bestiary}
    # "Garou (Crinos)", in a sheet that keeps the form in the name.
    as_shown = {lookup_key(str(entity)): entity for entity in present.values() if entity.form}
    found, first_places = Review(), dict[str, str]()
    for record in reading.records:
        name, values = str(record.values["name"]), dict(record.values)
        key = _key(record)
        if (before := present.get(key)) is None and (before := as_shown.get(key)):
            values |= {"name": before.name, "form": before.form}
        entity, faults = _revised(before, values, system, unused)
        faults = _with_own_faults(record, faults)
        first = first_places.setdefault(entity.lookup, record.place)
        if first != record.place and entity.name:
            faults.setdefault(
                "name", _("%(row)s has the same name and form. Keep one of them.") % {"row": first}
            )
        if faults:
            found.wrong += [
                Problem(record.place, name[:100], _heading(reading, column), cause)
                for column, cause in faults.items()
            ]
        elif before is None:
            found.new.append(entity)
        elif differences := _differences(before, entity, system):
            found.changed.append(Change(entity, differences))
        else:
            found.unchanged.append(before)
    return found


def apply(found: Review, campaign: Campaign) -> None:
    """Inside the transaction in which the review was made."""
    if found.wrong:
        raise Refusal(_("Nothing was imported, because some rows are wrong."))
    for entity in found.new:
        entity.campaign = campaign
    Entity.objects.bulk_create(found.new)
    # An upsert, since `bulk_update` takes a minute over thousands of whole rows.
    Entity.objects.bulk_create(
        [change.entity for change in found.changed],
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=[*_stored_columns(campaign.system), "lookup", "suggested"],
    )


def _revised(
    before: Entity | None, values: dict[str, Value], system: AnySystem, unused: Collection[str]
) -> tuple[Entity, dict[str, str]]:
    entity = copy(before) if before else Entity()
    is_archived = values.pop("archived", entity.status == Status.ARCHIVED)
    values["status"] = (Status.ARCHIVED if is_archived else Status.LISTED).value
    values["kind"] = values.get("kind") or entity.kind
    return entity, revise(entity, values, system, unused)


def _with_own_faults(record: Record, faults: dict[str, str]) -> dict[str, str]:
    """A cell that could not be read is named once, and not again as missing."""
    if "" in record.faults:
        return {"": record.faults[""]}  # its cells are under the wrong headings
    if record.faults.keys() & columns.FACTOR_PARTS:
        faults.pop("factor", None)
    return record.faults | {name: faults[name] for name in faults if name not in record.faults}


def _heading(reading: Reading, column: str) -> str:
    if column == "factor" and column not in reading.headings and "x" in reading.headings:
        return _("X and Y")
    return column and reading.headings.get(column, columns.title(column))


def _stored_columns(system: AnySystem) -> list[str]:
    return ["status" if name == "archived" else name for name in columns.of_system(system)]


def _differences(
    before: Entity, after: Entity, system: AnySystem
) -> list[tuple[str, Value, Value]]:
    differing = [c for c in _stored_columns(system) if getattr(before, c) != getattr(after, c)]
    if differing:
        before = copy(before)
        revise(before, {}, system)  # Another spelling of the same value is no change.
    values = [(column, getattr(before, column), getattr(after, column)) for column in differing]
    return [(columns.title(column), old, new) for column, old, new in values if old != new]
