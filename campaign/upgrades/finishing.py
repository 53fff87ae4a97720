"""What a campaign of format 1 needs that no upgrade can do, since it takes today's rules and data.

It runs when all else is up to date: after the last migration, or at the end of an import.
"""

from django.db import connections, transaction
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor

from campaign.bestiary.starter import add_starter_words
from campaign.campaigns.models import Campaign
from campaign.upgrades.finished_rolls import hold_finished_rolls
from campaign.upgrades.formats import FIRST_VERSION

FROM_FORMAT_1 = ("upgrades", "0001_format_2")


def finish_upgrade(campaign: Campaign, version: int) -> None:
    """`version` is the format that it came from."""
    if version == FIRST_VERSION:
        hold_finished_rolls(campaign)
        add_starter_words(campaign)


def after_migrating(
    using: str, plan: list[tuple[Migration, bool]] | None = None, **signal: object
) -> None:
    if FROM_FORMAT_1 not in {(each.app_label, each.name) for each, _backwards in plan or ()}:
        return
    executor = MigrationExecutor(connections[using])
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return  # The models are ahead of the tables.
    with transaction.atomic(using):
        for campaign in Campaign.objects.using(using):
            finish_upgrade(campaign, FIRST_VERSION)
