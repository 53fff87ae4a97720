"""The odds against models in icepool, which share no code with the rules, and against play."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import icepool
import pytest

from sanity_rules.action import Table
from sanity_rules.calendar import Unit, spans
from sanity_rules.dice import merged
from sanity_rules.odds.downtime import monthly_odds
from sanity_rules.odds.story import story_odds
from sanity_rules.odds.walk import branches
from sanity_rules.procedure import play
from sanity_rules.storyteller.pool import Edition
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.downtime import Meditation, Month, Plan
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.system import SYSTEM
from tests.sanity_rules.virtue.cast import TABLE, TODAY, check, points, sheet


@cache
def pool(dice, difficulty, second=False):
    """Net successes, or -1 for a botch."""
    difficulty = min(max(difficulty, 2), 10)
    die = icepool.d10.map(lambda face: icepool.Vector((int(face >= difficulty), int(face == 1))))

    def read(hits, ones):
        return -1 if (ones > hits if second else ones and not hits) else max(hits - ones, 0)

    return (dice @ die).map(read, star=True)


def losing(permanent, temporary, loss, willpower):
    if temporary > loss:
        return permanent, temporary - loss
    return pool(permanent, willpower).map(lambda net: (permanent - (net < 1), 0))


def checking(permanent, temporary, difficulty, loss, willpower, second=False):
    if not permanent:
        return 0, 0
    return pool(permanent, difficulty, second).map(
        lambda net: (
            (permanent, temporary)
            if net > 0
            else losing(permanent, temporary, loss * (2 if net < 0 else 1), willpower)
        )
    )


def meditating(permanent, temporary, dice, willpower):
    return pool(dice, 8).map(
        lambda net: (
            (permanent, min(temporary + net, permanent))
            if net > 0
            else losing(permanent, temporary, 2 if net < 0 else 1, willpower)
        )
    )


def exactly(die):
    chances = {outcome: float(die.probability(outcome)) for outcome in die.outcomes()}
    return pytest.approx(chances, abs=1e-9)


def odds_of(action, before, table=TABLE):
    ends = branches(lambda: SYSTEM.resolve(action, before, table))
    return merged((points(after), chance) for after, chance in ends)


@pytest.mark.parametrize("edition", [Edition.TWENTIETH, Edition.SECOND])
@pytest.mark.parametrize("will_helps", [False, True])
def test_a_check_agrees_with_icepool(edition, will_helps):
    table = Table(Options(edition, will_helps=will_helps), TODAY)
    minds = [(1, 1), (2, 0), (5, 2), (7, 7), (10, 6)]
    for mind, difficulty, loss, will in product(minds, (2, 6, 8, 10), (1, 3, 10), (1, 4, 10)):
        against = 11 - will if will_helps else will
        model = checking(*mind, difficulty, loss, against, edition is Edition.SECOND)
        assert odds_of(check(difficulty, loss), sheet(*mind, willpower=will), table) == exactly(
            model
        )


def test_meditation_agrees_with_icepool():
    for mind, wits, enigmas in product([(1, 0), (4, 1), (6, 2), (10, 3)], (1, 3, 5), (0, 2, 5)):
        model = meditating(*mind, wits + enigmas, 5)
        assert odds_of(Meditate(), sheet(*mind, wits=wits, enigmas=enigmas)) == exactly(model)


def test_a_story_agrees_with_icepool():
    model = icepool.Die([(3, 3)]).map(lambda p, t: checking(p, t, 6, 3, 7), star=True, repeat=3)
    model = model.map(lambda p, t: (p, min(t + 2, p)), star=True)
    model = model.map(lambda p, t: checking(p, t, 9, 1, 7), star=True)
    steps = [check(6, 3)] * 3 + [Rest(2), check(9, 1)]
    end = story_odds(SYSTEM, sheet(3, willpower=7), steps, TABLE).end
    assert end.values == exactly(model.marginals[1])
    assert end.lost == pytest.approx(float(model.marginals[0].probability(0)), abs=1e-9)


def test_days_of_meditation_agree_with_icepool():
    def day(permanent, temporary):
        temporary = min(temporary + 1, permanent)
        if temporary == permanent:
            return permanent, temporary
        return meditating(permanent, temporary, 3, 5)

    model = icepool.Die([(6, 0)]).map(day, star=True, repeat=4)
    month = Month(spans(TODAY, 4, Unit.DAYS)[0], Plan(Meditation.DAILY))
    (end,) = monthly_odds(SYSTEM, sheet(6, 0), Options(), [month])
    assert end.gauge == exactly(model.marginals[1])
    full = model.map(lambda p, t: 0 < p == t, star=True).probability(True)
    assert end.goals["full"] == pytest.approx(float(full), abs=1e-9)


@pytest.mark.parametrize("action", [check(8, 2), Meditate()])
def test_seeded_play_agrees_with_the_odds(action):
    before, dice, runs = sheet(4, 2, willpower=7), Random(5), 3000
    ends = Counter(
        points(play(SYSTEM.resolve(action, before, TABLE), dice).result) for _ in range(runs)
    )
    seen = {end: count / runs for end, count in ends.items()}
    assert seen == pytest.approx(odds_of(action, before), abs=0.03)
