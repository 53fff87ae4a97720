from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0010_picture_tag"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="cued_at",
            field=models.DateTimeField(null=True),
        ),
    ]
