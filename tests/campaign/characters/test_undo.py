from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.game import mortal
from tests.undoing import undo_with_the_rest


def set_sanity(game, character, dots):
    game.storyteller.edit(character, "mind.current", dots)
    return game.last_entry(character)


def test_undo_leaves_later_changes_to_other_fields(game, ada):
    entry = set_sanity(game, ada, 3)
    game.player.edit(ada, "person.gear", "A lamp")
    for _ in range(2):
        game.storyteller.post("characters:undo", entry)
    sheet = game.sheet(ada)
    assert (sheet.mind.current, sheet.person.gear) == (7, "A lamp")
    assert ada.entries.filter(topic="undo").count() == 1


def test_later_entries_on_the_same_fields_are_listed_first(game, ada):
    first, _ = set_sanity(game, ada, 5), set_sanity(game, ada, 3)
    reply = game.storyteller.post("characters:undo", first)
    assert reply["HX-Redirect"] == game.storyteller.url("characters:undo_page", first)
    assert "1 later entry built on it" in game.storyteller.reads("characters:undo_page", first)
    assert "Read it again" in game.storyteller.refusal("characters:undo", first, agreed="")
    assert game.sheet(ada).mind.current == 3
    undo_with_the_rest(game, first)
    assert game.sheet(ada).mind.current == 7


def test_entries_undone_in_turn_do_not_stand_in_the_way(game, ada):
    first, second = set_sanity(game, ada, 5), set_sanity(game, ada, 3)
    game.storyteller.post("characters:undo", second)
    game.storyteller.post("characters:undo", first)
    assert game.sheet(ada).mind.current == 7


def test_an_undo_can_be_undone(game, ada):
    entry = set_sanity(game, ada, 5)
    game.storyteller.post("characters:undo", entry)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    entry.refresh_from_db()
    assert (game.sheet(ada).mind.current, entry.undone) == (5, False)
    game.storyteller.post("characters:undo", entry)
    assert game.sheet(ada).mind.current == 7


def test_undo_keeps_sanity_under_the_ceiling(game, ada):
    game.storyteller.edit(ada, "person.willpower", 9)
    raised = game.last_entry(ada)
    set_sanity(game, ada, 9)
    game.storyteller.post("characters:undo", raised)
    assert game.sheet(ada).mind.current == 7


def test_undo_cannot_bring_back_more_wounds_than_there_are_levels(game, ada):
    for value in (5, 0):
        game.player.edit(ada, "person.wounds.lethal", value)
    healed = game.last_entry(ada)
    game.player.edit(ada, "person.wounds.bashing", 5)
    assert "only 7 health levels" in game.storyteller.refusal("characters:undo", healed)


def test_a_mistaken_date_is_undone_with_all_that_it_ended(game, ada):
    game.storyteller.act(ada, "sanity.set_shaken", penalty=2)
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=3)
    game.storyteller.post("play:set_date", date="3 March 1962")
    assert "Insane \N{MINUS SIGN}3" not in game.player.reads("characters:sheet", ada)
    game.storyteller.post("characters:undo", game.last_entry())
    game.campaign.refresh_from_db()
    assert game.campaign.today == date(1926, 3, 3)
    assert "Shaken \N{MINUS SIGN}2 for 1 turn Insane \N{MINUS SIGN}3" in game.player.reads(
        "characters:sheet", ada
    )


def test_a_withdrawn_note_leaves_the_players_log(game):
    game.storyteller.post("characters:note", text="The butler did it", reader="table")
    assert "butler" in game.player.reads("characters:log")
    game.storyteller.post("characters:undo", game.last_entry())
    assert "butler" not in game.player.reads("characters:log")


def test_creation_cannot_be_undone(game):
    draft = game.character(approved=False)
    assert "cannot be undone" in game.storyteller.refusal("characters:undo", game.last_entry(draft))


steps = st.tuples(
    st.sampled_from(["mind.current", "person.willpower", "derange", "name", "undo", "undo"]),
    st.integers(1, 6),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(steps, max_size=10))
def test_undoing_everything_in_any_order_returns_the_sheet(game, steps):
    character = game.character("Ada", mortal(6))
    start = game.sheet(character)
    since = character.entries.filter(pk__gt=game.last_entry(character).pk).order_by("pk")
    for kind, number in steps:
        if kind == "undo" and since.all():
            undo_with_the_rest(game, since.all()[number % since.count()])
        elif kind == "derange":
            game.storyteller.act(character, "sanity.derange")
        elif kind != "undo":
            field = "mind.derangements.1.name" if kind == "name" else kind
            game.storyteller.send("play:edit", character, field=field, value=number)
    for entry in since.filter(reverses=None):
        undo_with_the_rest(game, entry)
    after = game.sheet(character)
    assert (after.person, after.mind.derangements) == (start.person, {})


def test_an_undo_quotes_its_original_only_to_those_who_may_know_it(game, ada):
    for field in ("person.humanity", "mind.schedule"):
        game.storyteller.edit(ada, field, 2)
        game.storyteller.post("characters:undo", game.last_entry(ada))
    told = game.storyteller.reads("characters:log", topic="undo")
    assert "is undone for Ada. Ada's Humanity is set to 2, from 7." in told
    assert "Schedule" in told
    told = game.player.reads("characters:log", topic="undo")
    assert (told.count("is undone"), "Humanity" in told, "Schedule" in told) == (1, True, False)
