from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import campaign.bestiary.fields
from campaign.words.accents import fold

BATCH = 500


def fold_accents(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    entities = apps.get_model("bestiary", "Entity").objects.using(schema_editor.connection.alias)
    rows = entities.order_by("pk").values_list(
        "pk", "lookup", "name", "form", "tags", "alias", "notes"
    )
    last = 0
    while batch := list(rows.filter(pk__gt=last)[:BATCH]):
        for last, old_lookup, name, form, *texts in batch:
            lookup = f"{fold(name)}\n{fold(form)}"[:601]
            words = campaign.bestiary.fields.folded_words(*texts)
            if words or lookup != old_lookup:
                entities.filter(pk=last).update(lookup=lookup, folded_words=words)


class Migration(migrations.Migration):
    dependencies = [
        ("bestiary", "0003_labels"),
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="entity",
            name="one_horror_per_name_and_form",
        ),
        migrations.RemoveIndex(
            model_name="entity",
            name="bestiary_en_campaig_428d00_idx",
        ),
        migrations.AddField(
            model_name="entity",
            name="folded_words",
            field=campaign.bestiary.fields.FoldedWordsField(blank=True, editable=False),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                condition=models.Q(("status", "deleted"), _negated=True),
                fields=["campaign", "lookup"],
                name="names",
            ),
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                condition=models.Q(("met_in_story__isnull", False)),
                fields=["campaign", "met_in_story", "lookup"],
                name="horrors_met",
            ),
        ),
        migrations.RemoveIndex(
            model_name="entity",
            name="field_guide",
        ),
        migrations.AddIndex(
            model_name="entity",
            index=models.Index(
                condition=models.Q(("revealed", True)),
                fields=["campaign", "lookup", "id", "status", "revealed"],
                name="field_guide",
            ),
        ),
        migrations.AddConstraint(
            model_name="entity",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "deleted"), _negated=True),
                fields=("campaign", "name", "form"),
                name="one_horror_per_spelling",
            ),
        ),
        migrations.RunPython(fold_accents),
    ]
