from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_receipt_created")]

    operations = [migrations.AddField("campaign", "stored_fight", models.JSONField(default=dict))]
