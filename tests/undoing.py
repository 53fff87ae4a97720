"""Undoing an entry from its own page, as a Storyteller does."""

import re


def _field(game, entry, name):
    page = game.storyteller.get("characters:undo_page", entry).content.decode()
    found = re.search(f'name="{name}" value="([^"]*)"', page)
    return found and found[1]


def undo_with_the_rest(game, entry):
    """Whether the page offered it."""
    agreed = _field(game, entry, "agreed")
    if agreed is not None:
        game.storyteller.post("characters:undo", entry, agreed=agreed)
    return agreed is not None


def undo_only(game, entry):
    shown = _field(game, entry, "shown")
    assert shown, game.storyteller.reads("characters:undo_page", entry)
    game.storyteller.post("characters:undo_only", entry, shown=shown)


def last_undo(game):
    return game.campaign.entries.exclude(reverses=None).latest("pk")
