"""A World of Darkness bestiary as `brink inspect` prints it."""

from dataclasses import asdict

from campaign.bestiary import stats
from campaign.bestiary.models import Entity, Status
from campaign.campaigns.stored import Document
from campaign.exchange.spreadsheets import columns, reading
from campaign.exchange.spreadsheets.matching import Bestiary
from campaign.exchange.spreadsheets.review import review
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError
from sanity_rules.sanity.rating import Factor

SYSTEM = registry.system("sanity")


def inspect(data: bytes) -> tuple[list[Document], list[str]]:
    """The entries that an import into an empty bestiary would make, and its errors."""
    try:
        found = review(reading.read(data, SYSTEM), Bestiary(SYSTEM))
    except RuleError as error:
        return [], [explain(error)]
    errors = [
        f"{finding.place}, {column}: {cause}" if column else f"{finding.place}: {cause}"
        for finding in found.findings
        for column, cause in finding.problems
    ]
    return [_described(finding.after.entity()) for finding in found.saved], errors


def _described(entity: Entity) -> Document:
    values = vars(entity) | {
        "factor": entity.factor or None,
        "tags": entity.tag_list,
        "archived": entity.status == Status.ARCHIVED,
    }
    parts = dict.fromkeys(columns.FACTOR_PARTS)
    if entity.factor:
        parts = asdict(Factor.parse(entity.factor))
    own = {name: values[name] for name in columns.of_system(SYSTEM) if name in values}
    return own | parts | stats.cells_of(entity.stats)
