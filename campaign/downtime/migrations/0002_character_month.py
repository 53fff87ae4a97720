from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("downtime", "0001_initial")]

    operations = [migrations.RenameModel("Stint", "CharacterMonth")]
