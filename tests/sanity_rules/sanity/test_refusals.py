"""Each ruling or change that the rules refuse gives its own reason."""

from dataclasses import replace

import pytest

from sanity_rules.sanity import refusals
from sanity_rules.sanity.rating import Rating
from sanity_rules.sanity.rulings import BringBack, Derange, EndEpisode, WorkOff
from sanity_rules.storyteller import refusals as base_refusals
from sanity_rules.storyteller.actions import AddTrait, DropTrait, OrdinaryRoll
from sanity_rules.storyteller.person import Person, Wounds
from tests.sanity_rules.sanity.minds import resolve, sheet


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Derange(penalty=2), refusals.PenaltyWithoutMonths),
        (EndEpisode("1"), refusals.NoSuchDerangement),
        (WorkOff("1"), refusals.NoSuchDerangement),
        (BringBack(), refusals.CannotComeBack),
        (OrdinaryRoll(), base_refusals.NothingToRoll),
        (AddTrait("wits"), base_refusals.TraitExists),
        (DropTrait("Wits"), base_refusals.TraitHasDots),
    ],
)
def test_an_action_that_cannot_be_done(action, reason):
    with pytest.raises(reason):
        resolve(action, sheet(5))


def test_a_derangement_without_months_has_no_episode_to_end():
    deranged = resolve(Derange("Fugue"), sheet(5)).result
    with pytest.raises(refusals.NoEpisode):
        resolve(EndEpisode("1"), deranged)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (Rating, refusals.EmptyRating),
        (lambda: Person(wounds=Wounds(bashing=4, lethal=4)), base_refusals.TooManyWounds),
        (lambda: replace(Person(), virtues={}), base_refusals.WrongTraits),
    ],
)
def test_a_value_that_cannot_be(make, reason):
    with pytest.raises(reason):
        make()
