from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bestiary", "0004_accents")]

    operations = [
        migrations.AddField(
            model_name="entity",
            name="lost_for_good",
            field=models.BooleanField(default=False, verbose_name="lost for good"),
        ),
    ]
