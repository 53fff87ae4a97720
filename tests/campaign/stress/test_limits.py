"""What a hero may not do, and what the sheet asks before it goes on."""

import pytest

from sanity_rules.stress.hero import CLASSES
from tests.sanity_rules.stress.cast import hero, points


@pytest.mark.parametrize(("sheet", "why"), [(hero(sp=0), "Fugue"), (hero(hp=0), "no hit points")])
def test_someone_who_cannot_act_only_saves(game, sheet, why):
    game.dice.is_free = True
    ada = game.character("Ada", sheet, game.player)
    for form in (
        {"action": "stress.check", "name": "Perception"},
        {"action": "stress.check", "name": "Strength attack"},
        {"action": "stress.deal_damage", "damage": "1d8 slashing"},
    ):
        assert why in game.player.refusal("play:act", ada, **form)
    game.player.act(ada, "stress.check", name="Wisdom save")
    assert "on Wisdom save" in game.player.reads("characters:log")

    game.storyteller.act(ada, "stress.check", name="Perception")
    assert "Allow it" in game.storyteller.reads("play:table")


def test_there_is_one_save_a_turn_from_either_place(game):
    ada = game.character("Ada", hero(sp=0), game.player)
    again = {"action": "stress.breakdown_save", "faces": "12"}
    game.player.post("play:act", ada, **again)
    assert "has been rolled" in game.player.refusal("play:act", ada, **again)

    game.storyteller.post("play:next_turn")
    game.player.post("play:act", ada, **again | {"faces": "5"})
    assert not ada.prompts.exists()
    assert "has been rolled" in game.player.refusal("play:act", ada, **again)

    for _ in range(2):
        game.storyteller.post("play:next_turn")
    for face in ("12", "5"):
        game.player.answer(ada, faces=face)
    mind = game.sheet(ada).mind
    assert (mind.successes, mind.failures) == (2, 2)


def test_a_called_save_goes_once_its_hero_is_healed(game):
    ada = game.character("Ada", hero(sp=0), game.player)
    game.storyteller.post("play:next_turn")
    assert ada.prompts.exists()
    game.player.act(ada, "stress.heal", amount="5", side="mind")
    assert not ada.prompts.exists()
    assert "has no Breakdown save to roll" in game.player.reads("characters:log")


@pytest.mark.parametrize(
    "form",
    [
        {"action": "stress.take_damage", "damage": "2d6+3 fire", "total": 10},
        {"action": "stress.heal", "amount": "5", "side": "mind"},
        {"action": "stress.short_rest"},
    ],
)
def test_real_dice_that_no_roll_would_use_are_refused(game, form):
    ada = game.character("Ada", hero(sp=3), game.player)
    assert "would not count" in game.player.refusal("play:act", ada, faces="6 6", **form)
    assert game.sheet(ada) == hero(sp=3)


def test_a_typed_total_is_asked_for_its_dice(game):
    ada = game.character("Ada", hero(), game.player)
    hp, sp = points(game.sheet(ada))
    form = {"action": "stress.take_damage", "flat": "false"}
    assert "25 as their total" in game.player.refusal("play:act", ada, damage="25 slashing", **form)
    axe = form | {"damage": "3d12+6 slashing"}
    assert "9 to 42, and never 43" in game.player.refusal("play:act", ada, total=43, **axe)

    game.player.post("play:act", ada, total=25, **axe)
    assert points(game.sheet(ada)) == (hp - 25, sp - 9)
    game.player.post("play:act", ada, damage="2 fire", **form | {"flat": "true"})
    assert points(game.sheet(ada)) == (hp - 27, sp - 11)


@pytest.mark.parametrize(
    ("class_name", "die"),
    [("moon druid", 8), ("Fighter/Ranger", 10), ("Fighter/Rogue", None), ("Artificer", None)],
)
def test_a_hit_die_that_the_class_does_not_tell_is_asked_for(game, class_name, die):
    ada = game.character("Ada", player=game.player, approved=False)
    game.player.edit(ada, "hero.class_name", class_name)
    assert ("Which hit die" in game.player.reads("characters:sheet", ada)) == (die is None)
    if die is None:
        assert "hit die" in game.storyteller.refusal("characters:approve", ada)
        game.player.act(ada, "stress.choose_hit_die", sides=(die := 8))
    game.storyteller.post("characters:approve", ada)
    assert game.sheet(ada).hero.hit_die == game.sheet(ada).hero.most_hit_points == die


@pytest.mark.parametrize(
    ("sheet", "is_offered"), [(hero(), True), (hero(sp=0), False), (hero(hp=0), False)]
)
def test_the_attack_form_is_for_those_who_can_act(game, sheet, is_offered):
    ada = game.character("Ada", sheet, game.player)
    page = game.player.reads("characters:sheet", ada, open="attack")
    assert ("Change this attack" in page) == is_offered
    assert ("Ada is in no state to attack." in page) != is_offered
    assert "Change this attack" in game.storyteller.reads("characters:sheet", ada, open="attack")


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        *(("Kämpferin", "Fighter"), ("bárbaro", "Barbarian"), ("Druide de la Lune", "Druid")),
        *(("Feiticeira", "Sorcerer"), ("Magier", "Wizard"), ("RÔDEUR", "Ranger")),
    ],
)
def test_a_class_in_another_language_sets_the_hit_die_and_saves(game, typed, english):
    ada = game.character("Ada", player=game.player, approved=False)
    game.player.edit(ada, "hero.class_name", typed)
    made, usual = game.sheet(ada).hero, CLASSES[english]
    assert (made.class_name, made.hit_die, made.asks_hit_die) == (typed, usual.hit_die, False)
    assert made.saves == dict.fromkeys(usual.saves, True)
