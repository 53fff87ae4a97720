from django.db import migrations

from campaign.upgrades.database import schema_needed_by, upgrade_to


class Migration(migrations.Migration):
    dependencies = [
        # The tables of format 1.
        ("bestiary", "0002_searching"),
        ("characters", "0002_keys_by_campaign"),
        ("downtime", "0001_initial"),
        ("forecast", "0001_initial"),
        ("play", "0001_initial"),
        *schema_needed_by(2),
    ]

    operations = [upgrade_to(2)]
