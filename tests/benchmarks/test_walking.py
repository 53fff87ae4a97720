import pytest
from django.http import QueryDict
from django.utils.http import urlencode

from benchmarks import furnishing
from benchmarks.caches import forget_odds
from benchmarks.pages import STREAMS
from benchmarks.tables import ROLLS
from benchmarks.walking import survey
from campaign.campaigns.models import Campaign
from campaign.play.actions import action_named, build_action
from sanity_rules import registry
from sanity_rules.odds.encounter import encounter_odds
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller import pool
from tests.sanity_rules.sanity.problems import (
    SIX_MORTALS,
    TABLE,
    TWELVE_HORRORS,
    action_of,
    sheet_of,
)
from tests.seating import audit


def queries(found):
    return {page["case"]: page["queries"] for page in found["pages"] if not page["is_download"]}


@pytest.mark.django_db
def test_every_page_is_found_and_makes_as_many_queries_in_a_grown_campaign(monkeypatch):
    monkeypatch.setattr(furnishing, "ROUNDS", 4)
    small = survey(furnishing.furnish("sanity"))
    assert tuple(sorted(small["untimed"])) == STREAMS
    assert "play:act" in small["changes"]
    assert queries(small)["characters:sheet, player"] > 0

    party = furnishing.furnish("sanity", entries=500, horrors=300)
    furnishing.add_neighbours(20)
    grown = audit(party["campaign"])
    assert (len(grown["entries"]) >= 500, grown["faults"]) == (True, [])
    assert Campaign.objects.get(pk=party["campaign"]).entities.count() == 300
    assert queries(survey(party)) == queries(small)


@pytest.mark.parametrize("key", registry.KEYS)
def test_each_system_has_an_everyday_roll_to_time(key):
    system, form = registry.system(key), QueryDict(urlencode(ROLLS[key]))
    assert build_action(system, action_named(system, form["action"]), form).by_player


def test_cold_odds_start_from_empty_caches():
    caches = [each for each in vars(pool).values() if hasattr(each, "cache_info")]
    encounter_odds(SYSTEM, action_of(TWELVE_HORRORS[0]), sheet_of(SIX_MORTALS[0]), TABLE)
    assert any(cache.cache_info().currsize for cache in caches)
    forget_odds()
    assert not any(cache.cache_info().currsize for cache in caches)
