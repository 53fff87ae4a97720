from tests.campaign.words.conftest import transliterated
from tests.game import Game
from tests.sanity_rules.warhawks.squad import soldier

WHY = "A character who is down from Wounds cannot act."


def test_each_reader_is_told_of_an_exemption_in_their_own_language(
    db, monkeypatch, pseudo_language
):
    game = Game(monkeypatch, "warhawks")
    game.dice.is_free = True
    ada = game.character("Ada", soldier(), game.player)
    game.storyteller.edit(ada, "wounds", 9)
    game.storyteller.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo_language
    game.call(None, ada, action="warhawks.stat_roll", stat="body", now="true")
    assert transliterated(WHY) in game.storyteller.reads("characters:log")
    assert WHY in game.player.reads("characters:log")
