import gzip
from urllib.error import HTTPError

import pytest

from campaign.upgrades.formats import FORMATS
from tests.campaign.server.conftest import FIRST_CAMPAIGN, PASSWORD
from tests.devices import Laptop
from tests.processes import Brink, wait_for
from tests.released.test_opening import stored, stored_beside

ANNOUNCE = "from campaign import live; live.announce(1, 'from-afar')"


def test_workers_hear_other_processes_before_and_after_a_restart(postgres, brink):
    club = Brink(brink.data_dir, DATABASE_URL=postgres.new_database())
    with club.serve("--workers", 2) as serving:
        club.run("shell", "-c", FIRST_CAMPAIGN)
        ada = Laptop(serving.url)
        ada.submit("/sign-in/", username="Ada", password=PASSWORD)

        with ada.stream(1) as events:
            club.run("shell", "-c", ANNOUNCE)
            assert next(events) == ("message", "from-afar")

            postgres.stop()
            try:
                with pytest.raises(HTTPError, match="503"):
                    ada.read("/health/")
                with pytest.raises(HTTPError, match="500") as failure:
                    ada.read("/account/")
                assert b"Something went wrong" in failure.value.read()
                assert ada.read("/campaigns/1/events/").startswith("retry:")
            finally:
                postgres.start()
            # The stream may have missed something, so it ends and the page catches up.
            assert [name for name, _ in events if name != "ping"] == []

        wait_for(lambda: serving.output.count("PostgreSQL is back") == 2)
        assert all("Sign out" in ada.read("/account/") for _ in range(10))
        with ada.stream(1) as events:
            club.run("shell", "-c", ANNOUNCE)
            assert next(events) == ("message", "from-afar")


@stored("*/backup.sqlite3.gz")
def test_a_released_database_is_brought_up_to_date(path, postgres, tmp_path):
    (tmp_path / "backup").write_bytes(gzip.decompress(path.read_bytes()))
    club = Brink(tmp_path / "data", DATABASE_URL=postgres.new_database(), BRINK_DEBUG="1")
    club.call("tests.released.postgresql:load_as_released", str(tmp_path / "backup"))
    applied = club.run("migrate")
    assert "Applying upgrades" in applied or path.parent.name == f"format-{max(FORMATS)}"
    assert club.call("tests.released.contents:of_server") == stored_beside(path)
