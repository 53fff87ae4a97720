import pytest

from tests.game import Game


@pytest.fixture
def game(db, monkeypatch):
    return Game(monkeypatch, "stress")
