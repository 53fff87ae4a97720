from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial"), ("characters", "0003_held_result")]

    operations = [
        migrations.AddField("entry", "alone", models.BooleanField(default=False)),
        migrations.AddField("entry", "undo_key", models.CharField(blank=True, max_length=32)),
        migrations.AddField(
            "entry",
            "player",
            models.ForeignKey(
                "campaigns.member", models.SET_NULL, null=True, related_name="+", db_index=False
            ),
        ),
        migrations.AddIndex(
            "entry",
            models.Index(
                fields=["player"], condition=models.Q(player__isnull=False), name="players_entries"
            ),
        ),
    ]
