"""Browsing the bestiary, reading an entry, and searching."""

import re

import pytest

from campaign.bestiary.emblems import emblem
from campaign.bestiary.search import search
from campaign.bestiary.starter import add_starter_bestiary
from campaign.forecast.party import choices, present, together
from sanity_rules import registry
from sanity_rules.odds.danger import danger_of
from tests.example import Example
from tests.game import mortal


@pytest.fixture
def stocked(game):
    add_starter_bestiary(game.campaign)
    return game


def shelved(game, **query):
    page = game.storyteller.get("browsing:index", **query).content.decode()
    ids = map(int, re.findall(r'id="horror-(\d+)"', page))
    return [str(game.campaign.entities.get(pk=pk)) for pk in ids]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("werewolf", "Garou (Crinos)"),
        ("Cthulu", "Cthulhu"),
        ("shogoth", "Shoggoth"),
        ("nyarlathotpe howler", "Nyarlathotep (howler at the moon and other monstrous forms)"),
        ("Cyäegha", "Cyaegha"),
        ("SÉANCE", "The Borrowed Voice"),
        ("nephandi rite", "A rite of the Nephandi"),
    ],
)
def test_a_search_finds_other_names_and_near_misses(stocked, typed, first):
    assert str(search(stocked.campaign, typed)[0]) == first
    assert shelved(stocked, q=typed)[0] == first


@pytest.mark.parametrize("typed", ["zzzzzz", "yug", "per aler"])
def test_a_search_does_not_guess_wildly(stocked, typed):
    assert search(stocked.campaign, typed) == []


def test_names_come_before_mentions(stocked):
    found = shelved(stocked, q="ghoul")
    assert found == ["Ghoul (not vampiric)", "Ghoul (vampiric)", "Vozhd", "Nightgaunt"]


def test_filters_combine_and_a_wrong_one_is_left_out(stocked):
    assert shelved(stocked, schedule=4, tag="water") == ["Cthulhu"]
    assert shelved(stocked, kind="spell", tag="water", schedule="x") == ["The Calling of the Tide"]


def test_a_later_page_keeps_the_filters(stocked):
    page = stocked.storyteller.get("browsing:index", schedule=1).content.decode()
    assert "schedule=1&amp;page=2" in page
    assert shelved(stocked, schedule=1, page=2) == ["Yig"]


def test_danger_is_to_this_party_as_it_is_now(game, deep_one):
    game.horror("Cthulhu", factor="0/10+2", schedule=4)
    game.horror("Human", factor="0/2", schedule=0)
    assert "Danger to this party" not in game.storyteller.reads("browsing:index")
    game.character("Ada", mortal(willpower=7))
    by_level = {level: shelved(game, danger=level) for level in ("harmless", "mild", "risky")}
    assert by_level == {"harmless": ["Human"], "mild": ["Deep One"], "risky": ["Cthulhu"]}
    game.character("Ben", mortal(willpower=2))
    assert shelved(game, danger="deadly") == ["Cthulhu"]


def test_a_horror_to_which_all_are_inured_is_harmless_but_not_its_like(game, ada, deep_one):
    game.horror("Ghoul", factor="1/6", schedule=1, mythos=True)
    game.storyteller.act(ada, "sanity.inure", entity=deep_one.pk)
    assert shelved(game, danger="harmless") == ["Deep One"]


@pytest.mark.django_db
@pytest.mark.parametrize("key", registry.KEYS)
def test_danger_agrees_with_the_odds_on_an_entrys_page(key):
    campaign = Example(key).campaign
    campaign.refresh_from_db()
    system, party = campaign.system, present(campaign)
    entity = campaign.entities.filter(kind="being", met_in_story=None).latest("pk")
    danger = danger_of(system, [c.sheet for c in party], entity.horror(system), campaign.table)
    found = [choices(each, system.encounter(entity.horror(system))) for each in party]
    assert danger.serious == pytest.approx(together(campaign, found)[system.serious_outcome])
    assert danger.serious > 0.1


def test_an_entry_reads_as_a_page_and_marks_what_is_still_ours(stocked, ada):
    garou = stocked.campaign.entities.get(name="Garou", form="Crinos")
    words = stocked.storyteller.reads("browsing:entry", garou)
    for part in ("A wedding ring drops", "How it ends", "Claws 9, damage 8 aggravated", "Ada"):
        assert part in words
    assert "Garou (Hispo)" in words
    assert words.count("Our suggestion") == 4
    garou.notes = "Mine."
    garou.save()
    assert stocked.storyteller.reads("browsing:entry", garou).count("Our suggestion") == 3


def test_each_name_has_its_own_emblem():
    assert len({emblem(f"Horror {number}", "being") for number in range(200)}) == 200
