import pytest

from tests.screens import Television


@pytest.fixture
def tv(game):
    return Television(game.storyteller)
