import pytest

from tests.campaign.fights.scene import Scene


@pytest.fixture
def scene(game):
    return Scene(game)
