"""A World of Darkness bestiary as `brink inspect` prints it."""

from dataclasses import asdict

from campaign.bestiary.models import Entity, Status
from campaign.campaigns.stored import Document
from campaign.exchange.spreadsheets import columns, reading
from campaign.exchange.spreadsheets.review import review
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError
from sanity_rules.sanity.rating import Factor

SYSTEM = registry.system("sanity")


def inspect(data: bytes) -> tuple[list[Document], list[str]]:
    """The entries that an import into an empty bestiary would make, and its errors."""
    try:
        found = review(reading.read(data, SYSTEM), SYSTEM)
    except RuleError as error:
        return [], [explain(error)]
    return [_described(entity) for entity in found.new], [str(each) for each in found.wrong]


def _described(entity: Entity) -> Document:
    factor = Factor.parse(entity.factor) if entity.factor else None
    values = vars(entity) | {
        "factor": entity.factor or None,
        "tags": entity.tag_list,
        "archived": entity.status == Status.ARCHIVED,
    }
    parts = asdict(factor) if factor else dict.fromkeys(columns.FACTOR_PARTS)
    return {name: values[name] for name in columns.of_system(SYSTEM)} | parts
