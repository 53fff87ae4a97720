"""Dice, damage and saves, as they are typed and shown in other languages."""

from dataclasses import replace

import pytest

from campaign.bestiary import stats
from campaign.bestiary.checking import revise
from campaign.bestiary.models import Entity
from campaign.play.trait_search import find_dice, find_traits
from campaign.play.written_rolls import find_rolls
from campaign.presenters.stress.traits import damage_words
from campaign.presenters.typed import in_english
from campaign.words.translation import gettext, in_language
from sanity_rules import registry
from sanity_rules.stress.damage import TYPES, Damage
from tests.campaign.play.test_roll_search import seat_in
from tests.campaign.words.test_catalogues import each_language
from tests.game import Game
from tests.sanity_rules.stress.cast import hero


def read(text):
    return Damage.parse(in_english("damage", text))


@pytest.mark.parametrize(
    ("text", "dice"), [("2W6+3", "2d6+3"), ("w20 - 1 W4", "1d20-1d4"), ("W%", "1d100")]
)
def test_german_dice_are_read_in_any_language(text, dice):
    assert str(find_dice(text).dice) == dice


@pytest.mark.parametrize(
    ("language", "text", "damage"),
    [
        ("en", "10 (2W6 + 3) slashing damage", "2d6+3 slashing"),
        ("de", "2W6+3 Hiebschaden und 1w4 Stress", "2d6+3 slashing plus 1d4 stress"),
        ("de", "7 (2W6) gleissender Schaden", "2d6 radiant"),
        ("de", "1d8 Saure plus 1d6 fire", "1d8 acid plus 1d6 fire"),
        ("es", "2d6 de daño de fuego", "2d6 fire"),
        ("fr", "1d8+3 dégâts perforants et 1d6 de froid", "1d8+3 piercing plus 1d6 cold"),
        ("pt-br", "2d6 de dano ígneo", "2d6 fire"),
    ],
)
def test_damage_is_read_as_people_type_it(language, text, damage):
    with in_language(language):
        assert str(read(text)) == damage


@each_language
def test_damage_can_be_typed_as_it_is_shown_and_in_english(language):
    with in_language(language):
        for kind in TYPES:
            damage = Damage.parse(f"2d6+3 {kind} plus 1d4 stress")
            assert read(str(damage_words(damage))) == read(str(damage)) == damage
        for example in (
            "3d12+6 slashing",
            "1d8+3 piercing plus 2d6 fire",
            "2d6+3 piercing plus 1d4 stress",
        ):
            assert str(read(gettext(example))) == example


def test_a_german_player_types_and_reads_german_damage(db, monkeypatch):
    game = Game(monkeypatch, "stress")
    ada = game.character("Ada", hero(), game.player)
    game.player.client.post("/language/", {"language": "de"})
    game.player.act(ada, "stress.take_damage", damage="2W6+3 Hieb", faces="6 2")
    assert "2W6+3 Hieb" in game.player.reads("characters:log")
    assert "2d6+3 slashing" in game.storyteller.reads("characters:log")
    game.player.act(ada, "stress.save_weapon", **{"weapon.name": "Axt", "weapon.damage": "W8 Hieb"})
    assert game.sheet(ada).hero.weapons[-1].damage == "W8 slashing"
    refusal = game.player.refusal("play:act", ada, action="stress.take_damage", damage="W6 heilig")
    assert "Wucht, Stich, Hieb" in refusal


def test_a_horror_is_rated_in_german():
    entity, system = Entity(name="Ghul"), registry.system("stress")
    typed = {"damage": "2W6 psychisch", "save_ability": "Weisheit", "save_dc": 12}
    with in_language("de"):
        assert revise(entity, typed | {"stats": "attacks: Klaue +4, 2W4 Hieb"}, system) == {}
    assert (entity.damage, entity.save_ability) == ("2d6 psychic", "Wisdom")
    assert stats.cells_of(entity.stats) == {"attacks": "Klaue +4, 2d4 slashing"}


def test_rolls_are_found_as_german_adventures_write_them():
    seat, prose = seat_in("stress"), "Ein Weisheitsrettungswurf gegen SG 12, sonst 2W6+3 Schaden."
    with in_language("de"):
        found = [prose[roll.start : roll.end] for roll in find_rolls(seat, prose)]
        assert found == ["Weisheitsrettungswurf gegen SG 12", "2W6+3"]
        assert find_traits(seat, found[0], [])[0].query == "traits=Wisdom+save&difficulty=12"


@pytest.mark.parametrize(
    ("language", "attack", "soaks"),
    [
        ("es", "Garras 7, daño 6 letal, dificultad 7", "Agravado"),
        ("es", "Garras 7, 6 de daño letal, Dificultad: 7", "daño agravado"),
        ("es", "Garras 7, damage 6 lethal, difficulty 7", "agg"),
        ("de", "Garras 7, Schaden: 6 tödlich, Schwierigkeit 7", "schwer heilbarer Schaden"),
        ("fr", "Garras 7, 6 dégâts létaux, difficulté 7", "aggravés"),
        ("pt-br", "Garras 7, dano 6 letal, dificuldade 7", "agravado"),
    ],
)
def test_a_foes_levels_of_damage_are_read_as_people_type_them(language, attack, soaks):
    entity, typed = Entity(name="Ghoul"), f"soaks: {soaks}\nattacks: {attack}"
    with in_language(language):
        assert revise(entity, {"stats": typed}, registry.system("virtue")).get("stats") is None
    assert stats.cells_of(entity.stats) == {
        "soaks": "aggravated",
        "attacks": "Garras 7, damage 6 lethal, difficulty 7",
    }


@pytest.mark.parametrize(
    ("language", "rolls"),
    [
        ("de", "Lurk 4 Würfel, Run (3 Wurfel)"),
        ("es", "Lurk: 4 dados; Run 3"),
        ("fr", "Lurk 4 dés, Run 3 des."),
        ("pt-br", "Lurk 4 dados\nRun 3dados"),
        ("pt-br", "Lurk 4 dice, Run 3 Dados"),
    ],
)
def test_a_foes_dice_may_be_followed_by_the_word_for_them(language, rolls):
    with in_language(language):
        assert stats.text_of(registry.system("warp"), {"rolls": rolls}) == "rolls: Lurk 4; Run 3"


@each_language
@pytest.mark.parametrize("key", registry.KEYS)
def test_the_attacks_that_a_foes_form_suggests_are_translated_and_mean_the_same(language, key):
    system = registry.system(key)

    def suggested():
        typed = f"{stats.plain_attack(system)}; {stats.example(system, 'attacks')}"
        return stats.read(system, {"attacks": typed}).attacks

    with in_language(language):
        own = suggested()
    for ours, english in zip(own, suggested(), strict=True):
        assert replace(ours, name=english.name) == english
    assert own != suggested()


def test_a_background_is_typed_and_read_in_each_ones_language(db, monkeypatch):
    game = Game(monkeypatch, "virtue")
    player = game.player
    draft = game.character(player=player, approved=False)
    player.client.post("/language/", {"language": "es"})
    for name in ("recursos", "Rebaño"):
        player.act(draft, "storyteller.add_trait", name=name, background="true")
    assert set(game.sheet(draft).person.backgrounds) == {"Resources", "Rebaño"}
    assert "Quitar Recursos" in player.reads("characters:sheet", draft)
    assert "Remove Resources" in game.storyteller.reads("characters:sheet", draft)
    refusal = player.refusal("play:act", draft, action="storyteller.add_trait", name="percepcion")
    assert "Percepción ya está en la ficha" in refusal


@pytest.mark.parametrize(
    ("system", "typed", "stored"),
    [
        ("warhawks", "Griffes 3, dégâts 2d6+1", "Griffes 3, damage 2d6+1"),
        ("warhawks", "Griffes 3, 2d6 de dégâts", "Griffes 3, damage 2d6"),
        ("warp", "Griffes 4, dégâts x2", "Griffes 4, x2"),
    ],
)
def test_a_foes_damage_is_typed_in_french(system, typed, stored):
    with in_language("fr"):
        assert stats.text_of(registry.system(system), {"attacks": typed}) == f"attacks: {stored}"
