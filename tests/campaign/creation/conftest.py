import pytest

from sanity_rules import registry
from tests.game import Game


@pytest.fixture(params=registry.KEYS)
def any_game(request, db, monkeypatch):
    return Game(monkeypatch, request.param)
