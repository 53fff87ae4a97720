import pytest

from sanity_rules.campaign_lists import put
from sanity_rules.warhawks import refusals
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import Design, Workshop, build, sketch
from sanity_rules.warhawks.options import Options
from sanity_rules.warhawks.shooting import DropGun, Fire, Fired, Reload, TakeGun
from tests.sanity_rules.refusing import refused
from tests.sanity_rules.warhawks.squad import do, soldier


def damage_of(gun):
    return gun.damage_dice, gun.damage_bonus


def armed(*names):
    sheet = soldier()
    for name in names:
        sheet = do(TakeGun(name), sheet).result
    return sheet


@pytest.mark.parametrize(
    ("points", "damage", "shots", "rate", "metres", "accuracy"),
    [
        (0, (1, 0), 4, 1, 10, 0),
        (1, (1, 1), 6, 1, 20, 0),
        (2, (1, 2), 8, 1, 30, 0),
        (3, (2, 0), 10, 2, 40, 1),
        (4, (2, 1), 12, 2, 50, 1),
        (6, (3, 0), 16, 3, 70, 2),
        (10, (4, 1), 24, 4, 110, 3),
    ],
)
def test_what_points_buy(points, damage, shots, rate, metres, accuracy):
    assert damage_of(sketch(Design(caliber=points), Workshop())) == damage
    gun = sketch(Design(bullets=points), Workshop())
    assert (gun.shots, gun.rate_of_fire, gun.metres, damage_of(gun)) == (shots, rate, 10, (1, 0))
    gun = sketch(Design(barrel=points), Workshop())
    assert (gun.metres, gun.accuracy, gun.shots) == (metres, accuracy, 4)


@pytest.mark.parametrize(("gun_class", "budget"), [*zip(GunClass, (4, 7, 10), strict=True)])
def test_a_budget_can_be_spent_but_not_overspent(gun_class, budget):
    exact = Design("Gun", gun_class, budget - 3, 1, 1, {"Nonlethal": 1, "Blast radius": 0})
    assert build(exact, Workshop()).points_left == 0
    over = Design("Gun", gun_class, budget - 3, 1, 1, {"Nonlethal": 2})
    with refused(refusals.OverBudget(gun_class, budget, spent=budget + 1)):
        build(over, Workshop())


def test_specials_come_from_the_campaigns_list():
    design = Design("Gun", GunClass.RIFLE, specials={"Silenced": 1})
    with refused(refusals.UnknownSpecial("Silenced")):
        build(design, Workshop())
    assert build(design, Workshop(specials=("Silenced",))).points_left == 6
    with pytest.raises(refusals.NoRifleSpecials):
        build(design, Workshop(specials=("Silenced",), rifle_specials=False))


def test_a_gun_needs_a_name():
    with pytest.raises(refusals.UnnamedGun):
        put(Options(), "armoury", Design())


def test_changed_house_numbers_leave_existing_guns_as_they_are():
    workshop = Workshop(rifle=1, shots=1, metres=1)
    carbine = do(TakeGun("Carbine"), soldier(), workshop=workshop).result.guns["g01"].gun
    assert (damage_of(carbine), carbine.shots, carbine.metres, carbine.budget) == (
        (2, 0),
        10,
        20,
        7,
    )


def test_each_shot_rolls_damage_and_is_counted():
    done = do(Fire("g01", shots=2), armed("Carbine"), (1, 2), (6, 6))
    assert done.facts(Fired)[0].damage == (3, 12)
    assert done.result.guns["g01"].loaded == 8
    with refused(refusals.OverRateOfFire("Carbine", 2)):
        do(Fire("g01", shots=3), done.result)


def test_accuracy_adds_to_reflexes_and_a_miss_still_spends_the_shot():
    sniper = armed("Marksman's rifle")
    assert do(Fire("g01", difficulty=10), sniper, (3, 3, 3), (2, 2)).facts(Fired)[0].damage == (5,)
    missed = do(Fire("g01", difficulty=11), sniper, (3, 3, 3))
    assert (missed.facts(Fired)[0].damage, missed.result.guns["g01"].loaded) == ((), 3)


def test_an_empty_gun_must_be_reloaded():
    sheet = full = armed("Stunner")
    with refused(refusals.AlreadyFull("Stunner")):
        do(Reload("g01"), sheet)
    for _ in range(4):
        sheet = do(Fire("g01"), sheet, (1, 1)).result
    with refused(refusals.TooFewShots("Stunner", loaded=0)):
        do(Fire("g01"), sheet)
    assert do(Reload("g01"), sheet).result == full


def test_a_heavy_gun_is_not_fired_on_the_move_and_is_slow_to_reload():
    full = armed("Grenade launcher")
    with refused(refusals.HeavyOnTheMove("Grenade launcher")):
        do(Fire("g01", moving=True), full)
    half = do(Reload("g01"), do(Fire("g01"), full, (1, 1, 1)).result).result
    with refused(refusals.HalfReloaded("Grenade launcher")):
        do(Fire("g01"), half)
    assert do(Reload("g01"), half).result == full


def test_only_two_pistols_are_dual_wielded():
    sheet = armed("Service pistol", "Service pistol", "Carbine")
    after = do(Fire("g01", off_hand="g02"), sheet, (1,), (6,)).result
    assert [carried.loaded for carried in after.guns.values()] == [5, 5, 10]
    for gun, off_hand in (("g01", "g01"), ("g01", "g03"), ("g03", "g01")):
        with pytest.raises(refusals.NotTwoPistols):
            do(Fire(gun, off_hand=off_hand), sheet)


def test_guns_are_dropped_and_bounded():
    laden = armed(*["Stunner"] * 12)
    with refused(refusals.TooManyGuns(12)):
        do(TakeGun("Carbine"), laden)
    lighter = do(DropGun("g03"), laden).result
    with pytest.raises(refusals.GunNotCarried):
        do(Fire("g03"), lighter)
    assert len(do(TakeGun("Carbine"), lighter).result.guns) == 12
