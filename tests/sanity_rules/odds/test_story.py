"""Every system's forecast, against seeded play and against a walk that takes no short cut."""

from collections import Counter, defaultdict
from datetime import date
from functools import partial
from math import prod, sqrt
from random import Random

import pytest
from icepool import d6, lowest

from sanity_rules import registry
from sanity_rules.action import Encounter, Horror, Table
from sanity_rules.dice import merged
from sanity_rules.errors import Illegal
from sanity_rules.odds import odds, story
from sanity_rules.odds.advice import rating_odds
from sanity_rules.odds.encounter import anyone, encounter_odds, plainest
from sanity_rules.odds.refusals import TooManyPaths
from sanity_rules.odds.shortcuts import Shortcuts, shortcuts_for
from sanity_rules.odds.story import anyone_lost, story_odds
from sanity_rules.odds.systems import stress_story
from sanity_rules.odds.walk import paths
from sanity_rules.procedure import play
from sanity_rules.warp.rating import Rating as HorrorDice
from sanity_rules.warp.sheet import CENTRAL, Sheet, Trait
from tests.sanity_rules.parties import PARTIES

PLAYS = 1000


class Example:
    """A party in one system, and a short story of middling horrors in which one recurs."""

    def __init__(self, key):
        system = self.system = registry.system(key)
        table = self.table = Table(system.options(), date(1926, 3, 3))
        sheets = PARTIES[key]
        self.party = [play(system.approve(sheet, table), Random(1)).result for sheet in sheets]
        ratings = system.ratings
        self.mild = system.encounter(Horror("mild", ratings[len(ratings) // 4]))
        self.grim = system.encounter(Horror("grim", ratings[len(ratings) // 2]))
        self.awards = [award() for award in system.awards[:1]]

    def step(self, action, sheet):
        if self.system.is_lost(sheet):
            raise Illegal
        return self.system.resolve(plainest(action, sheet, self.table), sheet, self.table)

    def worse(self, worst, action, before, after):
        if not isinstance(action, Encounter):
            return worst
        return max(worst, self.system.outcomes.index(self.system.outcome(before, after)))

    def played(self, sheet, steps, dice):
        worst = 0
        for action in steps:
            try:
                after = play(self.step(action, sheet), dice).result
            except Illegal:
                continue
            sheet, worst = after, self.worse(worst, action, sheet, after)
        return worst, self.system.gauge(sheet, self.table).value

    def walked(self, sheet, steps):
        """Whole sheets, with nothing forgotten and none of the system's own short cuts."""
        states = {(sheet, 0): 1.0}
        for action in steps:
            following = defaultdict(float)
            for (before, worst), chance in states.items():
                try:
                    afters = odds(partial(self.step, action, before))
                except Illegal:
                    afters = {before: 1.0}
                for after, share in afters.items():
                    following[after, self.worse(worst, action, before, after)] += chance * share
            states = following
        ends = defaultdict(float)
        for (after, worst), chance in states.items():
            ends[worst, self.system.gauge(after, self.table).value] += chance
        return ends


@pytest.fixture(scope="module", params=registry.KEYS)
def example(request):
    return Example(request.param)


def is_near(count, chance):
    """Within four standard deviations, and two plays more for what is rare."""
    return abs(count - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * abs(1 - chance)) + 2


def test_a_forecast_agrees_with_seeded_play(example):
    steps = [example.mild, example.grim, *example.awards, example.mild, example.grim]
    sheet, dice = example.party[1], Random(6)
    chances = story_odds(example.system, sheet, steps, example.table).end.chances
    counts = Counter(example.played(sheet, steps, dice) for _ in range(PLAYS))
    assert len(counts) > 2
    assert counts.keys() <= chances.keys()
    assert [end for end, chance in chances.items() if not is_near(counts[end], chance)] == []


def test_forgetting_and_merging_change_no_chance(example):
    steps, sheet = [example.mild, example.mild, *example.awards], example.party[1]
    chances = story_odds(example.system, sheet, steps, example.table).end.chances
    assert chances == pytest.approx(example.walked(sheet, steps), abs=1e-12)


def test_the_quick_way_through_an_encounter_is_that_of_walking_its_rule(example):
    """On every sheet that seeded play passes through, on its way to the end."""
    system, table, dice = example.system, example.table, Random(2)
    few_dice = system.ratings[:5] if system.key == "stress" else system.ratings
    shortcuts, compared = shortcuts_for(system), 0
    for sheet in example.party:
        for _ in range(15):
            action = system.encounter(Horror("it", dice.choice(few_dice)))
            rule = partial(system.resolve, action, sheet, table)
            if ends := shortcuts.fast_odds(action, table)(sheet):
                walked = list(paths(rule))
                assert any(path.shared for path in walked) == system.shares_rolls
                compared += 1
                by_gauge = merged(
                    ((system.outcome(sheet, after), system.gauge(after, table).value), chance)
                    for after, chance, _ in walked
                )
                quick = merged(((system.outcomes[n], left[0]), p) for (n, left), p in ends.items())
                assert quick == pytest.approx(by_gauge, abs=1e-12)
            if ends and system.key != "stress":  # whose stories make no sheets of these values
                expected = merged(
                    ((system.outcome(sheet, after), shortcuts.odds_state(after)), chance)
                    for after, chance, _ in walked
                )
                left = {
                    values: shortcuts.sheet_at(values, action, sheet, table) for _, values in ends
                }
                found = {
                    (system.outcomes[rank], shortcuts.odds_state(left[values])): chance
                    for (rank, values), chance in ends.items()
                }
                assert found == pytest.approx(expected, abs=1e-12)
                assert all(system.gauge(left[values], table).value == values[0] for values in left)
            sheet = play(rule(), dice).result
    assert compared > 15


def test_a_sheet_that_is_not_yet_approved_has_the_odds_of_its_rule(example):
    system, table, draft = example.system, example.table, PARTIES[example.system.key][0]
    action = system.encounter(Horror("it", system.ratings[1]))
    expected = merged(
        (system.outcome(draft, after), chance)
        for after, chance, _ in paths(partial(system.resolve, action, draft, table))
    )
    found = encounter_odds(system, action, draft, table).distribution.outcomes
    assert merged(found.items()) == pytest.approx(expected, abs=1e-12)


def test_advice_gives_each_ratings_own_odds(example):
    system, table, party = example.system, example.table, example.party[:3]
    for rated in rating_odds(system, party, table)[::5]:
        action = system.encounter(Horror("it", rated.rating))
        alone = [
            encounter_odds(system, plainest(action, each, table), each, table) for each in party
        ]
        expected = {outcome: anyone(alone, outcome) for outcome in system.outcomes[1:]}
        assert rated.anyone == pytest.approx(expected, abs=1e-12)


def test_one_encounter_is_a_story_of_one_step(example):
    system, table = example.system, example.table
    for sheet in example.party:
        alone = encounter_odds(
            system, plainest(example.grim, sheet, table), sheet, table
        ).distribution
        told = story_odds(system, sheet, [example.grim], table).end
        assert alone.chances == pytest.approx(told.chances, abs=1e-12)


def test_thirty_encounters_of_a_dozen_kinds_can_be_forecast(example):
    system = example.system
    ratings = system.ratings[: len(system.ratings) // 2]
    kinds = [system.encounter(Horror(str(n), ratings[n % len(ratings)])) for n in range(12)]
    steps = [kinds[n // 8 * 3 + n % 3] for n in range(30)]
    risks = list(story_odds(system, example.party[0], steps, example.table).risks)
    assert risks[0] == 0 < risks[-1]
    assert risks == pytest.approx(sorted(risks), abs=1e-12)


def test_a_story_with_too_many_paths_is_refused(example, monkeypatch):
    monkeypatch.setattr(story, "MAX_PATHS", 3)
    monkeypatch.setattr(stress_story, "MAX_PATHS", 3)
    with pytest.raises(TooManyPaths) as refused:
        story_odds(example.system, example.party[0], [example.grim] * 5, example.table)
    assert refused.value.limit == 3
    followed = [example.grim] * refused.value.steps_followed
    assert story_odds(example.system, example.party[0], followed, example.table).risks


def test_a_system_with_no_short_cuts_has_the_same_odds(example):
    plain = type("Plain", (type(example.system),), {"key": "plain"})()
    assert type(shortcuts_for(plain)) is Shortcuts
    sheet, steps = example.party[1], [example.mild]
    expected = story_odds(example.system, sheet, steps, example.table).end.chances
    assert story_odds(plain, sheet, steps, example.table).end.chances == pytest.approx(expected)


class TestASharedRoll:
    """In WaRP the horror's dice are rolled once, so a party tends to fail or hold together."""

    system = registry.system("warp")
    table = Table(system.options(), date(1994, 6, 2))
    horror = system.encounter(Horror("it", HorrorDice(3)))

    def sheet(self, dice):
        draft = Sheet(traits={CENTRAL: Trait("Reporter", dice=dice)})
        return play(self.system.approve(draft, self.table)).result

    def test_the_partys_chance_agrees_with_icepool(self):
        pools = (2, 3, 3, 4)
        party = [encounter_odds(self.system, self.horror, self.sheet(n), self.table) for n in pools]
        someone_fails = (3 @ d6).map(lambda total: lowest(*(n @ d6 for n in pools)) < total)
        assert anyone(party, "cracked") == pytest.approx(someone_fails.probability(True), abs=1e-9)
        if_independent = 1 - prod(each.distribution.of("whole") for each in party)
        assert if_independent - anyone(party, "cracked") > 0.05

    def test_a_story_gives_no_figure_that_would_take_them_as_independent(self):
        told = [story_odds(self.system, self.sheet(n), [self.horror], self.table) for n in (1, 3)]
        assert anyone_lost(told) is None
        assert anyone_lost(told[:1]) == [0, told[0].end.lost]
