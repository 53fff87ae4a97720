import pytest

from sanity_rules.stress import refusals
from sanity_rules.stress.checks import Check, Checked, DealDamage, Dealt, FailedOutright
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.levels import AtTopLevel, LevelUp
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.view import Figures
from tests.sanity_rules.stress.cast import after, edited, hero, points, run


@pytest.mark.parametrize(
    ("level", "charisma", "most"),
    [(1, 10, 4), (1, 16, 7), (1, 9, 3), (8, 8, 17), (2, 11, 7), (5, 1, 5), (20, 30, 261)],
)
def test_maximum_stress_points(level, charisma, most):
    assert hero(level=level, Charisma=charisma).hero.max_stress_points == most


def test_each_level_keeps_its_roll_and_a_change_of_charisma_applies_to_all():
    sheet = hero(level=1, Charisma=8)
    for face in (1, 4):
        sheet = after(LevelUp(roll_stress_die=True), sheet, (face,))
    assert Figures(sheet.hero).levels == [(1, 4, 3), (2, 1, 1), (3, 4, 3)]
    assert sheet.mind.points == 7
    assert edited(sheet, Charisma=14).mind.points == 6 + 3 + 6


def test_a_level_adds_to_the_points_held_as_to_their_maximum():
    sheet = hero(hp=10, sp=5, hit_die=10, Constitution=14)
    assert points(after(LevelUp(), sheet)) == (18, 8)
    assert points(after(LevelUp(True, True), sheet, (10,), (1,))) == (22, 6)
    assert run(LevelUp(), hero(level=20)).facts(AtTopLevel)


def test_a_moving_maximum_neither_begins_a_fugue_nor_ends_one():
    assert edited(hero(sp=2), Charisma=6).mind.points == 1
    assert edited(hero(sp=0), Charisma=18).mind.points == 0


def test_a_new_sheet_follows_its_class_level_and_scores():
    sheet = edited(edited(edited(Sheet(), class_name="barbarian"), level=8), Constitution=16)
    sheet = edited(sheet, Charisma=8)
    assert points(sheet) == (15 + 7 * 10, 17)
    assert (sheet.hero.save("Constitution"), sheet.hero.save("Wisdom")) == (6, 0)
    wizard = edited(sheet, class_name="Wizard 5 / Rogue 3").hero
    assert (wizard.hit_die, wizard.saves) == (6, {"Intelligence": True, "Wisdom": True})


def test_what_was_set_by_hand_stays_when_the_class_or_a_score_changes():
    own = edited(Sheet(), hit_die=10, saves={"Charisma": True}, most_hit_points=13, level=2)
    changed = edited(own, class_name="Wizard", Constitution=14).hero
    assert (changed.hit_die, changed.saves, changed.most_hit_points) == (10, own.hero.saves, 17)


def test_point_buy_is_counted_for_scores_that_it_sells():
    array = dict(zip(Hero().abilities, (15, 14, 13, 12, 10, 8), strict=True))
    assert Figures(Hero(abilities=array)).points_left == 0
    assert Figures(hero(Strength=17).hero).points_left is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hit_die": 7}, refusals.NoSuchHitDie),
        ({"abilities": {"Luck": 10}}, refusals.WrongAbilities),
        ({"skills": {"Cooking": 1}}, refusals.NoSuchSkill),
        ({"saves": {"Luck": True}}, refusals.NoSuchAbility),
        ({"defences": {"holy": "immune"}}, refusals.NoSuchDamageType),
        ({"stress_rolls": {"1": 2}}, refusals.NoSuchLevel),
    ],
)
def test_a_sheet_holds_only_what_the_game_has(fields, cause):
    with pytest.raises(cause):
        Hero(**fields)


@pytest.mark.parametrize(
    ("check", "faces", "total", "passed"),
    [
        (Check("Dexterity"), (10,), 13, None),
        (Check("Initiative", bonus=5), (10,), 18, None),
        (Check("Dexterity save", dc=16), (10,), 16, True),
        (Check("Stealth", Edge.ADVANTAGE), (4, 11), 20, None),
        (Check("Sleight of Hand", Edge.DISADVANTAGE, dc=11), (4, 11), 10, False),
        (Check("Stealth", dc=30), (20,), 29, False),
        (Check("Dexterity attack", dc=30), (20,), 26, True),
        (Check("Dexterity attack", dc=5), (1,), 7, False),
    ],
)
def test_d20_rolls(check, faces, total, passed):
    rogue = hero(
        Dexterity=17, saves={"Dexterity": True}, skills={"Stealth": 2, "Sleight of Hand": 1}
    )
    [fact] = run(check, rogue, faces).facts(Checked)
    assert (fact.total, fact.passed) == (total, passed)


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (16, 5), (17, 6), (20, 6)])
def test_proficiency(level, bonus):
    assert Hero(level=level).proficiency == bonus


def test_rolls_that_cannot_be_made():
    assert run(Check("Strength save"), hero(hp=0)).facts(FailedOutright)
    with pytest.raises(refusals.NoSuchRoll) as refused:
        run(Check("Luck"), hero())
    assert refused.value == refusals.NoSuchRoll("Luck")


def test_damage_dealt_says_its_stress_too():
    [fact] = run(DealDamage(Damage.parse("3d12+6 slashing")), hero(), (2, 3, 4)).facts(Dealt)
    assert (fact.hit_points, fact.stress) == (15, 9)
