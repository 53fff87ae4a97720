import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.processes import Brink

# Another connection changes every campaign after each table is copied.
BACK_UP_IN_MID_PLAY = """
import os, psycopg
from django.core.management import call_command
from campaign.server import transfer

def copy_then_play(*arguments, copy=transfer._copy_table):
    copy(*arguments)
    playing.execute("UPDATE campaigns_campaign SET today = today + 1")

with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as playing:
    transfer._copy_table = copy_then_play
    call_command("backup", r"{path}")
"""


def as_value(text):
    """PostgreSQL keeps JSON's values but not the order of its keys."""
    return json.loads(text) if text.startswith((b"{", b'["', b"[{")) else text.decode()


def rows(path):
    """Every row of a SQLite file, less its search indexes and its record of migrations."""
    with closing(sqlite3.connect(path)) as database:
        database.text_factory = as_value
        tables = database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' "
            "AND name NOT IN ('django_migrations', 'sqlite_sequence') "
            "AND name NOT GLOB 'search_*_index*'"
        ).fetchall()
        return {
            name: database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall()
            for (name,) in tables
        }


@pytest.fixture(scope="module")
def backup(used_data_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("backups")
    data_dir = shutil.copytree(used_data_dir, tmp_path_factory.mktemp("backed-up") / "data")
    Brink(data_dir).run("backup", folder)
    (path,) = folder.iterdir()
    return path


def test_a_backup_restores_whole_on_a_new_computer(brink, backup, tmp_path):
    Brink(tmp_path / "new").run("restore", backup)
    assert rows(tmp_path / "new" / "brink.sqlite3") == rows(brink.data_dir / "brink.sqlite3")
    assert backup.stat().st_mode & 0o077 == 0


def test_a_backup_in_mid_play_has_what_is_committed_and_no_more(brink, tmp_path):
    with closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as playing:
        with playing:
            playing.execute("INSERT INTO accounts_policy VALUES (1, 0)")
        playing.execute("UPDATE accounts_policy SET open_sign_up = 1")
        brink.run("backup", tmp_path / "now.sqlite3")
    assert rows(tmp_path / "now.sqlite3")["accounts_policy"] == [(1, 0)]


def test_a_data_folder_rescued_after_a_crash_restores_with_its_latest_play(brink, tmp_path):
    with closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as playing:
        with playing:
            playing.execute("INSERT INTO accounts_policy VALUES (1, 0)")
        rescued = shutil.copytree(brink.data_dir, tmp_path / "rescued")
    Brink(tmp_path / "new").run("restore", rescued / "brink.sqlite3")
    assert rows(tmp_path / "new" / "brink.sqlite3")["accounts_policy"] == [(1, 0)]


def test_nothing_is_overwritten_by_accident(brink, backup):
    live = brink.data_dir / "brink.sqlite3"
    with closing(sqlite3.connect(live)) as database, database:
        database.execute("UPDATE accounts_user SET username = 'Since' WHERE is_owner")
    since = rows(live)

    assert "already exists" in brink.refusal("backup", backup)
    assert "--replace" in brink.refusal("restore", backup)
    assert rows(live) == since

    brink.run("restore", backup, "--replace")
    assert rows(live) == rows(backup)
    assert [rows(kept) for kept in brink.data_dir.glob("backups/*")] == [since]


def test_a_damaged_backup_is_refused(brink, backup, tmp_path):
    (tmp_path / "half").write_bytes(backup.read_bytes()[: backup.stat().st_size // 2])
    assert "not a whole Brink backup" in brink.refusal("restore", tmp_path / "half", "--replace")
    assert rows(brink.data_dir / "brink.sqlite3") == rows(backup)


def test_a_damaged_database_can_be_replaced(brink, backup):
    live = brink.data_dir / "brink.sqlite3"
    live.write_bytes(b"ashes" * 1000)
    assert "Cannot use the database" in brink.refusal("serve", "--port", 0)
    brink.run("restore", backup, "--replace")
    assert rows(live) == rows(backup)


def test_an_upgrade_saves_the_database_first_and_that_older_file_restores(brink, tmp_path):
    table = "axes_accessattemptexpiration"  # No other migration depends on the one that makes it.
    live = brink.data_dir / "brink.sqlite3"
    with closing(sqlite3.connect(live)) as database:
        database.executescript(
            f"DROP TABLE {table};"
            "DELETE FROM django_migrations WHERE name = '0010_accessattemptexpiration'"
        )
    older = rows(live)
    with brink.serve():
        (kept,) = brink.data_dir.glob("backups/before-upgrade-*")
    assert rows(kept) == older

    Brink(tmp_path / "new").run("restore", kept)
    assert rows(tmp_path / "new" / "brink.sqlite3") == rows(live) == older | {table: []}


def test_a_backup_moves_to_postgresql_and_back_as_of_one_instant(postgres, backup, tmp_path):
    club = Brink(tmp_path / "club", DATABASE_URL=postgres.new_database())
    club.run("restore", backup)
    club.run("shell", "-c", BACK_UP_IN_MID_PLAY.format(path=tmp_path / "back.sqlite3"))
    assert rows(tmp_path / "back.sqlite3") == rows(backup)
    # A new row must not collide with a restored one.
    club.run("createsuperuser", "--noinput", "--username", "Ben")
