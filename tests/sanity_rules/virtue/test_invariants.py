from contextlib import suppress
from datetime import timedelta
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from sanity_rules.action import Table
from sanity_rules.calendar import Span
from sanity_rules.errors import Illegal
from sanity_rules.procedure import play, replay
from sanity_rules.storyteller.pool import Edition
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.check import Drain, SanityCheck
from sanity_rules.virtue.derangement import Lift
from sanity_rules.virtue.downtime import Meditation, Month, Plan
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.permanent import BuySanity, LearnLore, SanityBought
from sanity_rules.virtue.sheet import LORE, Sheet
from sanity_rules.virtue.system import SYSTEM
from tests.sanity_rules.virtue.cast import TABLE, TODAY, check, person

STORED = TypeAdapter(Sheet)

dots = st.integers(1, 5)
people = st.builds(
    person, dots, dots, st.integers(0, 1), dots, st.integers(1, 10), experience=st.just(200)
)
plans = st.builds(Plan, st.sampled_from(Meditation), st.sampled_from([(), (LORE,)]), st.booleans())
actions = st.one_of(
    st.builds(check, st.integers(2, 10), st.integers(1, 10), willpower=st.booleans()),
    st.builds(Drain, st.integers(1, 20)),
    st.builds(Month, st.just(Span(TODAY, TODAY + timedelta(5))), plans),
    st.sampled_from([Meditate(), Rest(), BuySanity(), LearnLore(), Lift("1"), Lift("2")]),
)
options = st.builds(Options, st.sampled_from(Edition), st.booleans())


@given(people, st.lists(actions, min_size=5, max_size=25), options, st.integers())
def test_no_run_of_play_breaks_the_track(made, story, options, seed):
    sheet, dice = replay(SYSTEM.approve(Sheet(made), TABLE)).result, Random(seed)
    owed = sheet.mind.permanent
    for day, action in enumerate(story):
        table = Table(options, TODAY + timedelta(day))
        if SYSTEM.is_lost(sheet):
            break
        with suppress(Illegal):
            resolution = play(SYSTEM.resolve(action, sheet, table), dice)
            before, sheet = sheet, resolution.result
            owed += len(resolution.facts(SanityBought))
            assert 0 <= sheet.mind.temporary <= sheet.mind.permanent <= 10 - sheet.lore
            assert sheet.mind.permanent + sheet.mind.scars == owed  # a Derangement for each point
            assert replay(SYSTEM.settle(sheet, sheet, table)).result == sheet
            assert STORED.validate_json(STORED.dump_json(sheet)) == sheet
            if isinstance(action, SanityCheck):
                assert before.mind.permanent - sheet.mind.permanent in (0, 1)
                assert (SYSTEM.outcome(before, sheet) == "lost") == SYSTEM.is_lost(sheet)
