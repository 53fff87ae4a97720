"""What someone sees first on coming back."""

from datetime import timedelta

from django.db.models import F

from tests import pages

REMINDER = "Previously: "


def a_week_passes(game):
    game.campaign.members.update(previously_due=F("previously_due") - timedelta(days=7))


def is_led_there(visitor):
    from_home = visitor.url("recaps:previously") in visitor.client.get("/").content.decode()
    assert from_home == (REMINDER in visitor.reads("play:table"))
    return from_home


def test_everyone_is_led_there_after_a_night_away(game, evening):
    evening.begin()
    evening.close()
    assert (is_led_there(game.storyteller), is_led_there(game.player)) == (True, False)
    game.storyteller.post("recaps:mark_read")
    assert not is_led_there(game.storyteller)
    a_week_passes(game)
    assert (is_led_there(game.storyteller), is_led_there(game.player)) == (True, True)


def test_in_play_it_waits_only_for_those_who_have_not_read_it(game, evening):
    evening.begin()
    evening.close()
    a_week_passes(game)
    game.player.post("recaps:mark_read")
    evening.begin()
    a_week_passes(game)
    assert [is_led_there(v) for v in (game.storyteller, game.player, game.other)] == [0, 0, 1]
    game.other.post("recaps:mark_read")
    a_week_passes(game)
    assert not is_led_there(game.other)


def test_it_follows_a_close_that_is_undone_and_redone(game, evening):
    evening.begin()
    undoing = evening.undo(evening.close())
    a_week_passes(game)
    assert not is_led_there(game.player)
    evening.undo(undoing)
    a_week_passes(game)
    assert is_led_there(game.player)


def test_players_read_a_recap_only_while_it_is_published(game, evening):
    evening.begin()
    evening.note("The mill burned.")
    evening.close()
    assert "The mill burned." in game.storyteller.reads("recaps:previously")
    unpublished = game.player.get("recaps:previously").content.decode()
    assert "The mill burned." not in unpublished
    assert evening.page.key not in unpublished
    publishing = evening.publish()
    assert is_led_there(game.player)
    assert "The mill burned." in game.player.reads("recaps:previously")
    evening.undo(publishing)
    assert "The mill burned." not in game.player.reads("recaps:previously")


def test_it_tells_each_player_of_their_own_downtime(game, evening, ada, ben):
    evening.begin()
    evening.close()
    game.storyteller.post("downtime:open", start="3 March 1926", length=2, unit="months")
    assert "There is no downtime plan for Ada." in game.player.reads("recaps:previously")
    game.dice.is_free = True
    downtime = game.campaign.downtimes.get()
    game.storyteller.post("downtime:resolve", downtime, month=1, all="true")
    page = game.player.reads("recaps:previously")
    assert "Time passed: 3 March to 3 May 1926. Ada " in page
    assert "Sanity stayed at 7." in page
    assert "Ben" not in page
    assert "Nothing waits for you." in page
    evening.begin()
    evening.close()
    assert "Time passed" not in game.player.reads("recaps:previously")


def test_it_lists_what_waits(game, ada, ben, deep_one):
    game.call(deep_one, ada)
    game.call(deep_one, ben, audience="storyteller")
    game.character("Cyril", player=game.player, approved=False)
    pages.show(game.storyteller, pages.write(game.storyteller, "A letter", "Dear Ada"), ada)
    page = game.player.reads("recaps:previously")
    assert (
        "1 roll is waiting. Cyril's sheet is still a draft. You have not opened “A letter”." in page
    )
    assert "Nothing waits for you." in game.other.reads("recaps:previously")
    assert "You have no character in play." in game.join().reads("recaps:previously")
