from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from sanity_rules.errors import Illegal
from sanity_rules.procedure import play, replay
from sanity_rules.system import Moment
from sanity_rules.warhawks.compels import Compel
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import Design, Workshop, build
from sanity_rules.warhawks.options import GUNS, POWERS, Options
from sanity_rules.warhawks.ordinary import ExtraEffort, Payment
from sanity_rules.warhawks.powers import UsePower
from sanity_rules.warhawks.rest import NightsRest
from sanity_rules.warhawks.sheet import Sheet
from sanity_rules.warhawks.shooting import Fire, Reload, TakeGun
from sanity_rules.warhawks.strain import Snapped, TakeDamage, Verdict
from sanity_rules.warhawks.system import SYSTEM
from tests.sanity_rules.warhawks.squad import horror, soldier, table

KNOWN = tuple(power.name for power in POWERS)
SHEETS = TypeAdapter(Sheet)
gains, verdicts, stats = st.integers(1, 20), st.sampled_from(Verdict), st.integers(1, 5)
guns = st.sampled_from(["g01", "g02"])
events = st.one_of(
    st.builds(horror, gains, verdict=verdicts),
    st.builds(TakeDamage, gains, verdicts),
    st.builds(ExtraEffort, st.sampled_from(Payment), gains),
    st.sampled_from([UsePower(name) for name in KNOWN]),
    st.sampled_from([TakeGun(gun.name) for gun in GUNS]),
    st.builds(Fire, guns, st.integers(1, 2), st.none() | gains),
    st.builds(Reload, guns),
    st.sampled_from([Compel(), NightsRest()]),
    st.sampled_from(Moment),
)


@settings(max_examples=60)
@given(stats, stats, st.lists(events, min_size=15, max_size=40), st.integers())
def test_any_run_of_play_keeps_the_invariants(body, will, run, seed):
    sheet, dice, setting, allowance = (
        soldier(body, 3, will, powers=KNOWN),
        Random(seed),
        table(),
        0,
    )
    for event in run:
        if isinstance(event, Moment):
            sheet = play(SYSTEM.mark(sheet, event, setting)).result
            allowance = sheet.points if event is Moment.SESSION_START else allowance
            continue
        try:
            done = play(SYSTEM.resolve(event, sheet, setting), dice)
        except Illegal:
            continue
        faces = [throw.faces for throw in done.throws]
        assert replay(SYSTEM.resolve(event, sheet, setting), *faces).result == done.result
        before, sheet = sheet, done.result
        allowance -= isinstance(event, Compel)
        assert 0 <= sheet.compels <= allowance
        assert sheet.points - before.points == len(done.facts(Snapped)) <= 1
        assert sheet.points == before.points or (sheet.stress == 0 and sheet.acting_out)
        assert sheet.wounds == before.wounds or sheet.damage == 0
        assert all(carried.fired <= carried.gun.shots for carried in sheet.guns.values())
        assert (SYSTEM.outcome(before, sheet) == "out") == (sheet.points == 4)
        assert SHEETS.validate_json(SHEETS.dump_json(sheet)) == sheet


@given(st.sampled_from(GunClass), *[st.integers(0, 5)] * 4)
def test_a_gun_is_built_exactly_when_it_is_within_budget(
    gun_class, caliber, bullets, barrel, picks
):
    design = Design("Gun", gun_class, caliber, bullets, barrel, {"Nonlethal": picks})
    left = {"pistol": 4, "rifle": 7, "heavy": 10}[gun_class] - caliber - bullets - barrel - picks
    try:
        assert build(design, Workshop()).points_left == left >= 0
    except Illegal:
        assert left < 0


def test_the_largest_gun_that_any_options_allow_can_be_stored():
    workshop = Workshop(30, shots=100, shots_per_point=30, metres=1000, metres_per_point=1000)
    designs = (Design("Deep", bullets=30), Design("Long", barrel=30))
    options = Options(workshop=workshop, armoury=tuple(build(each, workshop) for each in designs))
    stored = TypeAdapter(Options)
    assert stored.validate_json(stored.dump_json(options)) == options
