from django.db import migrations
from django.db.migrations.loader import MigrationLoader

from campaign.exchange.campaign_file.tables import tables
from campaign.upgrades.formats import FORMATS

DESTRUCTIVE = (
    migrations.DeleteModel,
    migrations.RemoveField,
    migrations.RenameField,
    migrations.RenameModel,
)


def test_each_format_has_its_migration():
    names = [name for app, name in MigrationLoader(None).disk_migrations if app == "upgrades"]
    assert sorted(int(name.rpartition("_")[2]) for name in names) == sorted(FORMATS)


def test_whatever_drops_or_renames_runs_plainly_before_or_after_each_upgrade():
    graph = MigrationLoader(None).graph
    apps = {table.model._meta.app_label for table in tables()}
    destructive = {
        key
        for key, migration in graph.nodes.items()
        if key[0] in apps and any(isinstance(each, DESTRUCTIVE) for each in migration.operations)
    }
    assert destructive
    for upgrade in (key for key in graph.nodes if key[0] == "upgrades"):
        assert destructive <= {*graph.forwards_plan(upgrade), *graph.backwards_plan(upgrade)}
