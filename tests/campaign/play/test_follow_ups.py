"""What World of Darkness Sanity offers the Storyteller after a change."""

import pytest

from tests.game import mortal

LORE = "person.abilities.Mythos Lore"


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(5), game.player)


def is_offered(game, character, words):
    """On the sheet and at the table alike, and never to the player."""
    pages = [("characters:sheet", character), ("play:table",)]
    assert not any(words in game.player.reads(*page) for page in pages)
    [shown] = {words in game.storyteller.reads(*page) for page in pages}
    return shown


@pytest.mark.parametrize(("kind", "schedule"), [("Vampire", 1), ("Wraith", 1), ("Werewolf", 2)])
def test_a_kind_offers_its_schedule(game, ada, kind, schedule):
    game.storyteller.edit(ada, "person.kind", kind)
    assert is_offered(game, ada, f"whose Schedule is {schedule}")
    assert game.sheet(ada).mind.schedule == 0
    game.storyteller.act(ada, "sanity.take_schedule")
    assert game.sheet(ada).mind.schedule == schedule
    game.storyteller.edit(ada, "person.kind", "Mage")
    assert is_offered(game, ada, "whose Schedule is 0")
    game.storyteller.edit(ada, "mind.schedule", 3)
    assert not is_offered(game, ada, "whose Schedule")


def test_lore_set_by_hand_offers_its_loss_once(game, ada):
    game.storyteller.edit(ada, LORE, 3)
    game.storyteller.edit(ada, LORE, 2)
    assert is_offered(game, ada, "2 new dots of Mythos Lore cost 2 Sanity.")
    assert game.player.send("play:act", ada, action="sanity.pay_for_lore").status_code == 403
    game.storyteller.act(ada, "sanity.pay_for_lore")
    assert game.sheet(ada).mind.current == 3
    assert "The new Lore costs Ada 2 Sanity." in game.player.reads("characters:sheet", ada)
    assert "settled" in game.storyteller.refusal("play:act", ada, action="sanity.pay_for_lore")
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert game.sheet(ada).mind.current == 5
    assert is_offered(game, ada, "Take the loss")


def test_lowering_humanity_by_hand_offers_the_sanity_roll(game, ada):
    game.storyteller.edit(ada, "person.humanity", 4)
    assert is_offered(game, ada, "Humanity has fallen to 4")
    game.dice.load([5] * 5)
    game.storyteller.act(ada, "sanity.remorse_roll")
    assert game.sheet(ada).mind.current == 4
    assert not is_offered(game, ada, "Humanity has fallen")


def test_being_inured_offers_a_conscience_roll_whose_loss_offers_no_more(game, ada):
    game.call(game.horror(factor="1/6"), ada, action="sanity.inure")
    assert is_offered(game, ada, "cause for a Conscience roll")
    game.dice.load([2], [9] * 5)
    game.storyteller.act(ada, "sanity.conscience_roll")
    assert game.sheet(ada).person.humanity == 6
    assert not is_offered(game, ada, "Not this time")


def test_an_offer_can_be_declined_unseen(game, ada):
    game.storyteller.edit(ada, LORE, 1)
    game.storyteller.act(ada, "sanity.decline", follow_up="lore")
    assert game.sheet(ada).mind.current == 5
    assert not is_offered(game, ada, "Take the loss")
    assert "pays no Sanity" in game.storyteller.reads("characters:log")
    assert "pays no Sanity" not in game.player.reads("characters:log")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_falling_ceiling_is_a_result_unless_sanity_is_hidden(game, ada, hidden):
    game.set_options(hidden_sanity=hidden)
    game.storyteller.edit(ada, "person.willpower", 3)
    assert ("Willpower is set to 3" in game.player.reads("characters:sheet", ada)) != hidden


def test_a_draft_shows_its_experience_and_takes_no_lore_as_a_background(game):
    draft = game.character("Ben", mortal(), game.player, approved=False)
    game.player.edit(draft, "person.experience", 500)
    assert "starts with 500 experience" in game.storyteller.reads("characters:sheet", draft)
    added = {"action": "storyteller.add_trait", "name": "mythos lore", "background": "true"}
    assert "cannot be a Background" in game.player.refusal("play:act", draft, **added)
    edited = {"field": "person.backgrounds.Mythos Lore", "value": 2}
    assert "cannot be a Background" in game.player.refusal("play:edit", draft, **edited)
