from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_notes_their_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A player's note goes to its writer, and a Storyteller's to the character's present player."""
    alias = schema_editor.connection.alias
    entries = apps.get_model("characters", "Entry").objects.using(alias)
    notes = entries.filter(topic="note", audience="player")
    members = apps.get_model("campaigns", "Member").objects.using(alias)
    for member in members.select_related("user"):
        storytellers = members.filter(campaign=member.campaign_id, role="storyteller")
        names = storytellers.values("user__username")
        notes.filter(character__player=member, actor__in=names).update(player=member)
        if member.role == "player":
            written = notes.filter(campaign=member.campaign_id, actor=member.user.username)
            written.update(player=member)


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_undos_and_private_notes")]

    operations = [
        migrations.RunPython(give_notes_their_players, migrations.RunPython.noop),
    ]
