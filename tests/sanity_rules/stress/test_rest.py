from datetime import date

import pytest

from sanity_rules.calendar import Span
from sanity_rules.stress.damage import Amount
from sanity_rules.stress.downtime import Activity, Month, NothingToRegain, Plan, SavesComeFirst
from sanity_rules.stress.rest import Heal, LongRest, NoRelief, ShortRest
from sanity_rules.stress.sheet import Track
from sanity_rules.stress.side import Side
from tests.sanity_rules.stress.cast import TODAY, after, counted, hero, points, run, table

MONTH = Span(TODAY, date(1491, 4, 3))
FORTNIGHT = Span(TODAY, date(1491, 3, 17))
DAY = Span(TODAY, date(1491, 3, 4))


def test_healing_stops_at_the_maximum():
    assert points(after(Heal(Amount.parse("2d4+2")), hero(hp=9, sp=9), (1, 3))) == (15, 9)
    assert points(after(Heal(Amount.parse("99"), Side.MIND), hero(hp=9, sp=9))) == (9, 25)


def test_a_short_rest_spends_dice_each_with_its_modifier():
    sheet = hero(hp=9, sp=2, Charisma=14, Constitution=12)
    rested = after(ShortRest(1, 2), sheet, (8,), (1, 4))
    assert (rested.body, rested.mind) == (Track(18, 1), Track(11, 2))


def test_no_die_takes_points_away():
    assert after(ShortRest(0, 2), hero(sp=2, Charisma=6), (1, 4)).mind.points == 4


def test_there_is_one_die_a_level_and_none_is_wasted_on_a_full_track():
    rested = after(ShortRest(3, 5), counted(hero(sp=2), dice_spent=7), (2,))
    assert (rested.body, rested.mind) == (Track(60), Track(4, 8))


def test_dice_can_end_a_stable_fugue_but_saves_come_first():
    assert after(ShortRest(0, 1), counted(hero(sp=0), hours=4), (2,)).mind == Track(2, 1)
    assert run(ShortRest(0, 1), hero(sp=0)).facts(NoRelief) == [NoRelief(Side.MIND, False, False)]


def test_a_called_short_rest_offers_enough_dice_first():
    offers = ShortRest().offers(hero(sp=20), table())
    assert offers == [{"hit_dice": 0, "stress_dice": 2}, {"hit_dice": 0, "stress_dice": 0}]


@pytest.mark.parametrize(("level", "spent", "left"), [(8, 8, 4), (5, 5, 3), (1, 1, 0), (8, 2, 0)])
def test_a_long_rest_restores_all_points_and_half_the_dice(level, spent, left):
    rested = after(
        LongRest(), counted(hero(hp=1, sp=1, level=level, temporary=5), dice_spent=spent)
    )
    assert rested == counted(hero(level=level), dice_spent=left)


def test_a_long_rest_begun_at_zero_gives_only_the_point_of_stability():
    rested = after(LongRest(), counted(hero(hp=5, sp=0), hours=4, dice_spent=3))
    assert (rested.body, rested.mind) == (Track(60), Track(1, 3))


def test_each_night_of_downtime_is_a_long_rest():
    worn = counted(hero(hp=3, sp=2), dice_spent=8)
    assert after(Month(DAY, Plan()), worn).mind == Track(25, 4)
    assert after(Month(MONTH, Plan()), worn) == hero()


def test_downtime_first_settles_the_body_and_then_the_mind():
    fallen = hero(hp=0, sp=0)
    assert after(Month(MONTH, Plan()), fallen, *[(10,)] * 3, (4,), (5,), (20,)) == hero()
    broken = after(Month(MONTH, Plan()), fallen, (20,), (1,), (2,), (2,))
    assert (broken.breakdown.entry.name, points(broken)) == ("Routed", (1, 0))


def test_a_month_of_training_is_one_level_even_in_two_fortnights():
    plan = Plan(Activity.TRAIN, roll_stress_die=True)
    halfway = after(Month(FORTNIGHT, plan), hero())
    assert halfway.hero.level == 8
    assert points(after(Month(FORTNIGHT, plan), halfway, (4,))) == (65, 29)
    assert plan.continued() == Plan()


def test_the_planner_says_what_to_expect():
    assert list(Month(MONTH, Plan()).advice(hero(), table())) == [NothingToRegain()]
    assert list(Month(MONTH, Plan()).advice(hero(sp=0), table())) == [SavesComeFirst(Side.MIND)]
