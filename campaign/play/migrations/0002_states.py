from django.db import migrations, models

STATES = ["called", "requested", "hindered", "rolling", "held"]


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.AddField(
            "prompt",
            "state",
            models.CharField(
                choices=[(state, state.title()) for state in STATES],
                default="called",
                max_length=10,
            ),
        ),
        migrations.AddField("prompt", "stage", models.PositiveIntegerField(default=0)),
        migrations.AddField("prompt", "terms", models.JSONField(null=True)),
        migrations.AddField("prompt", "story", models.PositiveIntegerField(null=True)),
        migrations.AddField("prompt", "story_end", models.CharField(blank=True, max_length=32)),
        migrations.AddField("prompt", "allowed", models.BooleanField(default=False)),
        migrations.AddField("prompt", "spared", models.BooleanField(default=False)),
    ]
