from dataclasses import replace

import pytest

from sanity_rules.action import Table
from sanity_rules.calendar import Unit, spans
from sanity_rules.procedure import replay
from sanity_rules.warp import refusals
from sanity_rules.warp.cracks import CrackTrait, MendCrack
from sanity_rules.warp.downtime import Activity, Month, Plan, Unmended
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import Person, Sheet, Trait
from sanity_rules.warp.system import SYSTEM
from sanity_rules.warp.traits import AddTrait, GrantTrait, RemoveTrait, StripTrait
from tests.sanity_rules.warp.cast import TABLE, TODAY, cracks, do, sheet

(MONTH,) = spans(TODAY, 1, Unit.MONTHS)
(FORTNIGHT,) = spans(TODAY, 2, Unit.WEEKS)


def approved(draft, **options):
    table = Table(Options(**options), TODAY)
    return replay(SYSTEM.approve(replace(draft, started=False), table)).result


def test_a_blank_sheet_has_one_superior_trait_two_more_and_no_madness():
    assert [trait.dice for trait in Sheet().traits.values()] == [4, 3, 3]
    assert Sheet().mind.madness == 0


def test_approval_needs_a_central_trait_and_drops_unnamed_side_traits():
    with pytest.raises(refusals.CentralTraitUnnamed):
        approved(Sheet())
    after = approved(Sheet(traits={**Sheet().traits, "central": Trait("Spy")}))
    assert (list(after.traits), SYSTEM.is_lost(after)) == (["central"], False)


def test_madness_from_a_flaw_survives_approval():
    assert approved(sheet(madness=2)).mind.madness == 2


@pytest.mark.parametrize(
    ("dice", "fringe", "expected"),
    [
        ((4, 2, 3), ["1"], (0, 1, 0)),
        ((2, 3, 3), ["central"], (1, 0, 0)),
        ((1, 3, 3), ["central"], (0, 0, 0)),
        ((4, 1, 1), ["1", "2"], (0, 1, 0)),
    ],
)
def test_a_fringe_power_starts_with_a_crack_unless_that_is_the_end(dice, fringe, expected):
    assert cracks(approved(sheet(dice, fringe=fringe))) == expected
    assert cracks(approved(sheet(dice, fringe=fringe), fringe_cracks=False)) == (0, 0, 0)


def test_only_the_gm_changes_the_traits_of_a_character_in_play():
    assert len(do(AddTrait("Chess"), sheet(started=False)).result.traits) == 4
    assert len(do(RemoveTrait("1"), sheet(started=False)).result.traits) == 2
    for action in (AddTrait("Chess"), RemoveTrait("1")):
        with pytest.raises(refusals.TraitsFixedInPlay):
            do(action, sheet())
    assert (GrantTrait.by_player, StripTrait.by_player) == (False, False)
    assert cracks(do(GrantTrait("Dowsing", dice=2, fringe=True), sheet()).result) == (0, 0, 0, 1)
    assert cracks(do(StripTrait("1"), sheet(cracks=(1, 2, 0))).result) == (1, 0)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (GrantTrait("trait 1"), refusals.TraitNameTaken()),
        (StripTrait("central"), refusals.CentralTraitStays()),
        (StripTrait("9"), refusals.NoSuchTrait()),
        (CrackTrait("1"), refusals.AlreadyFullyCracked("Trait 1")),
        (MendCrack("2"), refusals.NoSuchCrack()),
    ],
)
def test_refusals(action, refusal):
    with pytest.raises(type(refusal)) as refused:
        do(action, sheet(cracks=(0, 3)))
    assert vars(refused.value) == vars(refusal)


def test_a_sheet_holds_twelve_traits():
    full = sheet()
    for number in range(9):
        full = do(GrantTrait(f"Hobby {number}"), full).result
    with pytest.raises(refusals.TooManyTraits) as refused:
        do(GrantTrait("One more"), full)
    assert refused.value.limit == 12


def test_the_gm_mends_the_crack_that_was_picked():
    cracked = do(CrackTrait("1", "the lift"), do(CrackTrait("1", "the cellar"), sheet()).result)
    (left,) = do(MendCrack("1", 0), cracked.result).result.mind.cracks
    assert left.cause == "the lift"


def test_by_default_nothing_mends_though_wounds_heal():
    before = sheet(cracks=(1,), madness=1, person=Person(damage=20))
    month = do(Month(FORTNIGHT, Plan(Activity.MADNESS)), before)
    assert (month.result.mind, month.result.person.damage) == (before.mind, 6)
    assert month.facts(Unmended) == [Unmended("no_recovery")]


@pytest.mark.parametrize(
    ("plan", "before", "after"),
    [
        (Plan(), (2, (1, 2, 0)), (2, (1, 2, 0))),
        (Plan(Activity.MADNESS), (2, (1, 2, 0)), (1, (1, 2, 0))),
        (Plan(Activity.CRACKS), (2, (1, 2, 0)), (2, (1, 1, 0))),
        (Plan(Activity.CRACKS, "central"), (2, (1, 2, 0)), (2, (0, 2, 0))),
        (Plan(Activity.CRACKS, "2"), (2, (1, 2, 0)), (2, (1, 1, 0))),
        (Plan(Activity.MADNESS), (0, (1, 0, 0)), (0, (0, 0, 0))),
        (Plan(Activity.CRACKS), (2, (0, 0, 0)), (1, (0, 0, 0))),
    ],
)
def test_a_month_of_care_removes_one_madness_or_one_crack(plan, before, after):
    end = do(Month(MONTH, plan), sheet(madness=before[0], cracks=before[1]), care=True).result
    assert (end.mind.madness, cracks(end)) == after


def test_two_fortnights_of_care_are_a_month():
    fortnight = Month(FORTNIGHT, Plan(Activity.MADNESS))
    halfway = do(fortnight, sheet(madness=2), care=True).result
    assert halfway.mind.madness == 2
    assert do(fortnight, halfway, care=True).result == sheet(madness=1)


def test_no_edit_leaves_a_trait_in_play_unnamed():
    unnamed = replace(sheet(), traits={**sheet().traits, "1": Trait()})
    with pytest.raises(refusals.TraitUnnamed):
        SYSTEM.settle(sheet(), unnamed, TABLE)
