"""Finding rolls: from a few letters in the search box, and written out in prose."""

from html import unescape
from urllib.parse import unquote_plus

import pytest
from django.conf import settings
from django.utils import translation

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.play.trait_search import find_dice, find_traits
from campaign.play.written_rolls import find_rolls
from sanity_rules import registry
from tests.game import Game, mortal, text_of


def seat_in(system):
    return Seat(None, None, Campaign(pk=1, system_key=system))


@pytest.mark.parametrize(
    ("system", "text", "traits", "difficulty"),
    [
        ("sanity", "per aler", ("Perception", "Alertness"), None),
        ("sanity", "ALER+per 7", ("Perception", "Alertness"), 7),
        ("sanity", "per aler diff", ("Perception", "Alertness"), None),
        ("sanity", "Wits + Occult (difficulty 8)", ("Wits", "Occult"), 8),
        ("sanity", "dex ath at 7", ("Dexterity", "Athletics"), 7),
        ("sanity", "stealth", ("Dexterity", "Stealth"), None),
        ("sanity", "cha animal ken", ("Charisma", "Animal Ken"), None),
        ("sanity", "self control", ("Self-Control",), None),
        ("sanity", "int myth", ("Intelligence", "Mythos Lore"), None),
        ("virtue", "int lore", ("Intelligence", "Cthonic Lore"), None),
        ("virtue", "wits perc", ("Wits", "Perception"), None),
        ("stress", "wis", ("Wisdom",), None),
        ("stress", "wis sav", ("Wisdom save",), None),
        ("stress", "DC 13 Wisdom saving throw", ("Wisdom save",), 13),
        ("stress", "sle hand dc15", ("Sleight of Hand",), 15),
        ("warhawks", "refl 12", ("reflexes",), 12),
        ("warp", "Notice the tail vs 7", ("Notice the tail",), 7),
    ],
)
def test_the_first_result(system, text, traits, difficulty):
    assert find_traits(seat_in(system), text, [])[0][:2] == (traits, difficulty)


@pytest.mark.parametrize("text", ["", "p", "7", "deep one", "per aler wits", "(((", "\0"])
def test_other_text_finds_no_trait(text):
    assert find_traits(seat_in("sanity"), text, []) == []


@pytest.mark.parametrize(
    ("text", "dice", "difficulty"),
    [
        ("2D6 + 3", "2d6+3", None),
        ("d20", "1d20", None),
        ("2d6+3 vs 10", "2d6+3", 10),
        ("57", "57", None),
        ("5 7", "5", 7),
        ("5@7", "5", 7),
        ("5 dice at difficulty 7", "5", 7),
        ("5 dice (difficulty 7)", "5", 7),
    ],
)
def test_dice(text, dice, difficulty):
    found = find_dice(text)
    assert (str(found.dice), found.difficulty) == (dice, difficulty)


def test_a_key_is_answered_with_the_results_alone(game):
    game.character("Ada", mortal(abilities={"Dowsing": 2}))
    game.horror("Dowager", factor="0/1")
    address, typing = game.storyteller.url("play:table"), {"HX-Trigger": "seek"}
    found = game.storyteller.client.get(address, {"q": "dow"}, headers=typing)
    assert text_of(found).startswith("Dowsing a roll Dowager")
    assert game.player.client.get(address, {"q": "dow"}, headers=typing).status_code == 403


@pytest.mark.parametrize(
    ("system", "text", "found"),
    [
        (
            "sanity",
            "Ask for Wits + Occult, difficulty 7. The Law is near; Drive at 9.",
            {"Wits + Occult, difficulty 7": "traits=Wits&traits=Occult&difficulty=7"},
        ),
        (
            "virtue",
            "Courage (diff. 8), or take 2d6+3, or 5 dice at difficulty 7. Room 3d. 4 dice.",
            {
                "Courage (diff. 8)": "traits=Courage&difficulty=8",
                "2d6+3": "q=2d6+3",
                "5 dice at difficulty 7": "q=5 dice at difficulty 7",
            },
        ),
        (
            "stress",
            "A DC 15 Wisdom (Perception) check, then a Dexterity saving throw. History repeats.",
            {
                "DC 15 Wisdom (Perception) check": "traits=Perception&difficulty=15",
                "Dexterity saving throw": "traits=Dexterity save",
            },
        ),
        (
            "warhawks",
            "Mind you: Will, difficulty 9",
            {"Will, difficulty 9": "traits=will&difficulty=9"},
        ),
        ("warp", "It rolls 3d6, or 999d6.", {"3d6": "q=3d6"}),
    ],
)
def test_rolls_in_prose(system, text, found):
    rolls = find_rolls(seat_in(system), text)
    assert {text[a:b]: unquote_plus(url.partition("?")[2]) for a, b, url in rolls} == found


def test_a_written_rolls_address_opens_its_form(game, ada):
    with game.locked() as seat:
        [roll] = find_rolls(seat, "Wits + Occult, difficulty 8")
    page = text_of(game.storyteller.client.get(roll.address))
    assert "Wits + Occult Close" in page
    assert "anyone succeeds" in page


@pytest.mark.parametrize(
    ("typed", "query"),
    [
        ("The bell 1/6", "name=The bell&rating.factor=1/6"),
        ("0/10+2", "name=&rating.factor=0/10+2"),
        ("Room 13", "name=Room 13"),
        ("The bell 9/2", "name=The bell 9/2"),
    ],
)
def test_a_factor_in_the_search_box_is_the_improvised_horrors(game, typed, query):
    page = unquote_plus(unescape(game.storyteller.get("play:table", q=typed).text))
    assert f'"{game.storyteller.url("play:call_form")}?{query}"' in page


@pytest.mark.parametrize(
    ("system", "typed", "title"),
    [
        ("warp", "madness", "Madness roll"),
        ("warp", "Madness roll", "Madness roll"),
        ("sanity", "sani", "Sanity Roll"),
        ("virtue", "sanity", "Sanity check"),
        ("stress", "damage", "Damage"),
        ("warhawks", "stress", "Stress test"),
    ],
)
def test_the_systems_own_roll_comes_first_by_its_name(db, monkeypatch, system, typed, title):
    storyteller = Game(monkeypatch, system).storyteller
    address, typing = storyteller.url("play:table"), {"HX-Trigger": "seek"}
    found = storyteller.client.get(address, {"q": typed}, headers=typing)
    assert text_of(found).startswith(f"{title} Improvise a horror")
    assert f'href="{storyteller.url("play:call_form")}"' in found.text
    assert "Improvise a horror" in storyteller.reads("play:call_form")


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("system", registry.KEYS)
def test_the_example_finds_a_roll_in_every_language(system, language):
    seat = seat_in(system)
    with translation.override(language):
        assert find_traits(seat, str(seat.presenter.rolls.example), [])


def test_a_newcomer_is_told_what_the_example_finds(game):
    assert "“per aler” finds Perception + Alertness." in game.storyteller.reads("play:table")


def test_schedule_is_explained_beside_a_horror(game):
    ghoul = game.horror("Ghoul", factor="0/4", schedule=1)
    for page in (
        game.storyteller.reads("play:table", q="ghoul"),
        game.storyteller.reads("play:call_form", entity=ghoul.pk),
        game.storyteller.reads("browsing:entry", ghoul.pk),
    ):
        assert "A Schedule ranks a being" in page
