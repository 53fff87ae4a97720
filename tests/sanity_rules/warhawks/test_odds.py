from collections import Counter
from functools import partial
from itertools import product
from random import Random

import icepool
import pytest

from sanity_rules.dice import merged
from sanity_rules.odds import odds
from sanity_rules.odds.systems.warhawks import SHORTCUTS
from sanity_rules.procedure import play
from sanity_rules.warhawks.strain import TakeDamage
from sanity_rules.warhawks.system import SYSTEM
from tests.sanity_rules.warhawks.squad import horror, soldier, table

STORY = (4, 6, 3, 9, 5, 12, 7, 7)


def ours(sheet, actions, **options):
    states, setting = {sheet: 1.0}, table(**options)
    for action in actions:
        states = merged(
            (after, chance * share)
            for state, chance in states.items()
            for after, share in odds(partial(SYSTEM.resolve, action, state, setting)).items()
        )
    return states


def model(gains, held, passes, dice_of, last):
    """A die over (held, marks), written from the rules page with none of our code."""
    state = icepool.Die([(held, 0)])
    for gain in gains:

        def test(held, marks, gain=gain):
            if marks == last:
                return held, marks
            return passes(dice_of(marks), held + gain).map(
                {True: (held + gain, marks), False: (0, marks + 1)}
            )

        state = state.map(test, star=True)
    return {tuple(outcome): float(state.probability(outcome)) for outcome in state}


@pytest.mark.parametrize(("die", "ties_pass"), [(6, True), (6, False), (10, True)])
def test_stress_agrees_with_icepool(die, ties_pass):
    def passes(dice, held):
        return dice @ icepool.d(die) >= held if ties_pass else dice @ icepool.d(die) > held

    for will, stress, story in product(range(1, 6), (0, 5), ((1,), (8,), (30,), STORY)):
        sheet = soldier(will=will, stress=stress)
        states = ours(sheet, map(horror, story), die=die, ties_pass=ties_pass)
        found = merged(((each.stress, each.points), chance) for each, chance in states.items())
        expected = model(story, stress, passes, lambda points, will=will: will, last=4)
        assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("body", range(1, 6))
def test_damage_agrees_with_icepool(body):
    states = ours(soldier(body=body), map(TakeDamage, STORY))
    found = merged(((each.damage, each.wounds), chance) for each, chance in states.items())
    expected = model(
        STORY, 0, lambda dice, held: dice @ icepool.d6 >= held, lambda w: max(body - w, 1), None
    )
    assert found == pytest.approx(expected, abs=1e-9)


def test_seeded_play_agrees_with_the_odds():
    dice, runs, points, setting = Random(2012), 2000, Counter(), table()
    for _ in range(runs):
        sheet = soldier()
        for stress in STORY:
            sheet = play(SYSTEM.resolve(horror(stress), sheet, setting), dice).result
        points[sheet.points] += 1
    states = ours(soldier(), map(horror, STORY))
    exact = merged((sheet.points, chance) for sheet, chance in states.items())
    assert {held: points[held] / runs for held in exact} == pytest.approx(exact, abs=0.035)


def test_the_odds_state_of_a_sheet_has_the_same_odds():
    sheet = soldier(stress=4, points=1, wounds=1, damage=3, compels=1, notes="Left-handed")
    whole, reduced = (
        merged(
            (SHORTCUTS.odds_state(after), p) for after, p in ours(each, map(horror, STORY)).items()
        )
        for each in (sheet, SHORTCUTS.odds_state(sheet))
    )
    assert whole == pytest.approx(reduced)
