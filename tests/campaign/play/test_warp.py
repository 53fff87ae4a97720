"""WaRP Madness over HTTP: the GM's one roll, veils, real dice, and the end."""

import pytest

from campaign.bestiary.starter import shipped_entries
from sanity_rules.warp.sheet import Sheet
from tests.game import Game
from tests.sanity_rules.warp.cast import cracks, sheet


@pytest.fixture
def game(db, monkeypatch):
    return Game(monkeypatch, "warp")


def draft(*args, **kwargs):
    return sheet(*args, started=False, **kwargs)


@pytest.fixture
def ada(game):
    return game.character("Ada", draft(), game.player)


@pytest.fixture
def ben(game):
    return game.character("Ben", draft((3, 3, 3), cracks=(0, 1), madness=1), game.other)


@pytest.fixture
def porter(game):
    return game.horror("Night porter", dice=2, alias="the man at the desk")


def test_the_gm_rolls_once_and_nobody_sees_it_before_picking(game, ada, ben, porter):
    porter.revealed = True
    porter.save()
    game.call(porter, ada, ben)
    game.dice.load([6, 5], [3, 3, 3, 2])
    game.player.answer(ada)
    assert "holds, with 11 against 11" in game.player.reads("characters:sheet", ada)
    assert "once for everyone" not in game.other.reads("play:table")
    game.dice.load([4, 6, 3, 1])
    game.other.answer(ben, offer=0)
    words = game.other.reads("characters:sheet", ben)
    assert "fails, with 8 against 11: it cracks. Madness 2." in words
    assert "narrate something unhinged" in words
    assert "Cracked by Night porter" in words


def test_a_veiled_horror_keeps_its_name_and_its_dice_until_revealed(game, ada, porter):
    game.call(porter, ada)
    game.dice.load([6, 5], [1, 1, 1, 1])
    game.player.answer(ada)
    for route, *args in (("characters:sheet", ada), ("characters:log",), ("play:table",)):
        words = game.player.reads(route, *args)
        assert "the man at the desk" in words
        assert not any(secret in words for secret in ("Night porter", "against 11", "once for"))
    assert "Night porter" not in game.storyteller.reads("exchange:print_sheet", ada)
    game.storyteller.post("bestiary:reveal", porter, revealed="true")
    assert "Cracked by Night porter" in game.player.reads("characters:sheet", ada)


def test_the_gms_real_dice_resolve_everyone_who_has_already_picked(game, ada, ben, porter):
    cora = game.character("Cora", draft())
    game.call(porter, ada, ben, cora, real_dice="true")
    game.player.answer(ada)
    game.other.answer(ben)
    game.dice.load([1, 1, 1, 1], [6, 6, 6, 6])
    game.storyteller.answer(cora, faces="4 4", step="warp.horror")
    assert [game.sheet(each).mind.madness for each in (ada, ben, cora)] == [1, 1, 0]
    assert [prompt.character for prompt in game.campaign.prompts.all()] == [cora]


def test_real_dice_never_pick_a_trait_for_the_player(game, ben, porter):
    game.call(porter, ben)
    words = game.other.reads("characters:sheet", ben)
    assert "then tap your choice" in words
    assert "Use these dice" not in words
    game.dice.load([6, 6])
    game.other.answer(ben, offer=1, faces="1 2 3 4", step="warp.resist")
    assert cracks(game.sheet(ben)) == (0, 1, 1)


def test_the_last_crack_waits_for_the_gm_and_can_be_undone(game, porter):
    ada = game.character("Ada", draft((1,)), game.player)
    game.call(porter, ada)
    assert "fail, and it is the end" in game.player.reads("characters:sheet", ada)
    game.dice.load([6, 6], [1])
    game.player.answer(ada)
    assert "Fully Insane" not in game.player.reads("characters:sheet", ada)
    game.storyteller.rule_on(ada, "confirm")
    assert "Ada is Fully Insane" in game.player.reads("characters:sheet", ada)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert game.sheet(ada) == sheet((1,))


def test_a_player_in_play_cannot_mend_their_own_mind(game, ben):
    for field in ("mind.madness", "mind.cracks", "traits.1.dice", "started"):
        assert "Only a Storyteller" in game.other.refusal("play:edit", ben, field=field, value="0")
    for action in ("warp.mend_crack", "warp.grant_trait", "warp.strip_trait", "warp.add_trait"):
        assert "nly" in game.other.refusal("play:act", ben, action=action, trait="1", name="Chess")
    assert cracks(game.sheet(ben)) == (0, 1, 0)


@pytest.mark.parametrize(
    ("action", "fields", "sentence"),
    [
        ("trait_roll", {"faces": "3 4", "against": 7}, "Ben rolls 7, against 7, and draws."),
        (
            "trait_roll",
            {"trait": "1", "faces": "6 1 2 3", "experience": "true"},
            "Ben rolls 11 with Trait 1 and an experience die. A cracked die is on top",
        ),
        ("change_hit_points", {"points": 16}, "loses 16 hit points, and is at \N{MINUS SIGN}2"),
        ("award_experience", {}, "Ben earns 1 experience die, and has 2."),
        ("crack_trait", {"trait": "2", "cause": "<b>it"}, "Ben's Trait 2 is cracked by <b>it."),
        ("mend_crack", {"trait": "1"}, "Trait 1 is mended, and it is whole again."),
        ("grant_trait", {"name": "Dowsing", "fringe": "true"}, "Dowsing is a fringe power"),
        ("strip_trait", {"trait": "2"}, "Ben no longer has Trait 2."),
    ],
)
def test_each_action_is_put_in_words(game, ben, action, fields, sentence):
    game.storyteller.act(ben, f"warp.{action}", **fields)
    assert sentence in game.other.reads("characters:log")


def test_a_traits_name_stays_text_on_its_button_and_in_a_roll(game, ada, porter):
    game.storyteller.edit(ada, "traits.1.name", "<b>{0} & %(name)s")
    game.player.act(ada, "warp.trait_roll", trait="1", experience="true", faces="1 2 3 4")
    game.call(porter, ada)
    prompt, _, rest = game.player.reads("characters:sheet", ada).partition("Real dice")
    assert "<b>{0} & %(name)s" in prompt
    assert "Ada rolls 9 with <b>{0} & %(name)s and an experience die." in rest


@pytest.mark.parametrize(
    ("field", "name"),
    [
        ("traits.central.sign", "central Trait's sign"),
        ("traits.2.sign", "side Trait's sign"),
        ("person.flaw.sign", "Flaw's sign"),
    ],
)
def test_the_log_tells_apart_fields_of_one_name(game, ada, field, name):
    game.storyteller.edit(ada, field, "A limp")
    assert f"Ada's {name} is set to “A limp”." in game.storyteller.reads("characters:log")


def test_a_pool_past_its_bound_is_refused(game, ada):
    assert "5" in game.player.refusal("play:act", ada, action="warp.trait_roll", bonus=6)
    assert "20" in game.storyteller.refusal("play:edit", ada, field="mind.madness", value=21)


def test_a_blank_sheet_cannot_be_approved(game):
    blank = game.character("Ada", Sheet(), game.player, approved=False)
    assert "needs a name" in game.storyteller.refusal("characters:approve", blank)


def test_gentler_words_reach_the_sheet_and_the_rules(game, ben):
    game.storyteller.post("campaigns:set_option", field="gentle_words", value="true")
    for words in (game.other.reads("characters:sheet", ben), game.other.reads("campaigns:rules")):
        assert "Strain" in words
        assert not any(harsh in words.lower() for harsh in ("madness", "insane"))


def test_the_starter_bestiary_has_horrors_of_every_size(game):
    assert {entity.dice for entity in shipped_entries(game.campaign)} == {1, 2, 3, 4, 5, 6}


def test_marking_a_fringe_power_in_play_cracks_it_and_unmarking_mends_it(game, ada):
    whole = game.sheet(ada)
    game.storyteller.edit(ada, "traits.1.fringe", "true")
    assert [(each.trait, each.is_fringe) for each in game.sheet(ada).mind.cracks] == [("1", True)]
    game.storyteller.edit(ada, "traits.1.fringe", "false")
    assert game.sheet(ada) == whole


def test_a_fringe_power_of_one_die_does_not_start_anyone_breaking(game):
    cy = game.character("Cy", draft((4, 1, 3)), game.player, approved=False)
    game.player.edit(cy, "traits.1.fringe", "true")
    game.storyteller.post("characters:approve", cy)
    assert game.sheet(cy).sound["1"] == 0
    assert "Cy Cracked" in game.player.reads("characters:sheet", cy)
