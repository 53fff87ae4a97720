from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_held_result"),
        ("forecast", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="plannedstep",
            name="audience",
            field=models.CharField(
                blank=True,
                choices=[
                    ("table", "Table"),
                    ("sheet", "Sheet"),
                    ("player", "Player"),
                    ("storyteller", "Storyteller"),
                ],
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="plannedstep",
            name="characters",
            field=models.ManyToManyField(related_name="+", to="characters.character"),
        ),
        migrations.AddField(
            model_name="plannedstep",
            name="forced",
            field=models.ManyToManyField(related_name="+", to="characters.character"),
        ),
    ]
