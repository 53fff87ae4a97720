from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("recaps", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="language",
            field=models.CharField(default="en", max_length=10),
        ),
    ]
