from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0007_other_names"),
        ("campaigns", "0009_previously_and_pins"),
        ("characters", "0008_character_key"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("entity__isnull", False)),
                fields=["entity", "id"],
                name="sightings",
            ),
        ),
    ]
