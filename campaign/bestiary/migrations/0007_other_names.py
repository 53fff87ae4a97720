from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0006_stats"),
    ]

    operations = [
        migrations.AddField(
            model_name="entity",
            name="other_names",
            field=models.CharField(blank=True, max_length=300, verbose_name="other names"),
        ),
    ]
