import pytest

from sanity_rules.procedure import replay
from sanity_rules.virtue import refusals
from sanity_rules.virtue.check import Drain, Drained
from sanity_rules.virtue.mind import Derangement
from sanity_rules.virtue.permanent import BuySanity, LearnLore, SpendExperience
from sanity_rules.virtue.quote import Block, Quote
from sanity_rules.virtue.sheet import LORE, Sheet
from sanity_rules.virtue.system import SYSTEM
from tests.sanity_rules.virtue.cast import TABLE, TODAY, by_hand, do, person, points, sheet


def approved(**traits):
    return replay(SYSTEM.approve(Sheet(person(**traits)), TABLE)).result


@pytest.mark.parametrize(
    ("wits", "charisma", "lore", "sanity"),
    [(3, 2, 0, 5), (5, 5, 0, 10), (5, 5, 3, 7), (1, 1, 1, 1)],
)
def test_sanity_starts_full_at_wits_and_charisma_less_lore(wits, charisma, lore, sanity):
    started = approved(wits=wits, charisma=charisma, lore=lore)
    assert points(by_hand(started).result) == (sanity, sanity)
    assert not started.mind.derangements


def test_a_character_cannot_start_with_no_sanity():
    with pytest.raises(refusals.NoStartingSanity):
        approved(wits=1, charisma=1, lore=2)


def test_permanent_is_stored_and_does_not_follow_wits():
    assert points(by_hand(approved(), person(wits=1)).result) == (6, 6)


def test_lore_costs_nothing_while_a_character_is_being_made():
    assert not by_hand(Sheet(), person(lore=2)).trace


@pytest.mark.parametrize("learn", [LearnLore(), SpendExperience(LORE)])
def test_a_dot_of_lore_in_play_costs_a_permanent_point_and_brings_a_derangement(learn):
    after = do(learn, sheet(6, experience=3)).result
    assert (after.lore, points(after), after.mind.scars) == (1, (5, 5), 1)


def test_each_dot_of_lore_set_by_hand_costs_its_point_once():
    after = by_hand(sheet(6, 2), person(lore=3)).result
    assert (points(after), after.mind.scars) == ((3, 2), 3)
    assert by_hand(after).result == after


def test_lore_can_take_the_last_point():
    after = by_hand(sheet(2), person(lore=5)).result
    assert (SYSTEM.is_lost(after), after.mind.scars) == (True, 2)


def test_points_taken_by_hand_bring_their_derangements_too():
    after = by_hand(sheet(6), permanent=4).result
    assert (points(after), after.mind.scars) == ((4, 4), 2)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"permanent": 9}, refusals.PermanentOverCeiling(8)),
        ({"temporary": 7}, refusals.TemporaryOverPermanent(6)),
        ({"started": False}, refusals.AlreadyStarted()),
    ],
)
def test_no_edit_passes_the_limits(change, refusal):
    with pytest.raises(type(refusal)) as refused:
        by_hand(sheet(6, lore=2), **change)
    assert vars(refused.value) == vars(refusal)


def test_a_point_costs_five_times_the_current_rating():
    after = do(BuySanity(), sheet(4, experience=23)).result
    assert (points(after), after.person.experience) == ((5, 5), 3)


@pytest.mark.parametrize(
    ("before", "quote"),
    [
        (sheet(6, experience=99), Quote(30, (Block.APTITUDE,))),
        (sheet(5, lore=5, experience=99), Quote(25, (Block.CEILING,))),
        (
            sheet(4, 4, {"1": Derangement(TODAY)}, experience=99),
            Quote(20, (Block.DERANGED,)),
        ),
        (
            sheet(4, 4, {"1": Derangement(TODAY, scenes=1)}, experience=99),
            Quote(20, (Block.DERANGED,)),
        ),
        (sheet(4, 3, experience=99), Quote(20, (Block.NOT_FULL,))),
        (sheet(4, experience=19), Quote(20, (Block.TOO_DEAR,))),
    ],
)
def test_a_refusal_to_sell_names_the_condition_and_no_other(before, quote):
    with pytest.raises(refusals.PurchaseBlocked) as refused:
        do(BuySanity(), before)
    assert refused.value == refusals.PurchaseBlocked(quote, before.person.experience)


def test_a_derangement_worked_off_does_not_block_the_purchase():
    before = sheet(4, 4, {"1": Derangement(TODAY, worked_off=TODAY)}, experience=20)
    assert points(do(BuySanity(), before).result) == (5, 5)


def test_a_lost_character_left_in_play_neither_collapses_nor_buys_back_for_nothing():
    assert [type(fact) for fact in do(Drain(), sheet(0)).trace] == [Drained]
    with pytest.raises(refusals.LostForGood):
        do(BuySanity(), sheet(0))
