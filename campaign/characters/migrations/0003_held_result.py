from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_keys_by_campaign")]

    operations = [migrations.AddField("character", "held_result", models.JSONField(null=True))]
