"""Upgrading a database. A backup is a database, and is migrated when it is restored."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from pydantic_core import to_jsonable_python

from campaign.campaigns.contents import routes_to_campaign
from campaign.campaigns.stored import Document
from campaign.upgrades.formats import FORMATS
from campaign.upgrades.upgrade import Upgrade
from campaign.upgrades.upgrader import Upgrader

BATCH = 500


def schema_needed_by(version: int) -> list[tuple[str, str]]:
    return [migration for upgrade in FORMATS[version] for migration in upgrade.after]


def upgrade_to(version: int) -> Operation:
    def forwards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
        upgrade_database(apps, schema_editor.connection.alias, FORMATS[version])

    return migrations.RunPython(forwards)


def upgrade_database(apps: Apps, alias: str, upgrades: Sequence[Upgrade]) -> None:
    """`apps` holds the historical models. Only the columns that change are written."""
    campaigns = apps.get_model("campaigns", "Campaign")._base_manager.using(alias)
    routes = routes_to_campaign(apps)
    for campaign_id in list(campaigns.values_list("pk", flat=True)):
        upgrader = Upgrader(upgrades)
        for model, route in routes.items():
            table = model._base_manager.using(alias)
            for pk, row in _rows(table.filter(**{route: campaign_id})):
                old = deepcopy(row)
                upgrader.upgrade(model._meta.label_lower, row)
                if changed := {k: v for k, v in row.items() if k not in old or old[k] != v}:
                    table.filter(pk=pk).update(**changed)


def _rows(rows: models.QuerySet[models.Model]) -> Iterator[tuple[int, Document]]:
    """As a campaign file has them. No query is left open while its table is being written."""
    fields = rows.model._meta.concrete_fields
    columns = [field.attname for field in fields if not isinstance(field, models.BinaryField)]
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk").values("pk", *columns)[:BATCH]):
        for row in batch:
            last = row.pop("pk")
            yield last, to_jsonable_python(row)
