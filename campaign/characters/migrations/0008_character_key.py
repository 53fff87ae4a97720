from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from campaign.bestiary.models import new_key


def give_each_its_own(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A new column's default is worked out once, for all rows."""
    characters = apps.get_model("characters", "Character").objects
    rows = characters.using(schema_editor.connection.alias)
    for pk in list(rows.values_list("pk", flat=True)):
        rows.filter(pk=pk).update(key=new_key())


class Migration(migrations.Migration):
    dependencies = [("characters", "0007_story_start")]

    operations = [
        migrations.AddField(
            "character", "key", models.CharField(default=new_key, editable=False, max_length=32)
        ),
        migrations.RunPython(give_each_its_own, migrations.RunPython.noop),
    ]
