import pytest

from sanity_rules.stress import refusals
from sanity_rules.stress.attack import Saved, Unaffected
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.harm import KilledOutright
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Psychic
from tests.sanity_rules.stress.cast import after, attack, hero, points, run, table, take

AXE = "3d12+6 slashing"


def cost(action, sheet, *faces, **options):
    hp, sp = points(after(action, sheet, *faces, **options))
    return sheet.body.points - hp, sheet.mind.points - sp


@pytest.mark.parametrize("faces", [(1, 1, 1), (12, 7, 2)])
def test_stress_is_the_number_of_dice_plus_the_modifier(faces):
    assert cost(take(AXE), hero(), faces) == (sum(faces) + 6, 9)


def test_a_critical_hit_doubles_the_dice_and_not_the_modifier():
    assert cost(take(AXE, critical=True), hero(), (2,) * 6) == (18, 12)


def test_a_raging_barbarian_takes_four_from_the_axe():
    assert cost(take(AXE), hero(raging=True), (5, 5, 5)) == (10, 4)
    assert cost(take("3d12+6 fire"), hero(raging=True), (5, 5, 5)) == (21, 9)


@pytest.mark.parametrize(
    ("defence", "saved", "lost"),
    [
        (Defence.NONE, True, (10, 4)),
        (Defence.RESISTANT, False, (10, 4)),
        (Defence.RESISTANT, True, (5, 2)),
        (Defence.VULNERABLE, False, (42, 18)),
        (Defence.VULNERABLE, True, (20, 8)),
        (Defence.BOTH, False, (20, 8)),
        (Defence.IMMUNE, False, (0, 0)),
    ],
)
def test_the_save_halves_first_and_then_the_defence_applies(defence, saved, lost):
    assert cost(take(AXE, saved=saved), hero(defences={"slashing": defence}), (5, 5, 5)) == lost


def test_each_type_is_rounded_down_apart():
    bite = "2d6 + 3 piercing plus 1d8 psychic"
    assert cost(take(bite), hero(), (3, 3), (5,)) == (14, 6)
    assert cost(take(bite, saved=True), hero(), (3, 3), (5,)) == (4 + 2, 2 + 0)
    assert cost(take(bite), hero(defences={"psychic": Defence.IMMUNE}), (3, 3), (5,)) == (9, 5)


def test_neither_damage_nor_stress_is_ever_negative():
    assert cost(take("1d4-3 acid plus 2 fire"), hero(), (1,)) == (2, 2)
    assert cost(take("1d4-3"), hero(), (4,)) == (1, 0)


def test_flat_damage_counts_in_full_and_no_damage_is_no_stress():
    assert cost(take("7 fire", critical=True), hero()) == (7, 7)
    assert cost(take("0 fire"), hero()) == (0, 0)


def test_direct_stress_is_as_rolled_and_takes_no_hit_points():
    assert cost(take("2d4+1 stress"), hero(), (4, 3)) == (0, 8)
    calm = hero(defences={"psychic": Defence.RESISTANT})
    assert cost(take("2d4+1 psychic stress"), calm, (4, 3)) == (0, 4)


def test_option_only_direct_stress():
    blow = take(f"{AXE} plus 2 stress")
    assert cost(blow, hero(), (5, 5, 5), damage_deals_stress=False) == (21, 2)


@pytest.mark.parametrize(
    ("psychic", "lost"),
    [(Psychic.ORDINARY, (13, 5)), (Psychic.STRESS, (2, 13)), (Psychic.BOTH, (13, 13))],
)
def test_option_psychic_damage(psychic, lost):
    assert cost(take("2d6+1 psychic plus 2 cold"), hero(), (6, 4), psychic=psychic) == lost


def test_temporary_hit_points_take_damage_first_and_no_stress():
    struck = after(take(AXE), hero(temporary=25), (5, 5, 5))
    assert (struck.temporary_hit_points, *points(struck)) == (4, 60, 16)


def test_damage_left_over_kills_when_it_reaches_the_maximum():
    assert not after(take("69"), hero(hp=10)).is_lost
    killed = run(take("70"), hero(hp=10))
    assert killed.facts(KilledOutright)
    with pytest.raises(refusals.DamageToTheDead):
        run(take("1"), killed.result)


@pytest.mark.parametrize(
    ("edge", "faces", "passed"),
    [
        (Edge.NONE, (8,), True),
        (Edge.NONE, (7,), False),
        (Edge.ADVANTAGE, (2, 8), True),
        (Edge.DISADVANTAGE, (20, 7), False),
    ],
)
def test_a_horror_s_save_meets_its_dc_with_proficiency(edge, faces, passed):
    cleric = hero(Wisdom=14, saves={"Wisdom": True})
    wail = attack("4d6 psychic", "Wisdom", 13, edge=edge)
    assert cost(wail, cleric, faces, (3, 3, 3, 3)) == ((6, 2) if passed else (12, 4))


def test_the_unconscious_fail_a_dexterity_save_with_no_roll():
    blast = attack("2 fire", "Dexterity", 5)
    assert blast.offers(hero(hp=0), table()) == [{}]
    assert run(blast, hero(hp=0)).facts(Saved) == [Saved("Dexterity", False, modifier=None)]
    assert len(blast.offers(hero(sp=0), table())) == 3


def test_immunity_to_all_of_it_is_an_exemption_that_can_be_overruled():
    salamander = hero(defences={"fire": Defence.IMMUNE})
    assert attack("3 fire").exemptions(salamander, table()) == ("immune",)
    assert attack("3 fire plus 1 cold").exemptions(salamander, table()) == ()
    assert attack("3 fire", "Dexterity", 9).offers(salamander, table()) == [{}]
    assert run(attack("3d6 fire"), salamander).facts(Unaffected)
    assert cost(attack("3 fire", overruled=("immune",)), salamander) == (3, 3)
