"""The tables of a campaign file, read off the models, so that a new one needs no code here."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache, cached_property
from typing import Annotated, Any, Literal

import pydantic
from django.apps import apps
from django.db import models

from campaign.campaigns.contents import routes_to_campaign
from campaign.campaigns.models import Campaign
from campaign.campaigns.stored import Document
from campaign.casebook.models import PDF

FORMAT = "brink-campaign"
MANIFEST = "campaign.json"

# Accounts and a Discord webhook belong to a server, the search index is made afresh, and the rest
# is soon of no use.
LEFT_BEHIND = {
    "campaigns.member",
    "campaigns.invitation",
    "campaigns.receipt",
    "curation.upload",
    "campaigns.hiddencampaign",
    "screen.screen",
    "screen.cue",
    "discord.webhook",
    "discord.post",
    "discord.message",
    "search.pagewords",
    "search.entrywords",
}

Column = models.Field[Any, Any]

_REAL_TIME = pydantic.Field(
    gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC)
)
_TYPES: dict[str, Any] = {
    "BooleanField": bool,
    "DateField": date,
    "DateTimeField": Annotated[pydantic.AwareDatetime, _REAL_TIME],
    "IntegerField": Annotated[int, pydantic.Field(ge=-(10**9), le=10**9)],
    "JSONField": Any,
    "PositiveIntegerField": Annotated[int, pydantic.Field(ge=0, le=10**9)],
    "PositiveSmallIntegerField": Annotated[int, pydantic.Field(ge=0, lt=2**15)],
}


def rows_file(table: str) -> str:
    return f"{table}.jsonl"


def attachment_file(table: str, number: int, column: Column, row: Document) -> str:
    extension = "pdf" if row.get("media_type") == PDF else "webp"
    return f"{table}/{number}-{column.name}.{extension}"


@dataclass(frozen=True)
class Table:
    model: type[models.Model]
    to_campaign: str  # the lookup that leads from a row to its campaign

    @property
    def name(self) -> str:
        return self.model._meta.label_lower

    def rows_of(self, campaign_id: int) -> models.QuerySet[Any]:
        return self.model._base_manager.filter(**{self.to_campaign: campaign_id}).order_by("pk")

    @cached_property
    def _fields(self) -> list[Column]:
        meta = self.model._meta
        return [field for field in meta.concrete_fields if field is not meta.auto_field]

    @cached_property
    def links(self) -> dict[Column, str]:
        """Each column that refers to another carried row, and that row's table."""
        carried = _routes().keys() - {Campaign}
        return {
            field: field.related_model._meta.label_lower
            for field in self._fields
            if field.related_model in carried
        }

    @cached_property
    def owners(self) -> list[Column]:
        """The columns that name the campaign itself. They are never read from a file."""
        return [field for field in self._fields if field.related_model is Campaign]

    @cached_property
    def attachments(self) -> list[Column]:
        return [field for field in self._fields if isinstance(field, models.BinaryField)]

    @cached_property
    def values(self) -> list[Column]:
        plain = (field for field in self._fields if not field.is_relation)
        return [field for field in plain if field not in self.attachments]

    @cached_property
    def row(self) -> type[pydantic.BaseModel]:
        """A line of the table's file, held to the limits that PostgreSQL has and SQLite lacks."""
        columns: dict[str, Any] = {"id": (int, ...)}
        for field in (*self.values, *self.links):
            hint = _hint(field)
            if field.has_default() or field.null or field.blank:
                default = pydantic.Field(default_factory=field.get_default)
                columns[field.attname] = (hint | None if field.null else hint, default)
            else:
                columns[field.attname] = (hint, ...)
        return pydantic.create_model(self.name, __config__={"extra": "forbid"}, **columns)


def _hint(field: Column) -> Any:
    if field.is_relation:
        return pydantic.PositiveInt
    if field.choices:
        return Literal[tuple(value for value, _ in field.flatchoices) + ("",) * field.blank]
    if isinstance(field, models.CharField | models.TextField):
        return Annotated[str, pydantic.Field(max_length=field.max_length)]
    return _TYPES[field.get_internal_type()]


@cache
def _routes() -> dict[type[models.Model], str]:
    routes = routes_to_campaign(apps).items()
    return {model: route for model, route in routes if model._meta.label_lower not in LEFT_BEHIND}


@cache
def tables() -> list[Table]:
    """The campaign's own table first, and each other after all that it refers to."""
    return [Table(model, route) for model, route in _routes().items()]
