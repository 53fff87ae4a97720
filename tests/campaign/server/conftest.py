import shutil

import pytest

from tests.devices import Laptop
from tests.prepared import prepared_once
from tests.processes import Brink

PASSWORD = "a lantern in the fog"
FIRST_CAMPAIGN = f"""
from campaign.accounts.models import User
from tests.campaign.server.tables import seat
seat(User.objects.create_user("Ada", "{PASSWORD}", is_owner=True))
"""


@pytest.fixture(scope="session")
def used_data_dir(empty_data_dir, tmp_path_factory):
    """A data folder that has been served, and holds Ada, her campaign and the examples."""

    def use(folder):
        brink = Brink(shutil.copytree(empty_data_dir, folder, dirs_exist_ok=True))
        brink.run("shell", "-c", FIRST_CAMPAIGN)
        with brink.serve("--demo") as serving:
            Laptop(serving.url).read("/health/")

    return prepared_once(tmp_path_factory, "used", use)


@pytest.fixture
def brink(used_data_dir, tmp_path):
    return Brink(shutil.copytree(used_data_dir, tmp_path / "data"))
