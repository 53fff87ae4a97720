from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def close_previews(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Their files are still with whoever chose them, and nothing of them was imported."""
    apps.get_model("curation", "Upload").objects.using(schema_editor.connection.alias).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("curation", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(close_previews),
        migrations.RemoveField(model_name="upload", name="reading"),
        migrations.AddField(
            model_name="upload",
            name="packed_reading",
            field=models.BinaryField(default=b""),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="upload",
            name="packed_pages",
            field=models.BinaryField(default=b""),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="upload", name="summary", field=models.JSONField(default=dict)
        ),
        migrations.AddField(
            model_name="upload", name="choices", field=models.JSONField(default=list)
        ),
    ]
