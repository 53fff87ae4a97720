from dataclasses import replace

import pytest

from sanity_rules.sanity.humanity import ConscienceRoll, Unbound
from sanity_rules.sanity.mind import Source
from sanity_rules.storyteller.kinds import CharacterKind
from tests.sanity_rules.sanity.minds import resolve, sheet


def sinner(humanity, **person):
    virtues = {"Conscience": 2, "Self-Control": 3, "Courage": 3}
    return sheet(4, person={"humanity": humanity, "virtues": virtues, **person})


def test_remorse_keeps_everything():
    assert resolve(ConscienceRoll(), sinner(5), [8, 2]).result == sinner(5)


def test_falling_from_five_to_four_rolls_current_at_six():
    done = resolve(ConscienceRoll(), sinner(5), [7, 2], [5, 5, 5, 5])
    assert (done.throws[1].roll.count, done.throws[1].roll.target) == (4, 6)
    assert (done.result.person.humanity, done.result.mind.current) == (4, 3)


def test_a_botch_costs_conscience_too():
    after = resolve(ConscienceRoll(), sinner(5), [1, 2], [6, 5, 5, 5]).result
    assert (after.person.virtues["Conscience"], after.mind.current) == (1, 4)


@pytest.mark.parametrize(("face", "current"), [(10, 3), (9, 2)])
def test_a_mortal_never_stays_at_zero(face, current):
    after = resolve(ConscienceRoll(), sinner(1), [2, 2], [face] * 4).result
    assert (after.person.humanity, after.mind.current) == (1, current)
    assert len(after.mind.derangements) == 1


def test_a_vampire_pays_no_sanity():
    after = resolve(ConscienceRoll(), sinner(1, kind=CharacterKind.VAMPIRE), [2, 2]).result
    assert (after.person.humanity, after.mind.current) == (0, 4)


@pytest.mark.parametrize(
    "person", [{"kind_label": "Hunter"}, {"kind": CharacterKind.GHOUL, "kind_label": "Revenant"}]
)
def test_a_label_makes_nobody_less_mortal(person):
    after = resolve(ConscienceRoll(), sinner(1, **person), [2, 2], [9] * 4).result
    assert (after.person.humanity, after.mind.current, len(after.mind.derangements)) == (1, 2, 1)


def test_a_lost_mind_rolls_only_while_humanity_binds_it():
    bound = sinner(5).with_mind(sinner(5).mind.lose(4, Source("storyteller")))
    assert resolve(ConscienceRoll(), bound, [2, 2]).result.person.humanity == 4
    unbound = bound.with_mind(replace(bound.mind, bound_by_humanity=False))
    done = resolve(ConscienceRoll(), unbound)
    assert (done.result, done.trace) == (unbound, (Unbound(),))
