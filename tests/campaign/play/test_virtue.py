"""The Sanity Virtue over HTTP: veils, real dice, the end, and what a player may ask for."""

import pytest

from campaign.bestiary.starter import shipped_entries
from campaign.downtime.models import Downtime
from sanity_rules.virtue.sheet import Sheet
from tests.factories import CampaignFactory
from tests.game import Game
from tests.sanity_rules.virtue.cast import person, points


@pytest.fixture
def game(db, monkeypatch):
    return Game(monkeypatch, "virtue")


@pytest.fixture
def ada(game):
    return game.character("Ada", Sheet(person(wits=2, charisma=2, experience=30)), game.player)


@pytest.fixture
def shoggoth(game):
    return game.horror("Shoggoth", difficulty=9, loss=6, alias="the tide in the tunnel")


def test_a_veiled_check_hides_the_difficulty_and_the_loss_past_what_was_lost(game, ada, shoggoth):
    game.call(shoggoth, ada)
    game.dice.load([8, 7, 3, 2], [5, 2, 2, 2])
    game.player.answer(ada)
    words = game.player.reads("characters:sheet", ada)
    assert "Ada fails, and loses 4 Temporary Sanity" in words
    assert "comes to the edge of collapse, and holds" in words
    assert not any(secret in words for secret in ("Shoggoth", "difficulty 9", "loss 6"))
    assert "Temporary" not in game.other.reads("characters:log")


def test_real_dice_are_asked_for_the_check_and_then_for_the_collapse(game, ada, shoggoth):
    game.call(shoggoth, ada)
    game.player.answer(ada, faces="1 2 3 4", step="virtue.check")
    assert "Collapse: 4 dice at difficulty 5" in game.player.reads("characters:sheet", ada)
    game.player.answer(ada, faces="4444", step="virtue.collapse")
    assert (points(game.sheet(ada)), len(game.sheet(ada).mind.carried)) == ((3, 0), 2)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert (points(game.sheet(ada)), game.sheet(ada).mind.carried) == ((4, 4), {})


@pytest.mark.parametrize(("word", "permanent"), [("confirm", 0), ("spare", 1)])
def test_the_last_permanent_point_waits_for_the_storyteller(game, shoggoth, word, permanent):
    ben = game.character("Ben", Sheet(person(wits=1, charisma=1, lore=1)), game.player)
    game.call(shoggoth, ben)
    game.dice.load([2], [2])
    game.player.answer(ben)
    assert points(game.sheet(ben)) == (1, 1)
    game.storyteller.rule_on(ben, word)
    assert points(game.sheet(ben)) == (permanent, 0)
    told = game.player.reads("characters:log")
    assert ("passes to the Storyteller" in told) == (word == "confirm")
    assert ("keeps the last point" in told) == (word == "spare")
    assert "passes to the Storyteller" in game.storyteller.reads("characters:log")


def test_a_player_asks_to_rest_and_to_buy_sanity(game, ada):
    game.storyteller.edit(ada, "person.attributes.Wits", 3)
    game.storyteller.act(ada, "virtue.drain", points=2)
    assert "Not now: Temporary Sanity is not full." in game.player.reads("characters:sheet", ada)
    for action, before, after in (("rest", (4, 2), (4, 4)), ("buy_sanity", (4, 4), (5, 5))):
        game.player.act(ada, f"virtue.{action}", days=2)
        assert points(game.sheet(ada)) == before
        game.storyteller.rule_on(ada, "confirm")
        assert points(game.sheet(ada)) == after
    assert "raises Permanent Sanity to 5, for 20 experience" in game.player.reads("characters:log")


def test_a_refusal_to_sell_sanity_gives_every_reason(game, ada):
    game.storyteller.edit(ada, "person.experience", 19)
    game.storyteller.act(ada, "virtue.derange")
    game.storyteller.act(ada, "virtue.drain")
    assert game.storyteller.refusal("play:act", ada, action="virtue.buy_sanity") == (
        "Sanity cannot be bought now: Permanent Sanity has reached Wits + Charisma; "
        "the mind still carries an affliction; Temporary Sanity is not full; "
        "it costs 20 experience, with 19 to spend."
    )


def test_the_storyteller_can_allow_a_second_meditation(game, ada):
    game.storyteller.act(ada, "virtue.drain", points=3)
    game.player.act(ada, "virtue.meditate", faces="8 2")
    assert "once a day" in game.player.refusal("play:act", ada, action="virtue.meditate")
    game.storyteller.edit(ada, "mind.meditated", "")
    game.player.act(ada, "virtue.meditate", faces="8 2")
    assert points(game.sheet(ada)) == (4, 3)


def test_a_tome_teaches_lore_at_its_price(game, ada):
    tome = game.horror("The Register", kind="tome", difficulty=6, loss=1)
    assert "Give a dot of Lore" in game.storyteller.reads("play:call_form", entity=tome.pk)
    game.call(tome, ada, action="virtue.learn_lore")
    words = game.player.reads("characters:log")
    assert (
        "Cthonic Lore rises to 1, which costs 1 Permanent Sanity and brings a Derangement" in words
    )


@pytest.mark.parametrize(
    ("field", "value", "loss"),
    [
        ("person.abilities.Cthonic Lore", 1, "which costs 1 Permanent Sanity"),
        ("mind.permanent", 2, "That brings 2 Derangements."),
    ],
)
def test_a_loss_from_an_edit_is_among_the_latest_results(game, ada, field, value, loss):
    game.storyteller.edit(ada, field, value)
    assert loss in game.player.reads("characters:sheet", ada)


def test_what_the_storyteller_sets_by_hand_is_put_in_words(game, ada):
    game.storyteller.edit(ada, "mind.permanent", 2)
    game.storyteller.act(ada, "virtue.derange", name="Mania", scenes=1)
    game.storyteller.act(ada, "virtue.lift", derangement="1")
    game.storyteller.post("play:end_scene")
    words = game.player.reads("characters:log")
    assert "Permanent Sanity is set to 2, from 4. That brings 2 Derangements." in words
    assert "Ada gains a Derangement, Mania, for 1 scene." in words
    assert "Ada has worked off a Derangement." in words
    assert "Ada's Mania passes." in words


def test_the_starter_bestiary_follows_the_schedules_and_the_sources_two_ratings(game):
    losses = {str(entity): entity.loss for entity in shipped_entries(game.campaign)}
    assert (losses["Deep One"], losses["Tsathoggua"], losses["Cthulhu"]) == (1, 6, 10)
    beings = [each for each in shipped_entries(CampaignFactory()) if each.schedule]
    usual = {1: (1, 2), 2: (3, 4), 3: (6, 7), 4: (9, 10)}
    lifted = {str(b) for b in beings if losses[str(b)] not in usual[b.schedule]}
    great_old_ones = {"Yig", "Tsathoggua", "Atlach-Nacha", "Quachil Uttaus"}
    assert lifted == {*great_old_ones, "Chaugnar Faugn (active)", "Chaugnar Faugn (inert)"}
    assert {losses[name] for name in lifted} == {6}


def test_a_downtime_is_planned_with_advice_and_resolved_day_by_day(game, ada):
    game.storyteller.act(ada, "virtue.drain", points=3)
    game.storyteller.post("downtime:open", start="3 March 1926", length=2, unit="days")
    downtime = Downtime.objects.get()
    plan = {"meditation": "daily", "buy_sanity": "true", "purchases": ["Cthonic Lore"]}
    game.player.post("downtime:plan", downtime, ada, month=1, **plan)
    advice = game.player.reads("downtime:downtime", downtime)
    assert "can bring a collapse" in advice
    assert "cannot be bought: a Derangement remains." in advice
    game.dice.load([9, 2])
    game.storyteller.post("downtime:resolve", downtime, month=1)
    assert points(game.sheet(ada)) == (3, 3)
    report = game.player.reads("downtime:downtime", downtime)
    assert "Ada meditates and regains 1 Temporary Sanity" in report
