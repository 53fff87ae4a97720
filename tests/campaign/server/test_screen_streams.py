"""A shared screen's stream, which its link opens in place of a sign-in."""

from urllib.error import HTTPError

import pytest

from campaign import live
from tests.devices import Laptop
from tests.game import Game
from tests.screens import Television


@pytest.mark.parametrize("ending", ["screen:revoke", "screen:replace"])
def test_it_lasts_as_long_as_the_link(ending, server, monkeypatch):
    game, elsewhere = Game(monkeypatch), Game(monkeypatch)
    token, device = Television(game.storyteller).token, Laptop(server)
    with pytest.raises(HTTPError, match="404"):
        device.open(f"/campaigns/{elsewhere.campaign.pk}/events/screen/{token}/")

    with device.stream(game.campaign.pk, under=f"screen/{token}/") as events:
        live.announce(game.campaign.pk)
        assert next(events) == ("message", "changed")
        game.storyteller.post(ending)
        assert list(events) == []
    with pytest.raises(HTTPError, match="404"):
        device.open(f"/campaigns/{game.campaign.pk}/events/screen/{token}/")
