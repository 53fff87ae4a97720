from django.db import migrations, models

import campaign.bestiary.fields


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0001_initial"),
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="entity",
            name="field_guide",
        ),
        migrations.RemoveIndex(
            model_name="entity",
            name="bestiary_en_campaig_73fca2_idx",
        ),
        migrations.AlterField(
            model_name="entity",
            name="lookup",
            field=campaign.bestiary.fields.BytewiseField(editable=False, max_length=601),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                condition=models.Q(("revealed", True)),
                fields=["campaign", "lookup", "status", "revealed"],
                name="field_guide",
            ),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(fields=["campaign", "tags"], name="tag_lists"),
        ),
    ]
