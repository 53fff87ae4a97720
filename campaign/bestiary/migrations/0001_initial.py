import django.db.models.deletion
from django.db import migrations, models

import campaign.bestiary.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaign.bestiary.models.new_key, editable=False, max_length=32
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("form", models.CharField(blank=True, max_length=100)),
                ("lookup", models.CharField(editable=False, max_length=601)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("being", "Being"),
                            ("situation", "Situation"),
                            ("tome", "Tome"),
                            ("spell", "Spell"),
                        ],
                        default="being",
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("listed", "Listed"),
                            ("archived", "Archived"),
                            ("improvised", "Improvised"),
                            ("deleted", "Deleted"),
                        ],
                        default="listed",
                        max_length=10,
                    ),
                ),
                (
                    "notes",
                    models.TextField(blank=True, max_length=20000, verbose_name="private notes"),
                ),
                ("tags", models.CharField(blank=True, max_length=300)),
                (
                    "suggested",
                    models.BooleanField(
                        default=False, editable=False, verbose_name="rating is our suggestion"
                    ),
                ),
                ("met_in_story", models.PositiveIntegerField(editable=False, null=True)),
                ("revealed", models.BooleanField(default=False)),
                ("alias", models.CharField(blank=True, max_length=100)),
                (
                    "description",
                    models.TextField(
                        blank=True, max_length=20000, verbose_name="players' description"
                    ),
                ),
                (
                    "factor",
                    models.CharField(blank=True, max_length=20, verbose_name="Sanity Factor"),
                ),
                ("schedule", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("mythos", models.BooleanField(default=False, verbose_name="Mythos")),
                ("flat_loss", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "lore",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="Mythos Lore granted"
                    ),
                ),
                ("harmless_to", models.CharField(blank=True, max_length=200)),
                (
                    "harmless_at_humanity",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="harmless at Humanity"
                    ),
                ),
                ("difficulty", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("loss", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("stress", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("dice", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("damage", models.CharField(blank=True, max_length=300)),
                ("save_ability", models.CharField(blank=True, max_length=20)),
                (
                    "save_dc",
                    models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="save DC"),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entities",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "horror",
            },
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "entity",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="picture",
                        serialize=False,
                        to="bestiary.entity",
                    ),
                ),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                fields=["campaign", "met_in_story", "lookup"], name="bestiary_en_campaig_428d00_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                condition=models.Q(("revealed", True)),
                fields=["campaign", "lookup"],
                name="field_guide",
            ),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                fields=["campaign", "status", "lookup"], name="bestiary_en_campaig_6fddf4_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                fields=["campaign", "status", "tags"], name="bestiary_en_campaig_73fca2_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="entity",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="one_horror_per_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="entity",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "deleted"), _negated=True),
                fields=("campaign", "lookup"),
                name="one_horror_per_name_and_form",
            ),
        ),
    ]
