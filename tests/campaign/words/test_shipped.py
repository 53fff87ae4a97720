"""What a campaign begins with is stored in English, and read in each person's language."""

import pytest

from campaign.presenters import shipped
from campaign.words.joining import listed, semicolon
from campaign.words.translation import in_language
from sanity_rules.stress.options import BREAKDOWNS
from sanity_rules.warhawks.guns import Workshop
from sanity_rules.warhawks.options import GUNS, POWERS
from tests.campaign.words.test_languages import speaks
from tests.game import Game
from tests.sanity_rules.warhawks.squad import soldier


@pytest.fixture
def squad(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    speaks(game.player, "fr")
    return game


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        (shipped.GUNS, [gun.name for gun in GUNS]),
        (shipped.SPECIALS, Workshop().specials),
        (shipped.POWERS, [text for each in POWERS for text in (each.name, each.effect)]),
        (shipped.BREAKDOWNS, [text for each in BREAKDOWNS for text in (each.name, each.effect)]),
    ],
)
def test_the_labels_are_the_rules_own_words(labels, words):
    assert list(labels) == [str(label) for label in labels.values()] == list(words)


def test_a_gun_and_a_power_read_differently_for_each(squad):
    ada = squad.character("Ada", soldier(powers=("Danger sense",)), squad.player)
    squad.player.act(ada, "warhawks.take_gun", name="Stunner")
    sheet = squad.player.reads("characters:sheet", ada)
    for french, english in (
        ("Paralyseur", "Stunner"),
        ("Non létal", "Nonlethal"),
        ("Sens du danger", "Danger sense"),
        ("la prochaine attaque", "the next attack"),
    ):
        assert french in sheet
        assert english not in sheet
    assert "Paralyseur" in squad.player.reads("characters:log")
    assert "Stunner" in squad.storyteller.reads("characters:log")


@pytest.mark.parametrize(
    ("system", "key", "french", "english"),
    [
        ("warhawks", "armoury", "Lance-grenades", "Grenade launcher"),
        ("warhawks", "powers", "Vision à distance", "See a place"),
        ("stress", "breakdowns", "Déroute", "Knows no friend"),
    ],
)
def test_a_lists_page(db, monkeypatch, system, key, french, english):
    game = Game(monkeypatch, system)
    speaks(game.player, "fr")
    page = game.player.reads("play:campaign_list", key)
    assert french in page
    assert english not in page


def test_a_gun_with_a_powers_name_keeps_it():
    with in_language("fr"):
        assert (shipped.shown_gun("Terror"), shipped.shown_power("Terror")) == ("Terror", "Terreur")


@pytest.mark.parametrize(
    ("typed", "stored", "shown"),
    [("sadisme", "Sadistic", "Sadisme"), ("Avarice", "Avarice", "Avarice")],
)
def test_a_psychosis_is_typed_and_shown_in_french(squad, typed, stored, shown):
    ada = squad.character("Ada", soldier(), squad.player)
    speaks(squad.storyteller, "fr")
    squad.storyteller.edit(ada, "psychosis", typed)
    assert squad.sheet(ada).psychosis == stored
    page = squad.storyteller.get("characters:sheet", ada).content.decode()
    assert f'<input name="value" value="{shown}"' in page


@pytest.mark.parametrize(("language", "text"), [("en", "a; b"), ("fr", "a\xa0; b")])
def test_french_has_a_space_before_a_semicolon(language, text):
    with in_language(language):
        assert listed("ab", semicolon()) == text
