import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_hidden_campaign"),
    ]

    operations = [
        migrations.AddField(
            model_name="receipt",
            name="created",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
