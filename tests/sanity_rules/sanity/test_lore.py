"""What Mythos Lore and Mythos Magic cost."""

from datetime import date

import pytest

from sanity_rules.action import Kind
from sanity_rules.calendar import Span
from sanity_rules.sanity.downtime import Activity, Month, Plan, SpendExperience
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.sheet import LORE
from tests.sanity_rules.sanity.minds import TODAY, horror, resolve, sheet

RICH = {"experience": 20}


def test_a_bought_dot_costs_one_even_far_below_the_ceiling():
    assert resolve(SpendExperience(LORE), sheet(4, person=RICH)).result.mind.current == 3


def test_each_dot_bought_in_downtime_costs_one():
    plan = Plan(activity=Activity.STUDY, purchases=(LORE, LORE))
    month = Month(plan=plan, span=Span(TODAY, date(1926, 4, 17)))
    assert resolve(month, sheet(4, person=RICH)).result.mind.current == 2


def test_the_last_dot_is_lost_to_the_mythos():
    mind = resolve(SpendExperience(LORE), sheet(4, 1, person=RICH)).result.mind
    assert (mind.is_lost, mind.lost_to.mythos) == (True, True)


def test_a_tome_with_only_a_factor_costs_its_lore_before_the_roll():
    tome = horror("0/6", kind=Kind.TOME, lore=2)
    mind = resolve(SanityRoll(tome), sheet(9), [6] * 6).result.mind
    assert (mind.crossed, mind.current, mind.tallies) == (2, 6, {"it": 2})


def test_the_cap_does_not_cut_the_cost_of_lore():
    tome = horror("0/2", kind=Kind.TOME, lore=3)
    assert resolve(SanityRoll(tome), sheet(5)).result.mind.current == 2


@pytest.mark.parametrize(("known", "flat_loss", "current"), [(0, 1, 4), (4, 0, 4), (5, 0, 5)])
def test_only_dots_learnt_cost_and_a_flat_loss_takes_their_place(known, flat_loss, current):
    tome = horror(None, kind=Kind.TOME, lore=3, flat_loss=flat_loss)
    assert resolve(SanityRoll(tome), sheet(5, lore=known)).result.mind.current == current


def test_a_spell_can_cost_sanity_after_willpower_and_is_of_the_mythos_unmarked():
    cast = SanityRoll(horror("0/3", kind=Kind.SPELL), willpower=True)
    assert resolve(cast, sheet(5, lore=2), [9], [2, 2, 2, 2]).result.mind.current == 4
    assert resolve(cast, sheet(5, 1), [9]).result.mind.lost_to.mythos
    assert not resolve(cast, sheet(5, 1), [9], mythos=False).result.mind.lost_to.mythos
