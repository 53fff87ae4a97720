from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0002_searching"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="entity",
            options={"verbose_name": "horror", "verbose_name_plural": "horrors"},
        ),
        migrations.AlterField(
            model_name="entity",
            name="alias",
            field=models.CharField(blank=True, max_length=100, verbose_name="alias"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="damage",
            field=models.CharField(blank=True, max_length=300, verbose_name="damage"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="dice",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="dice"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="difficulty",
            field=models.PositiveSmallIntegerField(
                blank=True, null=True, verbose_name="difficulty"
            ),
        ),
        migrations.AlterField(
            model_name="entity",
            name="flat_loss",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="flat loss"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="form",
            field=models.CharField(blank=True, max_length=100, verbose_name="form"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="harmless_to",
            field=models.CharField(blank=True, max_length=200, verbose_name="harmless to"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="kind",
            field=models.CharField(
                choices=[
                    ("being", "Being"),
                    ("situation", "Situation"),
                    ("tome", "Tome"),
                    ("spell", "Spell"),
                ],
                default="being",
                max_length=10,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="entity",
            name="loss",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="loss"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="name",
            field=models.CharField(max_length=100, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="revealed",
            field=models.BooleanField(default=False, verbose_name="revealed"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="save_ability",
            field=models.CharField(blank=True, max_length=20, verbose_name="save ability"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="schedule",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="schedule"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="stress",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="stress"),
        ),
        migrations.AlterField(
            model_name="entity",
            name="tags",
            field=models.CharField(blank=True, max_length=300, verbose_name="tags"),
        ),
    ]
