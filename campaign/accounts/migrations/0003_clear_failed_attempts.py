from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def clear_attempts(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """They were stored with what was typed, which can be a password or close to one."""
    apps.get_model("axes", "AccessAttempt").objects.all().delete()
    # A deleted row stays in the file until it is overwritten.
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("VACUUM")
    else:
        schema_editor.execute("VACUUM FULL axes_accessattempt")


class Migration(migrations.Migration):
    atomic = False  # VACUUM cannot run in a transaction.
    dependencies = [("accounts", "0002_session_backend"), ("axes", "0009_add_session_hash")]
    operations = [migrations.RunPython(clear_attempts, migrations.RunPython.noop)]
