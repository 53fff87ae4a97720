from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from tests.undoing import last_undo, undo_with_the_rest


def hand_over(game, character, to):
    game.storyteller.post("characters:hand_over", character, player=to)
    character.refresh_from_db()
    return game.last_entry(character)


def write_notes(game, ada):
    game.player.post("characters:note", text="I am the cultist", reader=ada.pk)
    game.storyteller.post("characters:note", text="Your master calls", reader=ada.pk)


def notes_read_by(visitor):
    log = visitor.reads("characters:log")
    return "cultist" in log, "master" in log


def test_a_hand_over_is_logged_and_undone_and_redone(game, ada):
    handed = hand_over(game, ada, game.other.member.pk)
    assert f"Ada is now played by {game.other.user}." in game.other.reads("characters:log")
    hand_over(game, ada, "npc")
    assert "1 later entry" in game.storyteller.reads("characters:undo_page", handed)
    undo_with_the_rest(game, handed)
    ada.refresh_from_db()
    assert (ada.player, ada.is_npc) == (game.player.member, False)
    undo_with_the_rest(game, last_undo(game))
    ada.refresh_from_db()
    assert (ada.player, ada.is_npc) == (None, True)


def test_private_notes_stay_with_their_player(game, ada):
    write_notes(game, ada)
    hand_over(game, ada, game.other.member.pk)
    assert (notes_read_by(game.player), notes_read_by(game.other)) == ((True, True), (False, False))
    assert "cultist" not in game.other.reads("characters:sheet", ada)


def test_the_notes_of_a_player_who_left_go_to_nobody(game, ada):
    write_notes(game, ada)
    game.player.member.delete()
    hand_over(game, ada, game.other.member.pk)
    assert notes_read_by(game.other) == (False, False)


def test_a_note_for_a_character_with_no_player_waits_for_the_first(game):
    character = game.character("Cy")
    game.storyteller.post("characters:note", text="Your master calls", reader=character.pk)
    hand_over(game, character, game.player.member.pk)
    hand_over(game, character, game.other.member.pk)
    assert (notes_read_by(game.player)[1], notes_read_by(game.other)[1]) == (True, False)


def test_old_notes_go_to_their_writer_or_else_to_the_present_player(game, ada):
    write_notes(game, ada)
    ada.entries.update(player=None)
    game.campaign.characters.update(player=game.other.member)
    migration = import_module("campaign.characters.migrations.0005_refile_entries")
    migration.give_notes_their_players(apps, SimpleNamespace(connection=connection))
    assert (notes_read_by(game.player), notes_read_by(game.other)) == ((True, False), (False, True))
