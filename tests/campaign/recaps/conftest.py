import pytest


class Evening:
    """The Storyteller's moves, each of which returns the campaign's newest entry."""

    def __init__(self, game):
        self.game = game

    def _post(self, route, *args, **data):
        self.game.storyteller.post(route, *args, **data)
        return self.game.last_entry()

    def begin(self, *present):
        return self._post("play:begin_session", characters=[each.pk for each in present])

    def note(self, text, reader="table"):
        return self._post("characters:note", text=text, reader=reader)

    def end_scene(self):
        return self._post("play:end_scene")

    def close(self):
        return self._post("play:end_session")

    def undo(self, entry):
        return self._post("characters:undo", entry)

    def publish(self):
        return self._post("recaps:publish", self.page.key)

    @property
    def page(self):
        return self.game.campaign.pages.filter(session__isnull=False).latest("session", "pk")


@pytest.fixture
def evening(game):
    return Evening(game)
