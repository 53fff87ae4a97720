import icepool
import pytest

from sanity_rules.dice import Step
from sanity_rules.refusals import TooManyDice
from sanity_rules.totals import Reaches, SumWorking, Total

STEP = Step("test.total", SumWorking)


@pytest.mark.parametrize(("count", "die"), [(0, 6), (1, 20), (2, 6), (5, 6), (3, 12), (30, 4)])
@pytest.mark.parametrize("modifier", [-3, 0, 6])
def test_totals_and_targets_agree_with_icepool(count, die, modifier):
    model = count @ icepool.d(die) + modifier
    expected = {total: float(model.probability(total)) for total in model}
    assert Total(STEP, count, die=die, modifier=modifier).readings() == pytest.approx(expected)
    for target in range(count + modifier - 1, count * die + modifier + 3):
        readings = Reaches(STEP, count, target, die=die, modifier=modifier).readings()
        reached = float(model.probability(">=", target))
        assert readings.get(True, 0) == pytest.approx(reached, abs=1e-12)
        assert all(readings.values())


def test_a_total_at_the_target_reaches_it():
    roll = Reaches(STEP, 2, 8, modifier=1)
    assert roll.read((3, 4))
    assert not roll.read((3, 3))
    assert roll.working((3, 4)) == SumWorking(modifier=1, target=8, total=8)


def test_a_failure_too_rare_for_a_float_is_still_possible():
    assert Reaches(STEP, 100, 101).chances()["success"] < 1
    assert Reaches(STEP, 100, 100).chances()["success"] == 1


@pytest.mark.parametrize(("count", "die"), [(101, 6), (-1, 6), (1, 101), (1, 0)])
def test_a_roll_past_the_bounds_is_refused(count, die):
    with pytest.raises(TooManyDice):
        Total(STEP, count, die=die)
