"""Foes on the table: how they get there, what is done to them, and what players learn."""

import pytest

from campaign.bestiary import stats
from sanity_rules import registry
from sanity_rules.storyteller.health import Wounds
from tests.campaign.exchange.samples import exported, moved
from tests.campaign.fights.scene import Scene, example_sheet
from tests.game import Game, mortal
from tests.undoing import last_undo, undo_only, undo_with_the_rest


@pytest.fixture
def ghoul(game):
    cells = "soak: 4\nhealth: 9\nrolls: Stealth 5"
    return game.horror("Ghoul", factor="1/4", alias="a stooped thing", stats=cells)


def test_several_of_an_entry_have_its_stats_and_their_own_wounds(game, scene, ghoul):
    assert "As a foe Ghoul" in game.storyteller.reads("play:table", q="gho")
    scene.post("fights:place", entity=ghoul.pk, count=2)
    first, second = scene.fight.lineup
    scene.hurt(first.key, 4, "lethal")
    ghoul.stats = "health: 1"
    ghoul.save()

    assert (scene.harm(first.key), scene.harm(second.key)) == (Wounds(lethal=4), Wounds())
    table = game.storyteller.reads("play:table")
    assert "Health of Ghoul 1: Hurt \N{MINUS SIGN}1" in table
    assert "Dodge 2 Soak 4/0/0" in table
    assert "Ghoul 1 is harmed. Now hurt. Harm taken: Lethal 4." in table


def test_players_get_an_alias_and_a_condition_until_the_horror_is_revealed(game, scene, ghoul):
    scene.post("fights:place", entity=ghoul.pk)
    key = scene.fight.lineup[0].key
    scene.hurt(key, 5, "lethal")
    table = game.player.reads("play:table")
    assert "You face A stooped thing badly hurt" in table
    assert "A stooped thing is harmed. Now badly hurt. 3 March" in table
    assert "Ghoul" not in table + game.player.reads("characters:log")

    scene.post("fights:reveal", foe=key)
    assert "You face Ghoul badly hurt" in game.player.reads("play:table")
    assert "Ghoul appears." in game.player.reads("characters:log")
    scene.post("bestiary:reveal", ghoul, revealed="false")
    assert "Ghoul" not in game.player.reads("play:table")


def test_a_hidden_foe_changes_nothing_on_a_players_pages(game, scene, ada):
    seen = scene.foe(alias="a shape", count=2)
    scene.begin(ada, seen)

    def pages():
        sheet = game.player.reads("characters:sheet", ada)
        return sheet, game.player.reads("play:table"), game.player.reads("characters:log")

    before = pages()
    hidden = scene.foe(alias="a shape", hidden="true", rolls="Stealth 3")
    scene.post("fights:set_place", fighter=hidden, total=99)
    scene.hurt(hidden, 2)
    scene.post("fights:roll", foe=hidden, name="Stealth")
    scene.post("fights:change", foe=hidden, name="Lurker")
    scene.post("fights:copy", foe=hidden)
    assert scene.fight.up.key == hidden
    assert pages() == before
    scene.post("fights:remove", foe=hidden)
    undo_with_the_rest(game, game.last_entry())
    assert pages() == before


def test_the_party_meets_a_horror_only_when_its_foe_is_shown_as_it_is(game, scene, ghoul):
    scene.post("fights:place", entity=ghoul.pk, count=2, hidden="true")
    disguised, plain = scene.fight.lineup
    scene.post("fights:change", foe=disguised.key, name="Ghoul", alias="a nun")
    scene.post("fights:hide", foe=disguised.key, hidden="false")
    assert "stooped" not in game.player.reads("play:table")
    assert not ghoul.entries.exists()
    scene.post("fights:hide", foe=plain.key, hidden="false")
    assert ghoul.entries.get().audience == "table"
    assert "Met in this story Ghoul" in game.storyteller.reads("play:table")
    copy = moved(game.outsider, exported(game.storyteller))
    assert copy.campaign.entities.get(name="Ghoul").entries.count() == 1


def test_an_attack_on_a_foe_can_be_undone_without_the_next(game, scene, ada):
    key = scene.foe(soak="0")
    game.dice.load([8], [8])
    game.player.post("play:attack", ada, target=f"foe:{key}")
    attack = game.last_entry(ada)
    scene.hurt(key, 2)
    assert scene.harm(key) == Wounds(bashing=1, lethal=2)
    undo_only(game, attack)
    assert scene.harm(key) == Wounds(lethal=2)
    assert undo_with_the_rest(game, last_undo(game))
    assert scene.harm(key) == Wounds(bashing=1, lethal=2)


def test_a_hidden_foe_leaves_no_gap_in_the_numbers(game, scene):
    scene.foe(alias="a shape")
    hidden = scene.foe(alias="a shape", hidden="true")
    scene.foe(alias="a shape")
    assert [foe.mark for foe in scene.fight.lineup] == ["", "A", "2"]
    scene.post("fights:hide", foe=hidden, hidden="false")
    assert "A shape 3 appears." in game.player.reads("play:table")


def test_a_named_roll_loses_dice_to_wounds_and_takes_real_dice(game, scene):
    key = scene.foe(rolls="Stealth 4")
    scene.hurt(key, 2)
    game.dice.load([8, 7, 6])
    scene.post("fights:roll", foe=key, name="Stealth", difficulty=7)
    scene.post("fights:roll", foe=key, name="Stealth", extra=-1, faces="1 3")
    table = game.storyteller.reads("play:table")
    assert "Ghoul rolls Stealth: 2 successes." in table
    assert "Ghoul rolls Stealth: a botch." in table
    assert "needs 3 dice" in game.storyteller.refusal(
        "fights:roll", foe=key, name="Stealth", faces="9"
    )


@pytest.mark.parametrize(
    ("system", "roll", "asked", "faces", "told"),
    [
        ("stress", "Hide +4", {"difficulty": 15, "edge": 1}, [3, 11], "15, a success"),
        ("warhawks", "Hide 2", {"difficulty": 12}, [3, 4], "7, a failure"),
        ("warp", "Hide 2", {"edge": -1}, [6, 1, 2], "3"),
    ],
)
def test_a_named_roll_follows_its_system(db, monkeypatch, system, roll, asked, faces, told):
    scene = Scene(game := Game(monkeypatch, system))
    key = scene.foe(rolls=roll)
    game.dice.load(faces)
    scene.post("fights:roll", foe=key, name="Hide", **asked)
    assert f"Ghoul rolls Hide: {told}." in game.storyteller.reads("play:table")


def test_healing_takes_the_mildest_first(game, scene):
    key = scene.foe()
    scene.hurt(key, 2, "aggravated")
    scene.hurt(key, 2, "bashing")
    scene.hurt(key, 3, healed="true")
    assert scene.harm(key) == Wounds(aggravated=1)


def test_a_wrong_stat_names_its_field_and_changes_nothing(game, scene):
    key = scene.foe(health="9")
    refusal = game.storyteller.refusal("fights:change", foe=key, name="Rat", health="few")
    assert "Health levels: “few” cannot be read" in refusal
    scene.hurt(key, 5)
    scene.post("fights:change", foe=key, name="Rat", health="3")
    assert "Rat down" in game.storyteller.reads("play:table")


def test_a_foe_calls_its_own_sanity_roll(game, scene, ghoul):
    scene.post("fights:place", entity=ghoul.pk)
    own, made_up = scene.fight.lineup[0].key, scene.foe("A mob")
    assert game.storyteller.get("fights:face", own).url.endswith(f"/call/?entity={ghoul.pk}")
    assert game.storyteller.get("fights:face", made_up).url.endswith("/call/?name=A+mob")


def test_a_made_up_foes_sanity_roll_goes_by_the_alias_that_players_know(game, scene, ada):
    seen, hidden = scene.foe(alias="a fisherman"), scene.foe(alias="a rat", hidden="true")
    assert "alias" not in game.storyteller.get("fights:face", hidden).url
    form = game.storyteller.client.get(game.storyteller.get("fights:face", seen).url)
    assert 'name="alias" value="a fisherman"' in form.text
    asked = {"name": "Ghoul", "alias": "a fisherman", "rating.factor": "1/4"}
    game.call(None, ada, improvised="true", **asked)
    assert "Sanity Roll for Ada a fisherman" in game.player.reads("play:table")


def test_undoing_a_wound_takes_only_that_foes_later_wounds(game, scene, ada):
    first, second = scene.foe(), scene.foe()
    scene.begin(ada, first, second)
    wound = scene.hurt(first, 1, "bashing")
    scene.hurt(second, 2)
    scene.hurt(first, 3)
    for _ in range(4):
        scene.next_turn()
    scene.post("play:end_scene")

    assert "1 later entry built on it" in game.storyteller.reads("characters:undo_page", wound)
    assert undo_with_the_rest(game, wound)
    assert (scene.harm(first), scene.harm(second)) == (Wounds(), Wounds(lethal=2))
    assert scene.campaign.scene == 2
    assert undo_with_the_rest(game, last_undo(game))
    assert scene.harm(first) == Wounds(bashing=1, lethal=3)


def test_one_wound_can_be_undone_by_itself(game, scene):
    key = scene.foe()
    wound = scene.hurt(key, 2)
    scene.hurt(key, 3)
    undo_only(game, wound)
    assert scene.harm(key) == Wounds(lethal=3)


def test_a_non_player_character_is_nameless_and_keeps_its_wounds(game, scene):
    sheet = mortal(attributes={"Dexterity": 4, "Stamina": 3}, wounds=Wounds(bashing=1))
    mayor = game.character("Mayor Gilman", sheet, is_npc=True)
    assert "As a foe Mayor Gilman" in game.storyteller.reads("play:table", q="gil")
    scene.post("fights:place", character=mayor.pk)
    (foe,) = scene.fight.lineup
    assert (foe.stats.initiative, foe.stats.soak, foe.harm) == (6, 3, Wounds(bashing=1))
    assert "already on the table" in game.storyteller.refusal("fights:place", character=mayor.pk)

    wound = scene.hurt(foe.key, 2)
    assert game.sheet(mayor).person.wounds == Wounds(bashing=1, lethal=2)
    assert "Gilman" not in game.player.reads("play:table") + game.player.reads("characters:log")
    scene.post("characters:undo", wound)
    assert game.sheet(mayor).person.wounds == scene.harm(foe.key) == Wounds(bashing=1)


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_fight_is_played_and_moved_in_every_system(db, monkeypatch, system):
    scene = Scene(game := Game(monkeypatch, system))
    rules, sheet = game.campaign.system, example_sheet(system)
    hero = game.character("Ada", sheet, game.player)
    villain = game.character("Villain", sheet, is_npc=True)
    scene.post("fights:place", character=villain.pk)
    (foe,) = scene.fight.lineup
    assert stats.read(rules, stats.write(foe.stats)) == foe.stats
    scene.begin(foe.key, hero)
    scene.hurt(foe.key, 999)
    assert "Someone is down." in game.player.reads("play:table")
    assert not rules.fighters.can_act(game.sheet(villain), game.campaign.options)
    assert scene.next_turn() == (1, hero.key)

    copy = moved(game.outsider, exported(game.storyteller))
    assert "Ada 80" in copy.reads("play:table")
    copy.post("characters:undo", copy.campaign.entries.filter(topic="turn").latest("pk"))
    assert type(copy.campaign).objects.get(pk=copy.campaign.pk).fight.up.key == foe.key
