from random import Random

from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from sanity_rules.procedure import play
from sanity_rules.warp.madness import Faced, is_last_die
from sanity_rules.warp.ordinary import ORDINARY
from sanity_rules.warp.pool import Pool
from sanity_rules.warp.sheet import Sheet
from sanity_rules.warp.system import SYSTEM
from tests.sanity_rules.warp.cast import TABLE, meet, sheet

STORED = TypeAdapter(Sheet)
one_to_six = st.integers(1, 6)


@given(
    st.lists(one_to_six, min_size=1, max_size=4), st.lists(one_to_six, min_size=8), st.integers()
)
def test_each_failure_is_one_madness_and_one_crack_until_the_end(dice, horrors, seed):
    after, source, failures = sheet(dice), Random(seed), 0
    for horror in horrors:
        before = after
        key = source.choice(meet().offers(before, TABLE))["trait"].removeprefix("Trait ")
        resolution = play(SYSTEM.resolve(meet(horror, key), before, TABLE), source)
        after, (faced,) = resolution.result, resolution.facts(Faced)
        failures += faced.failed
        assert (after.mind.madness, len(after.mind.cracks)) == (min(failures, 20), failures)
        assert SYSTEM.gauge(after, TABLE).value == sum(dice) - failures
        assert SYSTEM.is_lost(after) == (faced.failed and is_last_die(before, key))
        assert STORED.validate_json(STORED.dump_json(after)) == after
        if SYSTEM.is_lost(after):
            assert SYSTEM.spare(after, TABLE).mind.cracks == before.mind.cracks
            break


@given(one_to_six, st.integers(-20, 6), st.integers(0, 6), st.integers())
def test_cracks_never_change_a_total_and_the_marks_tell_the_reading(dice, edge, cracks, seed):
    pool = Pool.of(ORDINARY, dice, edge, min(cracks, dice))
    faces = pool.throw(Random(seed))
    marks, reading = pool.marks(faces), pool.read(faces)
    kept = [face for face, mark in zip(faces, marks, strict=True) if "dropped" not in mark]
    assert sorted(kept) == (sorted(faces)[-dice:] if edge > 0 else sorted(faces)[:dice])
    assert reading == (sum(kept), "unhinged" in marks)
    assert reading in pool.readings()
