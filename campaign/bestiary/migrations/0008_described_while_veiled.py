from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0007_other_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="entity",
            name="described_while_veiled",
            field=models.BooleanField(
                default=False, verbose_name="show the description while it is veiled"
            ),
        ),
    ]
