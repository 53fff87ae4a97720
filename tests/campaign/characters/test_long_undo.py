from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.characters import undo_plan
from campaign.characters.dependents import MAX_DEPENDENTS
from campaign.characters.models import Entry
from campaign.characters.views import undo as views
from tests.undoing import undo_only, undo_with_the_rest


def long_history(game, ada, pairs):
    """An award of 5, and then many edits of the same field that leave it as it was."""
    game.storyteller.edit(ada, "person.experience", 5)
    first = game.last_entry(ada)
    for value in (6, 5):
        game.storyteller.edit(ada, "person.experience", value)
    pair = list(ada.entries.filter(pk__gt=first.pk).order_by("pk").values())
    Entry.objects.bulk_create(Entry(**row | {"id": None}) for row in pair * (pairs - 1))
    return first


def test_a_long_undo_saves_the_sheet_once_and_makes_few_queries(game, ada):
    first = long_history(game, ada, 150)
    with CaptureQueriesContext(connection) as queries:
        undo_with_the_rest(game, first)
    assert sum(each["sql"].startswith('UPDATE "characters_character"') for each in queries) == 1
    assert len(queries) < 80
    assert game.sheet(ada).person.experience == 0


def test_past_the_limit_only_the_one_entry_can_be_undone(game, ada):
    first = long_history(game, ada, MAX_DEPENDENTS)
    assert "More than 1,000 later entries" in game.storyteller.reads("characters:undo_page", first)
    assert not undo_with_the_rest(game, first)
    undo_only(game, first)
    assert game.sheet(ada).person.experience == 0


def test_the_log_is_read_before_the_lock_and_again_only_if_it_has_grown(game, ada, monkeypatch):
    game.storyteller.edit(ada, "person.experience", 5)
    entry, locked = game.last_entry(ada), []

    def plan_undo(seat, entry):
        plan = undo_plan.plan_undo(seat, entry)
        locked.append(bool(seat.idempotency_key))
        if len(locked) == 1:
            game.storyteller.edit(ada, "person.experience", 9)
        return plan

    monkeypatch.setattr(views, "plan_undo", plan_undo)
    assert game.storyteller.post("characters:undo", entry)["HX-Redirect"]
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert (locked, game.sheet(ada).person.experience) == ([False, True, False], 5)
