"""What each released version stored opens whole, and plays on. The files are never remade."""

import csv
import gzip
import io
import json
from pathlib import Path
from uuid import uuid4

import pytest
from django.test import Client

from campaign.campaigns.models import Campaign
from campaign.characters.game_sessions import session_spans
from tests.factories import CampaignFactory, EntityFactory, MemberFactory, UserFactory
from tests.processes import Brink
from tests.released.browser import Browser
from tests.released.contents import check_ledger, of_campaign
from tests.released.resuming import resume

HERE = Path(__file__).parent


def named(path):
    return f"{path.parent.name}/{path.name}"


def stored(*patterns):
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=named)


def stored_beside(path, name="contents.json"):
    return json.loads((path.parent / name).read_text())


def played(path):
    """What the release did, put right where it was wrong."""
    plays = stored_beside(path, "play.json")
    if path.parent.name == "format-1":
        # Its undo brought back a rage from many scenes before.
        plays["stress"]["outcome"]["old roll undone"]["sheet"]["hero"]["raging"] = False
    return plays


def with_weapons_as_lines(hero):
    """Format 1 kept a 5e hero's weapons as lines of text."""
    lines = [f"{weapon['name']}: {weapon['damage']}" for weapon in hero.get("weapons", ())]
    return {**hero, "attacks": "\n".join([*lines, *hero["attacks"].splitlines()])}


def assert_kept(old, new, where=""):
    """All that was there is there still. A later version may have added fields."""
    if isinstance(old, dict) and "attacks" in old and "weapons" not in old:
        new = with_weapons_as_lines(new)
    if isinstance(old, dict) and old:
        for key, value in old.items():
            assert key in new, f"{where}/{key}"
            assert_kept(value, new[key], f"{where}/{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for index, value in enumerate(old):
            assert_kept(value, new[index], f"{where}/{index}")
    else:
        assert new == old, where


def restored(path, folder):
    backup = folder / "backup.sqlite3"
    backup.write_bytes(gzip.decompress(path.read_bytes()))
    brink = Brink(folder / "data", BRINK_DEBUG="1")
    brink.run("restore", backup)
    return brink


def imported(path):
    client = Client()
    client.force_login(UserFactory())
    with path.open("rb") as file:
        response = client.post("/campaigns/import/", {"file": file, "key": uuid4().hex})
    assert response.status_code == 302, response.content.decode()
    return Campaign.objects.get()


def in_new_campaign(path, role="storyteller"):
    """A browser in an empty campaign of the system that the file is named for."""
    campaign = CampaignFactory(system_key=path.name.partition(".")[0])
    return Browser(campaign, MemberFactory(campaign=campaign, role=role).user)


@stored("*/backup.sqlite3.gz")
def test_a_backup_opens_whole(path, tmp_path):
    brink = restored(path, tmp_path)
    assert brink.call("tests.released.contents:of_server") == stored_beside(path)


@stored("format-*/backup.sqlite3.gz")
def test_a_backup_plays_on_and_undoes_as_it_did(path, tmp_path):
    brink = restored(path, tmp_path)
    outcomes = brink.call("tests.released.resuming:resume_server", str(path.parent / "play.json"))
    for key, play in played(path).items():
        assert_kept(play["outcome"], outcomes[key], key)


@pytest.mark.django_db
@stored("*/*.zip")
def test_a_campaign_file_opens_whole(path):
    campaign = imported(path)
    assert of_campaign(campaign) == stored_beside(path)[path.stem]
    assert list(session_spans(campaign)) == list(range(1, campaign.session + 1))


@pytest.mark.django_db
@stored("format-*/*.zip")
def test_a_campaign_file_plays_on_and_undoes_as_it_did(path):
    play = played(path)[path.stem]
    assert_kept(play["outcome"], resume(imported(path), play["script"]))


def import_character(browser, path):
    [form] = browser.forms("characters/import/", "/send/")
    with path.open("rb") as file:
        browser.submit(form, file=file, name="Newcomer")
    character = browser.campaign.characters.get()
    check_ledger(character)
    assert "Newcomer" in browser.read(f"characters/{character.pk}/")
    return character


def without_withheld(value):
    """A player's file has null in place of what only the Storyteller knows."""
    if isinstance(value, dict):
        return {key: without_withheld(each) for key, each in value.items() if each is not None}
    return [without_withheld(each) for each in value] if isinstance(value, list) else value


@pytest.mark.django_db
@stored("*/*.storyteller.json", "*/*.player.json")
def test_a_character_file_imports_whole(path):
    browser = in_new_campaign(path)
    document = json.loads(path.read_text())
    # A history with a horror is kept only in a campaign that has that horror.
    for key, names in document.get("names", {}).get("horrors", {}).items():
        EntityFactory(campaign=browser.campaign, key=key, **names)
    character = import_character(browser, path)
    sheet = without_withheld(document["sheet"]) if document["withheld"] else document["sheet"]
    assert_kept(sheet, browser.sheet(character.name))
    assert character.standing == document["standing"]


@pytest.mark.django_db
@stored("*/*.player.json")
def test_a_player_imports_their_own_file_as_a_draft(path):
    assert import_character(in_new_campaign(path, "player"), path).standing == "draft"


def rows_of(content):
    """Without each row's Brink key, which names the campaign that it came from."""
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    return [{column: cell for column, cell in row.items() if column != "Brink key"} for row in rows]


@pytest.mark.django_db
@stored("*/*.csv", "*/*.xlsx")
def test_a_spreadsheet_imports_whole(path):
    browser = in_new_campaign(path)
    with path.open("rb") as file:
        preview = browser.post("bestiary/spreadsheets/", file=file)["HX-Redirect"]
    [form] = (form for form in browser.forms(preview) if form.has("fingerprint"))
    browser.submit(form)
    exported = browser.download("bestiary/spreadsheets/export.csv")
    assert_kept(rows_of(path.with_suffix(".csv").read_bytes()), rows_of(exported))
