import pytest


@pytest.fixture
def dagon(game):
    return game.horror("Dagon", factor="2/8", schedule=2, mythos=True)
