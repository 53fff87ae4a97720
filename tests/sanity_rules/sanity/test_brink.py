"""Leave at the brink: the loss is cut to leave one dot, and the roll goes on."""

from random import Random

import pytest

from sanity_rules.action import Kind
from sanity_rules.procedure import play, replay
from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.downtime import SpendExperience
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.mind import State
from sanity_rules.sanity.roll import WITS, Faced, SanityRoll
from sanity_rules.sanity.sheet import LORE
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.system import Spared
from tests.sanity_rules.sanity.minds import horror, sheet, table


def spared(action, before, *throws):
    return replay(SYSTEM.resolve_spared(action, before, table()), *throws)


def test_step_three_and_the_story_count_use_the_cut_figure():
    roll, fatal = SanityRoll(horror("0/4")), ([2] * 4, [9] * 4)
    assert spared(roll, sheet(4), *fatal).awaiting.step is WITS
    done = spared(roll, sheet(4), *fatal, [9, 9])
    [faced] = done.facts(Faced)
    assert (faced.dots, faced.state, faced.penalty, faced.capped) == (3, State.INSANE, 3, False)
    mind = done.result.mind
    assert (mind.current, mind.tallies, mind.lost_to) == (1, {"it": 3}, None)


def test_at_one_dot_the_same_dice_take_nothing():
    done = spared(SanityRoll(horror("0/2")), sheet(4, 1), [1], [9, 9])
    assert (done.result, done.facts(Faced)[0].dots) == (sheet(4, 1), 0)


@pytest.mark.parametrize(
    "action",
    [
        SanityRoll(horror("0/10+2")),
        SanityRoll(horror("2/6", kind=Kind.SPELL, flat_loss=3)),
        SanityRoll(horror("1/6", kind=Kind.TOME, lore=3)),
        ConscienceRoll(),
        LiveByNature(archetype=True),
        SpendExperience(LORE),
    ],
)
def test_every_source_of_loss_is_cut_as_it_falls(action):
    before = sheet(4, 1, person={"humanity": 1, "experience": 3, "willpower_spent": 3})
    setting, ended = table(archetype_roll=True), 0
    for seed in range(40):
        ended += play(SYSTEM.resolve(action, before, setting), Random(seed)).result.mind.is_lost
        done = play(SYSTEM.resolve_spared(action, before, setting), Random(seed))
        assert done.result.mind.current >= 1
        assert not done.facts(Spared)
        assert not any(getattr(fact, "ended", False) for fact in done.trace)
    assert ended
