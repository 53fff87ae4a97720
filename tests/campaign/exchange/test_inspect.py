import json

import pytest

from campaign.exchange.command import main
from tests.campaign.exchange.samples import actor, encoded
from tests.processes import Brink

BESTIARY = "Name;Sanity Factor;Schedule;Mythos;Notes\nDeep One;1/6;1;yes;Wet\nCorpse;0/1;;;\n"


@pytest.fixture
def inspect(tmp_path, capsys):
    def inspect(name, data):
        (tmp_path / name).write_bytes(data)
        return main([str(tmp_path / name)]), *capsys.readouterr()

    return inspect


def test_a_bestiary_is_read_with_no_database_and_no_data_folder(tmp_path):
    (tmp_path / "horrors.csv").write_text(BESTIARY)
    brink = Brink(tmp_path / "data", DATABASE_URL="not a database")
    done = brink.attempt("inspect", tmp_path / "horrors.csv")
    assert done.returncode == 0, done.stderr
    fields = ("name", "x", "y", "schedule", "mythos", "notes")
    assert [[entry[field] for field in fields] for entry in json.loads(done.stdout)] == [
        ["Deep One", 1, 6, 1, True, "Wet"],
        ["Corpse", 0, 1, None, False, ""],
    ]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("name", ["ines.json", "download"])
def test_a_character_is_known_by_its_content(inspect, name):
    status, out, _ = inspect(name, encoded(actor()).decode().encode("utf-16"))
    read = json.loads(out)
    assert (status, read["name"], read["sheet"]["humanity"]) == (0, "Inés Roca", 7)


def test_brinks_own_character_file_is_read(inspect, game, ada):
    _, out, _ = inspect("ada.json", game.player.get("exchange:export_character", ada).content)
    assert json.loads(out)["sheet"]["mind"]["base"] == 7


def test_each_error_is_a_line_and_the_status_is_1(inspect):
    status, out, errors = inspect("a.csv", b"Name,Sanity Factor\nOne,7/3\nTwo,much\n")
    assert (status, out, len(errors.splitlines())) == (1, "", 2)
    status, out, errors = inspect("a.json", b"[1,")
    assert (status, out) == (1, "")
    assert "a.json: It is not JSON" in errors


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.xml", b"<?xml version='1.0'?><a/>"), ("a.csv", b"<html>"), ("a.pdf", b"%PDF-1.7\n")],
)
def test_another_kind_of_file_is_called_that(inspect, name, data):
    status, _, errors = inspect(name, data)
    assert (status, "not a kind of file that Brink reads" in errors) == (1, True)


def test_a_missing_file_is_an_error(tmp_path, capsys):
    assert main([str(tmp_path / "none.csv")]) == 1
    assert "No such file" in capsys.readouterr().err
