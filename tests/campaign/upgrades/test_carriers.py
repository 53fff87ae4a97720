"""One upgrade serves a database, a backup, a campaign file and a character file."""

import gzip
import json
import os
import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaign.campaigns.models import Campaign
from campaign.characters import ledger
from campaign.characters.models import Character, Entry
from campaign.downtime.models import CharacterMonth
from campaign.upgrades import database, formats
from campaign.upgrades.upgrade import Upgrade
from tests.campaign.exchange import samples
from tests.campaign.upgrades.made_up import PlainerNames, aged
from tests.game import Visitor, text_of
from tests.processes import ROOT, Brink

AGED_COLUMNS = [(Character, "stored_sheet"), (Entry, "changes"), (Entry, "trace")]


@pytest.fixture
def noted(played, ada):
    played.storyteller.post("characters:note", text="The tide turns.", reader="table")
    played.storyteller.edit(ada, "person.notes", "Gil is dead.")
    return played


def release(monkeypatch, upgrade):
    monkeypatch.setitem(formats.FORMATS, formats.current_version() + 1, (upgrade,))


def migrate(*upgrades):
    historical = MigrationLoader(None).project_state().apps
    database.upgrade_database(historical, connection.alias, upgrades)


def assert_reads_and_undoes(storyteller):
    log = storyteller.reads("characters:log")
    assert "The tide turns." in log
    assert "jottings" not in log.lower()
    ada = storyteller.campaign.characters.get(name="Ada")
    assert ada.sheet.person.notes == "Gil is dead."
    storyteller.post("characters:undo", ada.entries.latest("pk"))
    ada = storyteller.campaign.characters.get(name="Ada")
    assert ada.sheet.person.notes == "Señor Gil knows."
    assert ledger.replayed(ada) == ledger.state_of(ada)


def test_a_database_is_upgraded(noted, monkeypatch):
    monkeypatch.setattr(database, "BATCH", 3)

    def contents():
        return [dict(model.objects.values_list("pk", column)) for model, column in AGED_COLUMNS]

    original = contents()
    for (model, column), values in zip(AGED_COLUMNS, original, strict=True):
        for pk, value in values.items():
            model.objects.filter(pk=pk).update(**{column: json.loads(aged(json.dumps(value)))})
    assert all(old != new for old, new in zip(contents(), original, strict=True))
    migrate(PlainerNames())
    assert [unordered(each) for each in contents()] == [unordered(each) for each in original]
    assert_reads_and_undoes(noted.storyteller)


def unordered(column):
    """An entry's changes have no order."""
    return {
        pk: sorted(value, key=lambda each: each.get("path", [])) if type(value) is list else value
        for pk, value in column.items()
    }


def aged_file(members):
    names = ("characters.character.jsonl", "characters.entry.jsonl")
    return members | {name: aged(members[name].decode()).encode() for name in names}


def test_a_campaign_file_is_upgraded(noted, monkeypatch):
    old = aged_file(samples.exported(noted.storyteller))
    assert samples.send_campaign(noted.outsider, old).status_code == 422
    release(monkeypatch, PlainerNames())
    arrived = samples.moved(noted.outsider, old)
    new = samples.exported(arrived)
    assert json.loads(new["campaign.json"])["version"] == formats.current_version()
    assert_reads_and_undoes(arrived)
    assert_reads_and_undoes(samples.moved(noted.outsider, new))  # It is not upgraded twice.


def test_an_old_file_that_an_upgrade_cannot_read_is_refused(noted, monkeypatch):
    wrong_shape = samples.exported(noted.storyteller)
    release(monkeypatch, PlainerNames())
    response = samples.send_campaign(noted.outsider, wrong_shape)
    assert "characters.entry.jsonl is at fault. It does not have the shape" in text_of(response)


def test_a_character_file_is_upgraded(noted, ada, monkeypatch):
    old = aged(noted.storyteller.get("exchange:export_character", ada).text).encode()
    release(monkeypatch, PlainerNames())
    assert samples.imported(noted.storyteller, old).sheet == noted.sheet(ada)


SITECUSTOMIZE = """
from campaign.upgrades.formats import FORMATS
from tests.campaign.upgrades.made_up import PlainerNames
FORMATS[2] = (PlainerNames(), *FORMATS[2])
"""


def test_a_backup_is_upgraded_as_it_is_restored(tmp_path):
    backup = tmp_path / "backup.sqlite3"
    released = ROOT / "tests/released/0.1.0/backup.sqlite3.gz"
    backup.write_bytes(gzip.decompress(released.read_bytes()))
    with closing(sqlite3.connect(backup)) as old, old:
        old.create_function("aged", 1, aged)
        for model, column in AGED_COLUMNS:
            old.execute(f"UPDATE {model._meta.db_table} SET {column} = aged({column})")
    # A backup is migrated by another process, which has to know the upgrade too.
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    path = os.pathsep.join([str(tmp_path), str(ROOT)])
    brink = Brink(tmp_path / "data", BRINK_DEBUG="1", PYTHONPATH=path)
    brink.run("restore", backup)
    before, after = brink.call(f"{__name__}:undo_an_edit_of_notes")
    assert before != after


def undo_an_edit_of_notes():
    """Run on the restored database. It returns the notes before and after."""
    campaign = Campaign.objects.get(system_key="sanity")
    storyteller = Visitor(campaign, campaign.members.filter(role="storyteller").earliest("pk").user)
    storyteller.client.defaults["SERVER_NAME"] = "localhost"
    storyteller.reads("characters:log", topic="note")
    path = ["stored_sheet", "person", "notes"]
    entries = campaign.entries.filter(undone=False).order_by("-pk")
    edit = next(each for each in entries if [c["path"] for c in each.changes] == [path])
    before = edit.character.sheet.person.notes
    storyteller.send("characters:undo", edit)
    character = Character.objects.get(pk=edit.character_id)
    assert ledger.replayed(character) == ledger.state_of(character)
    assert character.sheet.person.notes == edit.changes[0]["before"]
    return before, character.sheet.person.notes


class Marking(Upgrade):
    """Leaves a mark in every shape that it is given."""

    def options(self, options, system):
        options["marked"] = system

    def sheet(self, sheet, context):
        assert ("marked" in context.old_options, context.options["marked"]) == (False, "sanity")
        sheet["marked"] = True

    def fact(self, fact_id, values, context):
        values["marked"] = fact_id

    def throw(self, step_id, working, context):
        working["marked"] = step_id

    def action(self, action_id, inputs, context):
        inputs["marked"] = action_id

    def plan(self, plan, context):
        plan["marked"] = True

    def rating(self, rating, context):
        rating["marked"] = True

    def row(self, table, row, context):
        if table == "downtime.month":
            row["start"] = row["start"][:8] + "01"


def test_every_place_that_keeps_a_shape_is_upgraded(played, ada):
    migrate(Marking())
    campaign = Campaign.objects.get(pk=played.campaign.pk)
    ada, prompt = campaign.characters.get(pk=ada.pk), campaign.prompts.get()
    roll, downtime = campaign.entries.filter(topic="horror").get(), campaign.downtimes.get()
    month = downtime.months.get()
    shapes = [
        *(campaign.stored_options, roll.options),
        *(ada.stored_sheet, ledger.replayed(ada)["stored_sheet"]),
        *(record.get("values", record.get("working")) for record in roll.trace),
        *(roll.horror["rating"], prompt.horror["rating"], prompt.inputs["horror"]["rating"]),
        *(plan.stored_plan for plan in downtime.plans.all()),
        CharacterMonth.objects.earliest("pk").inputs["plan"],
    ]
    assert [shape for shape in shapes if "marked" not in shape] == []
    encounter = campaign.system.encounter.id
    assert prompt.inputs["marked"] == campaign.planned_steps.get().inputs["marked"] == encounter
    assert month.start.day == 1
