from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_clear_failed_attempts"),
    ]

    operations = [
        migrations.AddField(
            model_name="onetimelink",
            name="spent",
            field=models.DateTimeField(null=True),
        ),
    ]
