import pytest

from tests.campaign.curation.curator import Curator


@pytest.fixture
def curator(game):
    return Curator(game.storyteller)
