import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="HiddenCampaign",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="hidden",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("delete_after", models.DateTimeField()),
            ],
        ),
    ]
