"""The marks on World of Darkness Sanity's bestiary, as the table meets them."""

import pytest

from campaign.bestiary.search import search
from campaign.bestiary.starter import add_starter_bestiary
from tests.game import mortal


@pytest.mark.parametrize(
    ("name", "comes_back"),
    [("Deep Umbral horror", False), ("A rite of the Nephandi", False), ("Vozhd", True)],
)
def test_a_mind_lost_for_good_is_not_brought_back(game, name, comes_back):
    game.set_options(recoverable=True)
    add_starter_bestiary(game.campaign)
    horror, ada = game.campaign.entities.get(name=name), game.character("Ada", mortal(1))
    game.call(horror, ada)
    game.dice.load([2], [9] * horror.rating(game.campaign.system).factor.y)
    game.storyteller.answer(ada)
    game.storyteller.rule_on(ada, "confirm")
    assert ("Bring back" in game.storyteller.reads("characters:sheet", ada)) == comes_back


@pytest.mark.parametrize("mythos", [True, False])
def test_the_mythos_is_listed_only_while_it_is_on(game, mythos):
    game.set_options(mythos=mythos)
    game.horror("Hastur", factor="0/10", mythos=True, revealed=True)
    assert bool(search(game.campaign, "hastur")) == mythos
    assert ("Hastur" in game.storyteller.reads("admin:bestiary_entity_changelist")) == mythos
    assert ("Hastur" in game.player.reads("browsing:field_guide")) == mythos


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"factor": "3/10+1"}, "Those who pass lose exactly 1 Sanity."),
        ({"factor": "0/3", "kind": "spell"}, "Against those who pass it rolls 1 die"),
    ],
)
def test_the_call_form_explains_the_dice_that_will_be_rolled(game, columns, words):
    game.character("Ada", mortal())
    assert words in game.storyteller.reads("play:call_form", entity=game.horror(**columns).pk)
