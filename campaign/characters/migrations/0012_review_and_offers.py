from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0011_picture_tag"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="on_offer",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="character",
            name="ready_made",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="character",
            name="review",
            field=models.CharField(
                blank=True, choices=[("ready", "Ready"), ("sent_back", "Sent Back")], max_length=10
            ),
        ),
    ]
