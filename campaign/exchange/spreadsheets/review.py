"""What a spreadsheet would do to a bestiary.

An exported row is compared three ways: as it was exported, as it is in the file, and as it is in
the bestiary. Only a cell that was edited in the file is applied unasked.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from hashlib import blake2b

from django.utils.translation import gettext as _

from campaign.bestiary import stats
from campaign.bestiary.checking import Value, revise
from campaign.bestiary.fields import folded_words_of
from campaign.bestiary.models import Entity, Status, lookup_key
from campaign.exchange.spreadsheets import columns, findings
from campaign.exchange.spreadsheets.findings import Difference, Finding, Outcome, Problem
from campaign.exchange.spreadsheets.keys import RowKey
from campaign.exchange.spreadsheets.matching import Bestiary, Match, Spelling, match, spelling
from campaign.exchange.spreadsheets.progress import Span, tracked
from campaign.exchange.spreadsheets.reading import Reading, Record
from campaign.exchange.spreadsheets.snapshots import Snapshot
from sanity_rules.system import AnySystem


@dataclass(frozen=True)
class Review:
    findings: list[Finding]

    def of(self, outcome: Outcome) -> list[Finding]:
        return [finding for finding in self.findings if finding.outcome == outcome]

    @property
    def saved(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_saved]

    @property
    def is_blocked(self) -> bool:
        return any(finding.problems and not finding.is_skipped for finding in self.findings)

    @property
    def fingerprint(self) -> str:
        """It differs whenever the preview would, but for what is ticked."""
        digest = blake2b(digest_size=16)
        for each in self.findings:
            shown = (each.outcome, each.before and each.before.key, each.differences)
            digest.update(repr(shown).encode())
        return digest.hexdigest()


def review(
    reading: Reading, bestiary: Bestiary, choices: Collection[str] = (), progress: Span = (0, 1)
) -> Review:
    found, matches = [], match(reading.records, bestiary)
    for row, matched in enumerate(tracked(matches, progress, len(matches))):
        finding, faults = _compare(row, matched, bestiary, choices)
        finding.problems = [Problem(_heading(reading, c), cause) for c, cause in faults.items()]
        finding.is_skipped = findings.skip(row) in choices
        found.append(finding)
    _check_names(found, bestiary, _heading(reading, "name"))
    if findings.SKIP_WRONG in choices:
        for finding in found:
            finding.is_skipped |= bool(finding.problems)
    return Review(found)


def _compare(
    row: int, matched: Match, bestiary: Bestiary, choices: Collection[str]
) -> tuple[Finding, dict[str, str]]:
    record, before = matched.record, matched.entity
    after = before.entity() if before else Entity()
    values, differences = _stated(matched, after, bestiary.system), []
    if before and not matched.was_deleted:
        differences = list(_differences(before, values, matched.key, bestiary))
        values = {
            each.column: each.after
            for each in differences
            if each.outcome == Outcome.CHANGED
            or findings.TAKE_ALL in choices
            or findings.take(row, each.column) in choices
        }
    elif matched.key:
        after.key = matched.key.entity_key
    faults = revise(after, values, bestiary.system, bestiary.unused) if values else {}
    after.folded_words = folded_words_of(after)
    finding = Finding(
        row, record.place, before, Snapshot.of(after), matched.was_deleted, differences
    )
    is_restored = findings.RESTORE_ALL in choices or findings.restore(row) in choices
    if matched.was_deleted and not is_restored:
        return finding, {}
    finding.has_effect = bool(values)
    return finding, dict([matched.fault]) if matched.fault else _with_own_faults(record, faults)


def _stated(matched: Match, entity: Entity, system: AnySystem) -> dict[str, Value]:
    """The row's values, by the columns of an entry."""
    record = matched.record
    values = dict(record.values)
    if "archived" in values or entity.status not in (Status.LISTED, Status.ARCHIVED):
        values["status"] = (Status.ARCHIVED if values.pop("archived", 0) else Status.LISTED).value
    if record.stats:  # Those that the file has no column for are kept.
        values["stats"] = stats.joined(system, stats.cells_of(entity.stats) | record.stats)
    if not values.get("kind"):
        values.pop("kind", None)
    is_as_shown = lookup_key(record.name, record.form) == lookup_key(str(entity))
    if entity.form and is_as_shown and not matched.key:
        values |= {"name": entity.name, "form": entity.form}  # The name ends in the form.
    return values


def _differences(
    before: Snapshot, values: dict[str, Value], key: RowKey | None, bestiary: Bestiary
) -> Iterator[Difference]:
    differing = {c: value for c, value in values.items() if value != getattr(before, c)}
    if not differing:
        return
    ours, theirs = before.entity(), before.entity()
    # Both are normalised, so that another spelling of the same value is no difference.
    revise(ours, {}, bestiary.system)
    revise(theirs, differing, bestiary.system)
    for column in columns.stored(bestiary.system):
        old, new = getattr(ours, column), getattr(theirs, column)
        if column not in differing or old == new:
            continue
        if key and key.exported(column, new, differing[column]):
            yield Difference(column, old, new, Outcome.STALE)
        elif column == "stats" and not old:  # Perhaps exported before entries had stats.
            yield Difference(column, old, new, Outcome.CHANGED)
        elif key and not key.exported(column, old, getattr(before, column)):
            yield Difference(column, old, new, Outcome.CLASH)
        else:
            yield Difference(column, old, new, Outcome.CHANGED)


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


def _check_names(found: list[Finding], bestiary: Bestiary, heading: str) -> None:
    """Mark each row that would take a name still in use. Rows may swap names."""
    naming = [each for each in found if each.has_effect and _takes_a_name(each)]
    leaving = {each.before.key for each in naming if each.before and each.is_saved}
    in_use = (each for each in bestiary.entries if each.status != Status.DELETED)
    holders = {_spelling(each): each for each in in_use if each.key not in leaving}
    rows = {each.after.key: each for each in found}
    takers: dict[Spelling, Finding] = {}
    refused = []
    for finding in naming:
        if holder := holders.get(name := _spelling(finding.after)):
            refused.append((finding, holder))
        elif not finding.is_skipped and (finding.is_new or finding.is_saved):
            holders[name], takers[name] = finding.after, finding
    while refused:
        finding, holder = refused.pop()
        was_leaving = finding.is_saved and not finding.is_new
        finding.problems.append(Problem(heading, _name_taken(holder, rows.get(holder.key))))
        # It keeps its old name after all, so a row that was to take that is refused in turn.
        if was_leaving and (kept := finding.before) and _spelling(kept) in takers:
            refused.append((takers.pop(_spelling(kept)), kept))


def _takes_a_name(finding: Finding) -> bool:
    if finding.before and not finding.was_deleted:
        return _spelling(finding.before) != _spelling(finding.after)
    return bool(finding.after.name)


def _spelling(entity: Snapshot) -> Spelling:
    return spelling(entity.name, entity.form)


def _name_taken(holder: Snapshot, row: Finding | None) -> str:
    if row:
        return _("%(row)s has the same name and form. Keep one of them.") % {"row": row.place}
    return _("The bestiary already has %(horror)s. Use another name or form.") % {"horror": holder}
