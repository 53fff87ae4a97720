"""The preview of an import. It is worded once, and stored, so that turning a page is quick."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from more_itertools import chunked

from campaign.bestiary import stats
from campaign.bestiary.checking import Value
from campaign.bestiary.models import KINDS, Entity, Status
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.curation.excerpts import Run, excerpts
from campaign.curation.models import Upload
from campaign.curation.packing import pack, unpack
from campaign.exchange.spreadsheets import columns, findings
from campaign.exchange.spreadsheets.findings import Difference, Finding, Outcome, Problem
from campaign.exchange.spreadsheets.progress import tracked
from campaign.exchange.spreadsheets.reading import Reading
from campaign.exchange.spreadsheets.review import Review
from campaign.presenters.fields import field_label
from campaign.words.joining import listed
from campaign.words.translation import plain, wording

ROWS_PER_PAGE = 100
MAX_UNCHANGED = 300  # that are named


@dataclass(frozen=True)
class Cell:
    heading: str
    before: list[Run]
    after: list[Run]
    outcome: Outcome
    choice: str  # to use the file's value; empty if it is used anyway


@dataclass(frozen=True)
class Row:
    place: str
    name: str
    choice: str  # to skip it, or to bring it back; empty if there is nothing to skip
    summary: str  # of a new entry
    is_revealed: bool
    problems: list[Problem]
    cells: list[Cell]


@dataclass(frozen=True)
class Page:
    sections: dict[Outcome, list[Row]] = field(default_factory=dict)

    @property
    def choices(self) -> set[str]:
        """All that can be ticked on it."""
        rows = [row for rows in self.sections.values() for row in rows]
        own = {row.choice for row in rows} | {cell.choice for row in rows for cell in row.cells}
        return own - {""} | {findings.SKIP_WRONG, findings.RESTORE_ALL, findings.TAKE_ALL}


@dataclass(frozen=True)
class Summary:
    fingerprint: str
    counts: dict[Outcome, int]
    to_import: int  # with nothing ticked
    pages: int
    unchanged: list[str]
    unknown_columns: list[str]
    unread_sheets: list[str]

    @property
    def left_alone(self) -> int:
        return sum(
            self.counts[each] for each in (Outcome.DELETED, Outcome.STALE, Outcome.UNCHANGED)
        )

    def choices_for_all(self, ticked: set[str]) -> dict[str, str]:
        """The labels of the choices for the whole file that would save a tick, or are ticked."""
        counts = self.counts
        offers = [
            (findings.SKIP_WRONG, counts[Outcome.WRONG], _("Skip every wrong row")),
            (findings.RESTORE_ALL, counts[Outcome.DELETED], _("Bring back every deleted entry")),
            (
                findings.TAKE_ALL,
                counts[Outcome.CLASH] + counts[Outcome.STALE],
                _("Use all of the file's values, undoing the changes in Brink"),
            ),
        ]
        return {choice: label for choice, rows, label in offers if rows > 1 or choice in ticked}

    @property
    def unnamed(self) -> int:
        return self.counts[Outcome.UNCHANGED] - len(self.unchanged)


def write(upload: Upload, reading: Reading, found: Review, campaign: Campaign) -> None:
    """Set the upload's preview, without saving it."""
    shown = [each for outcome in Outcome for each in found.of(outcome)]
    unchanged = found.of(Outcome.UNCHANGED)
    shown = shown[: len(shown) - len(unchanged)]
    chunks = list(chunked(shown, ROWS_PER_PAGE)) or [[]]
    with wording(gentle=campaign.gentle_words):
        pages = (_page(each, campaign) for each in tracked(chunks, (0.85, 0.98), len(chunks)))
        upload.packed_pages = pack(pages)
    counts = Counter(each.outcome for each in found.findings)
    summary = Summary(
        found.fingerprint,
        {outcome: counts[outcome] for outcome in Outcome},
        sum(map(_is_imported_unasked, shown)),
        len(chunks),
        [str(each.before) for each in unchanged[:MAX_UNCHANGED]],
        reading.unknown_columns,
        reading.unread_sheets,
    )
    upload.summary = stored.dump(summary)


def read_page(upload: Upload, number: int) -> Page:
    return stored.load(Page, next(unpack(upload.packed_pages, number - 1)))


def _is_imported_unasked(finding: Finding) -> bool:
    is_edited = any(each.outcome == Outcome.CHANGED for each in finding.differences)
    return not finding.problems and (finding.outcome == Outcome.NEW or is_edited)


def _page(shown: list[Finding], campaign: Campaign) -> Page:
    page = Page()
    for finding in shown:
        page.sections.setdefault(finding.outcome, []).append(_row(finding, campaign))
    return page


def _row(finding: Finding, campaign: Campaign) -> Row:
    outcome, entity = finding.outcome, finding.after.entity()
    choices = {Outcome.DELETED: findings.restore(finding.row), Outcome.STALE: ""}
    # A wrong row may be mended by a tick, but its own edits are not what is shown.
    differences = [
        each
        for each in finding.differences
        if not finding.problems or each.outcome != Outcome.CHANGED
    ]
    return Row(
        finding.place,
        str(entity if finding.is_new else finding.before)[:200],
        choices.get(outcome, findings.skip(finding.row)),
        _summary(entity, campaign) if outcome == Outcome.NEW else "",
        finding.is_new and entity.revealed,
        finding.problems,
        [_cell(finding.row, difference) for difference in differences],
    )


def _summary(entity: Entity, campaign: Campaign) -> str:
    rating = campaign.presenter.rating(entity.rating(campaign.system), campaign.options)
    archived = entity.status == Status.ARCHIVED and _("archived")
    cells = stats.cells_of(entity.stats).items()
    stated = (
        _("%(name)s: %(value)s") % {"name": field_label(column), "value": cell[:200]}
        for column, cell in cells
    )
    return plain(listed([KINDS[entity.kind], rating, archived, *stated], " · "))


def _cell(row: int, difference: Difference) -> Cell:
    column, before, after, outcome = difference
    choice = "" if outcome == Outcome.CHANGED else findings.take(row, column)
    texts = excerpts(_shown(column, before), _shown(column, after))
    return Cell(columns.title(column), *texts, outcome, choice)


def _shown(column: str, value: Value) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if column == "status":
        return str(Status(str(value)).label)
    if column == "stats" and value:
        return str(value).replace("_", " ").replace("\n", " · ")
    if column == "kind":
        return str(KINDS[str(value)])
    return _("nothing") if value in (None, "") else str(value)
