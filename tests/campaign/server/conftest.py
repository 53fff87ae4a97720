import shutil

import pytest

from tests import postgres as cluster
from tests.devices import Laptop
from tests.processes import Brink

PASSWORD = "a lantern in the fog"
FIRST_CAMPAIGN = f"""
from campaign.accounts.models import User
from tests.campaign.server.tables import seat
seat(User.objects.create_user("Ada", "{PASSWORD}", is_owner=True))
"""


@pytest.fixture(scope="package")
def used_data_dir(tmp_path_factory):
    """A data folder that has been served once, and holds Ada, her campaign and the examples."""
    brink = Brink(tmp_path_factory.mktemp("used"))
    brink.run("migrate")
    brink.run("shell", "-c", FIRST_CAMPAIGN)
    with brink.serve("--demo") as serving:
        Laptop(serving.url).read("/health/")
    return brink.data_dir


@pytest.fixture
def brink(used_data_dir, tmp_path):
    return Brink(shutil.copytree(used_data_dir, tmp_path / "data"))


@pytest.fixture(scope="package")
def postgres():
    if not cluster.programs():
        pytest.skip("PostgreSQL tests need initdb and pg_ctl.")
    with cluster.running_postgres() as running:
        yield running
