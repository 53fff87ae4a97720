"""The odds against models in icepool, against every set of faces, and against play."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import icepool
import pytest

from sanity_rules.dice import merged
from sanity_rules.odds.encounter import anyone, encounter_odds
from sanity_rules.odds.story import story_odds
from sanity_rules.odds.systems.warp import SHORTCUTS
from sanity_rules.odds.walk import paths
from sanity_rules.procedure import play
from sanity_rules.warp.ordinary import ORDINARY
from sanity_rules.warp.pool import Pool
from sanity_rules.warp.system import SYSTEM
from tests.sanity_rules.warp.cast import TABLE, do, meet, sheet

d6 = icepool.d6


def near(chance):
    return pytest.approx(float(chance), abs=1e-9)


@cache
def total(dice, edge):
    return d6.highest(dice + edge, dice) if edge > 0 else d6.lowest(dice - edge, dice)


def showing(dice, edge, cracked):
    """A die is its face and a rank that makes a tie for dropping keep the cracked one."""
    rank = 1 if edge > 0 else -1
    plain, flawed = d6.map(lambda face: (face, 0)), d6.map(lambda face: (face, rank))
    pool = icepool.Pool([flawed] * cracked + [plain] * (dice + abs(edge) - cracked))

    def read(kept):
        top = max(face for face, _ in kept)
        return sum(face for face, _ in kept), (top, rank) in kept

    return (pool.highest(dice) if edge > 0 else pool.lowest(dice)).expand().map(read, star=False)


@pytest.mark.parametrize(("dice", "edge"), list(product((1, 2, 3, 4), (-6, -2, -1, 0, 1, 3))))
def test_totals_and_unhinged_rolls_agree_with_icepool(dice, edge):
    for cracked in range(dice + 1):
        model = showing(dice, edge, cracked)
        expected = {outcome: near(model.probability(outcome)) for outcome in model.outcomes()}
        assert Pool.of(ORDINARY, dice, edge, cracked).readings() == expected


@pytest.mark.parametrize(
    ("dice", "edge", "cracked"), [(2, -2, 1), (2, 2, 1), (3, -1, 2), (3, 0, 3)]
)
def test_the_odds_are_those_of_reading_every_set_of_faces(dice, edge, cracked):
    pool = Pool.of(ORDINARY, dice, edge, cracked)
    every = list(product(range(1, 7), repeat=pool.count))
    assert pool.readings() == pytest.approx(merged((pool.read(f), 1 / len(every)) for f in every))
    assert pool.totals() == pytest.approx(merged((s.total, p) for s, p in pool.readings().items()))


@pytest.mark.parametrize(("against", "model"), [({"against": 9}, 9), ({"against_dice": 3}, 3 @ d6)])
def test_the_chances_beside_an_ordinary_roll_agree_with_icepool(against, model):
    assert Pool.of(ORDINARY, 3, 1, 1, **against).chances() == {
        "success": near((total(3, 1) > model).probability(True)),
        "draw": near((total(3, 1) == model).probability(True)),
        "unhinged": near(showing(3, 1, 1).marginals[1].probability(True)),
    }


def test_a_madness_roll_agrees_with_icepool():
    for dice, madness, horror in product(range(1, 7), (0, 1, 3, 8, 20), range(1, 7)):
        odds = encounter_odds(
            SYSTEM, meet(horror, "1"), sheet((4, dice, 3), madness=madness), TABLE
        )
        failure = (total(dice, -madness) < horror @ d6).probability(True)
        assert odds.distribution.at_least("cracked") == near(failure)
        assert odds.change == near(-failure)


def test_a_party_shares_the_horrors_one_roll():
    party = [
        encounter_odds(SYSTEM, meet(3, "1"), sheet(madness=madness), TABLE) for madness in (0, 2)
    ]
    model = icepool.lowest(total(3, 0), total(3, -2)) < 3 @ d6
    assert anyone(party, "cracked") == near(model.probability(True))


def test_a_story_agrees_with_icepool():
    def step(cracks):
        return cracks if cracks == 3 else (total(3, -cracks) < 3 @ d6).if_else(cracks + 1, cracks)

    model = icepool.Die([0]).map(step, repeat=5)
    end = story_odds(SYSTEM, sheet((3,)), [meet(3)] * 5, TABLE).end
    assert end.values == {3 - cracks: near(model.probability(cracks)) for cracks in range(4)}


@pytest.mark.parametrize(("horror", "trait"), [(1, "central"), (2, "1"), (3, "")])
def test_the_short_way_to_the_odds_is_that_of_walking_the_rule(horror, trait):
    before, action = sheet(cracks=(3, 1), madness=2), meet(horror, trait)

    def gathered(ways):
        return merged(((after, shared), chance) for after, chance, shared in ways)

    walked = paths(lambda: SYSTEM.resolve(action, before, TABLE))
    short = SHORTCUTS.paths(action, before, TABLE)
    assert gathered(short) == pytest.approx(gathered(walked), abs=1e-12)


def test_seeded_play_agrees_with_the_odds():
    before, action, dice, runs = sheet(cracks=(0, 2), madness=2), meet(2, "1"), Random(5), 3000
    ends = (play(SYSTEM.resolve(action, before, TABLE), dice).result for _ in range(runs))
    seen = Counter(SYSTEM.outcome(before, after) for after in ends)
    odds = encounter_odds(SYSTEM, action, before, TABLE).distribution.outcomes
    assert {name: seen[name] / runs for name in odds} == pytest.approx(odds, abs=0.03)


def test_a_lost_character_rolls_nothing():
    assert do(meet(), sheet(cracks=(4,))).trace == ()
