from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bestiary", "0005_lost_for_good")]

    operations = [
        migrations.AddField(
            "entity", "stats", models.TextField(blank=True, max_length=20000, verbose_name="stats")
        )
    ]
