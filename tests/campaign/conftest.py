import pytest

from tests.game import Game, mortal


@pytest.fixture
def game(db, monkeypatch):
    game = Game(monkeypatch)
    yield game
    game.dice.load()  # Fails if the server left loaded dice unrolled.


@pytest.fixture
def ada(game):
    """The player's character: Base 7, Wits 2."""
    return game.character("Ada", mortal(willpower=7), game.player)


@pytest.fixture
def ben(game):
    """The other player's character: Base 3, Wits 2."""
    return game.character("Ben", mortal(willpower=3), game.other)


@pytest.fixture
def deep_one(game):
    return game.horror("Deep One", factor="1/6", schedule=1, mythos=True)
