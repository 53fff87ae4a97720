"""A real server is stopped in the middle of an import."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.furnishing import furnish
from campaign.exchange.campaign_file.writing import write
from tests.devices import Phone
from tests.processes import Brink, wait_for


def large_file(path):
    party = furnish("warp", entries=10_000)
    with Path(path).open("wb") as file:
        write(party["campaign"], file)
    return party["storyteller"]


def test_the_reply_and_the_data_agree_and_the_next_start_clears_up(empty_brink, tmp_path):
    brink, file = Brink(empty_brink.data_dir, BRINK_DEBUG="1"), tmp_path / "large.zip"
    session = brink.call(f"{__name__}:large_file", str(file))

    def count(table):
        with closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    entries, members = count("characters_entry"), count("campaigns_member")
    with brink.serve() as serving, closing(Phone(serving.url, session)) as phone:
        progress_page = phone.upload("/campaigns/import/", file, {}).headers["HX-Redirect"]
        wait_for(lambda: count("characters_entry") > entries, 120)
    assert (count("campaigns_hiddencampaign"), count("campaigns_member")) == (1, members)

    with brink.serve() as serving, closing(Phone(serving.url, session)) as phone:
        assert "Nothing was changed" in phone.get(progress_page).text
        wait_for(lambda: count("campaigns_campaign") == 1, 120)
    assert count("characters_entry") == entries
