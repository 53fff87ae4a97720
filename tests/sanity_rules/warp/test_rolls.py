import pytest

from sanity_rules.procedure import replay
from sanity_rules.system import Moment
from sanity_rules.warp import refusals
from sanity_rules.warp.madness import Faced
from sanity_rules.warp.ordinary import AwardExperience, Rolled, TraitRoll
from sanity_rules.warp.sheet import MAX_MADNESS, Crack, Person
from sanity_rules.warp.system import SYSTEM
from sanity_rules.warp.wounds import ChangeHitPoints
from tests.sanity_rules.warp.cast import TABLE, TODAY, cracks, do, meet, sheet


@pytest.mark.parametrize(
    ("roll", "faces", "total"),
    [
        (TraitRoll("central"), [1, 2, 3, 6], 12),
        (TraitRoll(), [5, 4], 9),
        (TraitRoll("1", bonus=1), [1, 2, 3, 6], 11),
        (TraitRoll("1", penalty=1), [1, 2, 3, 6], 6),
        (TraitRoll("1", bonus=2, penalty=2), [2, 3, 6], 11),
        (TraitRoll("1", bonus=1, penalty=3), [6, 1, 2, 5, 3], 6),
    ],
)
def test_an_ordinary_roll_sums_its_dice_whatever_the_madness(roll, faces, total):
    assert do(roll, sheet(madness=3), faces).facts(Rolled)[0].total == total


def test_an_ordinary_roll_meets_a_number_or_the_gms_dice_but_not_both():
    assert do(TraitRoll(against=7), sheet(), [3, 4]).facts(Rolled)[0].against == 7
    assert do(TraitRoll(against_dice=2), sheet(), [3, 4], [6, 2]).facts(Rolled)[0].against == 8
    with pytest.raises(refusals.TwoOpponents):
        do(TraitRoll(against=7, against_dice=2), sheet())


@pytest.mark.parametrize(
    ("extra", "faces", "marks"),
    [
        ({}, [5, 4, 1], "unhinged plain plain"),
        ({}, [5, 5, 1], "unhinged plain plain"),
        ({}, [4, 5, 1], "cracked plain plain"),
        ({"penalty": 1}, [6, 5, 4, 1], "cracked-dropped plain plain plain"),
        ({"penalty": 1}, [5, 6, 4, 1], "unhinged dropped plain plain"),
        ({"penalty": 1}, [6, 6, 4, 1], "unhinged dropped plain plain"),
        ({"bonus": 1}, [1, 1, 4, 5], "cracked dropped plain plain"),
        ({"bonus": 1}, [2, 2, 2, 2], "unhinged plain plain dropped"),
    ],
)
def test_a_kept_cracked_die_on_top_is_unhinged_and_a_tie_keeps_it(extra, faces, marks):
    resolution = do(TraitRoll("1", **extra), sheet(cracks=(0, 1)), faces)
    assert resolution.throws[0].roll.marks(tuple(faces)) == tuple(marks.split())
    assert resolution.facts(Rolled)[0].unhinged == ("unhinged" in marks)


def test_a_fully_cracked_trait_still_makes_ordinary_rolls():
    assert do(TraitRoll("1"), sheet(cracks=(0, 3)), [1, 2, 3]).facts(Rolled)[0].unhinged


def test_an_experience_die_is_a_bonus_die_once_a_game_session():
    resolution = do(TraitRoll(experience=True), sheet(), [1, 5, 6])
    assert resolution.facts(Rolled)[0].total == 11
    with pytest.raises(refusals.NoExperienceLeft):
        do(TraitRoll(experience=True), resolution.result)
    assert replay(SYSTEM.mark(resolution.result, Moment.SESSION_START, TABLE)).result == sheet()


def test_the_experience_pool_is_bounded():
    assert do(AwardExperience(2), sheet()).result.person.experience == 3
    with pytest.raises(refusals.ExperiencePoolFull) as refused:
        do(AwardExperience(), sheet(person=Person(experience=20)))
    assert refused.value.limit == 20


def test_the_horror_rolls_once_for_the_group_and_each_madness_is_a_penalty_die():
    horror, trait = do(meet(3, "1"), sheet(madness=2), [1] * 3, [1] * 5).throws
    assert (horror.roll.count, horror.roll.step.shared) == (3, True)
    assert (trait.roll.count, trait.roll.edge) == (5, -2)
    assert do(meet(3, "central"), sheet()).awaiting == horror.roll


def test_a_lower_total_adds_madness_and_a_crack_tied_to_the_horror():
    after = do(meet(2, "1"), sheet(madness=1), [4, 4], [6, 3, 2, 2]).result
    assert (after.mind.madness, after.mind.cracks) == (2, (Crack("1", TODAY, "horror"),))


@pytest.mark.parametrize("horror", [[4, 3], [3, 3]])
def test_a_draw_or_better_changes_nothing(horror):
    assert do(meet(2, "1"), sheet(), horror, [3, 2, 2]).result == sheet()


def test_a_madness_roll_can_be_unhinged_and_still_hold():
    (faced,) = do(meet(1, "1"), sheet(cracks=(0, 1)), [5], [6, 2, 2]).facts(Faced)
    assert (faced.unhinged, faced.failed) == (True, False)


def test_a_fully_cracked_trait_cannot_be_picked():
    before = sheet(cracks=(0, 3))
    assert meet().offers(before, TABLE) == [{"trait": "Trait central"}, {"trait": "Trait 2"}]
    with pytest.raises(refusals.UselessAgainstHorror) as refused:
        do(meet(trait="1"), before)
    assert refused.value.trait == "Trait 1"


def test_a_trait_that_could_be_the_end_is_offered_last():
    offers = meet().offers(sheet(cracks=(3, 2, 0)), TABLE)
    assert [offer["trait"] for offer in offers] == ["Trait 1", "Trait 2", "Trait central"]


@pytest.mark.parametrize(
    ("dice", "before", "trait", "outcome"),
    [
        ((4, 3, 3), (2, 0, 0), "central", "cracked"),
        ((4, 3, 3), (3, 0, 0), "central", "insane"),
        ((4, 3, 3), (0, 2, 2), "1", "broken"),
        ((4, 3, 3), (0, 2, 3), "1", "insane"),
        ((4, 3, 3, 1), (0, 2, 3, 0), "1", "broken"),
        ((4,), (0,), "central", "cracked"),
    ],
)
def test_the_end_is_the_central_trait_or_all_the_others(dice, before, trait, outcome):
    before = sheet(dice, before)
    after = do(meet(6, trait), before, [6] * 6, [1] * before.traits[trait].dice).result
    assert SYSTEM.outcome(before, after) == outcome
    assert SYSTEM.is_lost(after) == (outcome == "insane")


def test_sparing_takes_back_only_the_fatal_crack():
    spared = SYSTEM.spare(sheet(cracks=(4, 1, 2), madness=7), TABLE)
    assert (cracks(spared), spared.mind.madness) == ((3, 1, 2), 7)


def test_madness_and_so_the_pool_are_bounded():
    resolution = do(meet(6, "1"), sheet((6, 6), madness=MAX_MADNESS), [6] * 6, [1] * 26)
    assert (resolution.result.mind.madness, cracks(resolution.result)) == (20, (0, 1))


def test_hit_points_fall_below_0_and_never_rise_past_full():
    down = do(ChangeHitPoints(20), sheet()).result
    assert down.person.hit_points_left == -6
    assert do(ChangeHitPoints(99, regained=True), down).result == sheet()
