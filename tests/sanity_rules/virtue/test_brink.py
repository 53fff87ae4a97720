from sanity_rules.procedure import replay
from sanity_rules.system import Spared
from sanity_rules.virtue.check import CollapseFaced
from sanity_rules.virtue.permanent import LearnLore, LorePaid
from sanity_rules.virtue.system import SYSTEM
from tests.sanity_rules.virtue.cast import TABLE, check, points, sheet


def spared(action, before, *throws):
    done = replay(SYSTEM.resolve_spared(action, before, TABLE), *throws)
    assert not done.facts(Spared)
    assert not done.result.mind.derangements
    return done


def test_a_fatal_collapse_leaves_the_last_point_and_no_derangement():
    done = spared(check(), sheet(1), [2], [2])
    assert points(done.result) == (1, 0)
    assert done.facts(CollapseFaced) == [CollapseFaced(False, 1, ended=False, spared=True)]


def test_fatal_lore_is_learnt_and_takes_nothing():
    done = spared(LearnLore(), sheet(1))
    assert (done.result.lore, points(done.result)) == (1, (1, 1))
    assert done.facts(LorePaid) == [LorePaid(1, 0, 1, ended=False)]
