from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0012_has_screen"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="posts_to_discord",
            field=models.BooleanField(default=False),
        ),
    ]
