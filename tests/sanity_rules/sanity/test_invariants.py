from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sanity_rules.action import Kind
from sanity_rules.procedure import play
from sanity_rules.sanity.gain import GainRoll, Occasion
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.system import SYSTEM
from tests.sanity_rules.sanity.minds import horror, sheet, table

HORRORS = [
    horror("0/2", "a"),
    horror("1/3", "b", mythos=True),
    horror("0/4+2", "c"),
    horror("1/2", "d", Kind.TOME, lore=2, flat_loss=3),
    horror("2/3", "e", Kind.SPELL, flat_loss=1),
]
actions = st.one_of(
    st.builds(SanityRoll, st.sampled_from(HORRORS)),
    st.builds(GainRoll, st.integers(1, 10), st.sampled_from(Occasion)),
    st.just(ConscienceRoll()),
)


@given(
    st.integers(1, 10),
    st.integers(0, 5),
    st.lists(actions, max_size=25),
    st.integers(),
    st.booleans(),
)
def test_any_story_keeps_the_invariants(base, lore, story, seed, kinder):
    dice, setting = Random(seed), table(kinder_gains=kinder)
    now = play(SYSTEM.approve(sheet(base, lore=lore), setting)).result
    lost = dict.fromkeys(HORRORS, 0)
    for action in story:
        before, now = now, play(SYSTEM.resolve(action, now, setting), dice).result
        ceiling = now.ceiling(setting.options)
        assert 0 <= now.mind.current <= ceiling
        assert now.mind.base == base
        assert now.mind.is_lost >= before.mind.is_lost
        if isinstance(action, SanityRoll):
            lost[action.horror] += min(before.mind.current, ceiling) - now.mind.current
    for each, dots in lost.items():
        assert each.kind is Kind.SPELL or dots <= each.rating.factor.y
