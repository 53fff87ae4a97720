from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0002_states"), ("upgrades", "0001_format_2")]

    operations = [
        migrations.RemoveField("prompt", "started"),
        migrations.RemoveField("prompt", "needs_approval"),
    ]
