from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("downtime", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("stint", "one_open_stint"),
        migrations.RenameModel("Stint", "CharacterMonth"),
        migrations.AlterField(
            "charactermonth",
            "month",
            models.ForeignKey("downtime.month", models.CASCADE, related_name="character_months"),
        ),
        migrations.AddConstraint(
            "charactermonth",
            models.UniqueConstraint(
                fields=["month", "character"],
                condition=models.Q(entry=None),
                name="one_open_character_month",
            ),
        ),
    ]
