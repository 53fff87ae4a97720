"""The starter bestiaries' words, stats and ratings."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from campaign.bestiary import stats
from campaign.bestiary.models import Status
from campaign.bestiary.starter import add_starter_bestiary, add_starter_words, shipped_entries
from campaign.campaigns.models import Campaign
from sanity_rules import registry
from sanity_rules.odds.encounter import encounter_odds
from sanity_rules.procedure import play
from tests.factories import CampaignFactory
from tests.game import mortal

every_system = pytest.mark.parametrize("key", registry.KEYS)
LITTLE_WORDS = {"that", "what", "with", "from", "your", "under", "behind", "where", "some"}


def shipped(key):
    return shipped_entries(Campaign(system_key=key))


def words_in(text):
    return set(re.findall(r"[\w']{4,}", text.lower())) - LITTLE_WORDS


@every_system
def test_every_entry_has_its_words(key):
    for entity in shipped(key):
        assert all((entity.alias, entity.other_names, entity.tags)), entity
        assert 120 < len(entity.description) < 400, entity
        middle = "It wants: " if entity.kind == "being" else "Running it: "
        assert all(part in entity.notes for part in ("Signs: ", middle, "How it ends: ")), entity


@every_system
def test_an_alias_gives_nothing_away(key):
    entries = shipped(key)
    assert [str(e) for e in entries if words_in(e.alias) & words_in(e.name)] == []
    assert [alias for alias, uses in Counter(e.alias for e in entries).items() if uses > 1] == []


@every_system
def test_what_is_read_aloud_does_not_name_a_being(key):
    beings = [each for each in shipped(key) if each.kind == "being"]
    assert [str(b) for b in beings if b.name.lower() in b.description.lower()] == []


@every_system
def test_every_being_and_nothing_else_can_fight(key):
    system = registry.system(key)
    for entity in shipped(key):
        assert bool(entity.foe_stats(system).attacks) == (entity.kind == "being"), entity
        assert stats.text_of(system, stats.cells_of(entity.stats)) == entity.stats


@pytest.mark.parametrize(("willpower", "wits"), [(3, 2), (5, 2), (8, 4)])
def test_ratings_vary_within_a_schedule_and_no_schedule_overtakes_the_next(willpower, wits):
    campaign, losses = Campaign(system_key="sanity"), defaultdict(set)
    system = campaign.system
    sheet = play(system.approve(mortal(willpower, wits), campaign.table), Random(0)).result
    for being in (each for each in shipped("sanity") if each.schedule is not None):
        encounter = system.encounter(being.horror(system))
        forced = replace(encounter, overruled=encounter.exemptions(sheet, campaign.table))
        odds = encounter_odds(system, forced, sheet, campaign.table)
        losses[being.schedule].add(round(-odds.change, 9))
    assert all(len(losses[schedule]) > 1 for schedule in range(5))
    for lower, higher in pairwise(range(5)):
        assert max(losses[lower]) < min(losses[higher])


def test_the_schedules_are_the_sources_with_the_nephandi_added():
    beings = [each for each in shipped("sanity") if each.kind == "being"]
    theirs = Counter(each.schedule for each in beings if each.name != "Nephandus")
    assert theirs == {0: 6, 1: 25, 2: 23, 3: 19, 4: 11}
    assert [each.lost_for_good for each in beings if each.name == "Nephandus"] == [True, True]


@pytest.mark.django_db
def test_an_older_bestiary_gets_words_only_where_its_storyteller_has_done_nothing():
    campaign = CampaignFactory()
    add_starter_bestiary(campaign)
    ours, entries = {str(each): each for each in shipped("sanity")}, campaign.entities
    entries.update(alias="", other_names="", tags="", description="", notes="", stats="")
    entries.filter(name="Deep One").update(alias="Uncle Obed", notes="Mine.", factor="3/9")
    entries.filter(name="The Ward of Chalk").update(notes="Holds a doorway until dawn.")
    entries.filter(name="Shoggoth").update(status=Status.DELETED)
    entries.filter(name="Troll").update(kind="tome", schedule=None)
    entries.filter(name="Yig").delete()

    add_starter_words(campaign)

    now = {str(each): each for each in entries.all()}
    edited = now["Deep One"]
    assert (edited.alias, edited.notes, edited.factor) == ("Uncle Obed", "Mine.", "3/9")
    assert (edited.description, edited.stats) == (
        ours["Deep One"].description,
        ours["Deep One"].stats,
    )
    assert now["The Ward of Chalk"].notes == ours["The Ward of Chalk"].notes
    assert now["The Salt Psalter"].notes == ""  # It had a note, which was rubbed out.
    assert (now["Shoggoth"].alias, now["Troll"].alias, "Yig" in now) == ("", "", False)
