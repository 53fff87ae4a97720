"""The ready-made and the rolled sheets, held to each system's points."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from campaign.campaigns import stored
from campaign.creation import sheets
from campaign.creation.maker import maker_of
from sanity_rules import registry
from sanity_rules.action import Table
from sanity_rules.procedure import play
from sanity_rules.storyteller.person import Person
from sanity_rules.stress import creation as hero_points
from sanity_rules.stress.hero import ABILITIES, Hero
from sanity_rules.warhawks.options import Stat
from sanity_rules.warp import creation as warp_points
from sanity_rules.warp.sheet import CENTRAL, Sheet, Trait

every_system = pytest.mark.parametrize(
    "system", [*map(registry.system, registry.KEYS)], ids=registry.KEYS
)


def table_of(system, **options):
    return Table(system.options(**options), date(1926, 3, 3))


def ready_made(system, table):
    return [sheets.ready_made(system, table, key) for key in sheets.ready_made_keys(system)]


def assert_fit_to_play(system, table, candidate):
    maker, sheet = maker_of(system.key), candidate.sheet
    assert set(maker.points_left(sheet, table.options)) == {0}, candidate
    outline = maker.outline(sheet, table.options)
    assert all((candidate.hook, outline.concept, outline.strengths, outline.weapons))
    assert stored.load(system.sheet, stored.dump(sheet)) == sheet
    approved = play(system.approve(sheet, table)).result
    assert not system.is_lost(approved)
    assert system.gauge(approved, table).value >= 2


@every_system
def test_eight_or_more_different_people_spend_exactly_the_points(system):
    people = ready_made(system, table_of(system))
    assert len({each.name for each in people}) == len({each.hook for each in people}) >= 8
    for each in people:
        assert_fit_to_play(system, table_of(system), each)


@every_system
def test_a_rolled_character_spends_exactly_the_points(system):
    table = table_of(system)
    rolled = [sheets.rolled(system, table, seed) for seed in range(1, 61)]
    for each in rolled:
        assert_fit_to_play(system, table, each)
    assert len({repr(each.sheet) for each in rolled}) == len(rolled)
    assert sheets.rolled(system, table, 1) == rolled[0]


@pytest.mark.parametrize(("dice", "most"), [(4, 5), (9, 3), (20, 6), (40, 2)])
def test_warhawks_follow_the_campaigns_dice_and_lists(dice, most):
    system = registry.system("warhawks")
    table = table_of(
        system, starting_dice=dice, most_dice=most, armoury=(), powers=(), psychoses=()
    )
    for each in (*ready_made(system, table), sheets.rolled(system, table, 1)):
        stats = [each.sheet.stats.of(stat) for stat in Stat]
        assert (sum(stats), max(stats) <= most) == (min(dice, 4 * most), True)
        assert (each.sheet.guns, each.sheet.powers) == ({}, ())
        assert each.sheet.psychosis


def test_filling_in_keeps_what_a_player_chose():
    system = registry.system("sanity")
    attributes = Person().attributes | {"Wits": 5}
    sheet = system.sheet(Person("Beekeeper", attributes=attributes, abilities={"Law": 3}))
    for step in maker_of("sanity").steps:
        sheet = step.fill(sheet, system.options(), Random(1))
    person = sheet.person
    assert (person.concept, person.rating("Wits")) == ("Beekeeper", 5)
    assert person.rating("Law") >= 3


@pytest.mark.parametrize(
    ("scores", "left"),
    [((17, 15, 13, 12, 10, 8), 0), ((10, 9, 8, 8, 8, 8), 27), ((17, 16, 15, 9, 8, 8), -1)],
)
def test_a_heros_scores_are_bought_with_27_points_and_two_bonuses(scores, left):
    assert (
        hero_points.points_left(Hero(abilities=dict(zip(ABILITIES, scores, strict=True)))) == left
    )


def test_a_fringe_power_costs_two_dice_more_than_it_has():
    sheet = Sheet(
        traits={CENTRAL: Trait("Spy", dice=4), "1": Trait("Dowser", dice=1), "2": Trait()}
    )
    assert warp_points.dice_left(sheet) == 5
    fringe = replace(sheet.traits["1"], fringe=True)
    assert warp_points.dice_left(replace(sheet, traits=sheet.traits | {"1": fringe})) == 3
