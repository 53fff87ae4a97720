from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0002_searching"),
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="entry",
            name="characters__key_0d4c48_idx",
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "key"], name="characters__campaig_5cb00b_idx"),
        ),
    ]
