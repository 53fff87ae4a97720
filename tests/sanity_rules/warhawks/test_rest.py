from datetime import date

from sanity_rules.calendar import Unit, spans
from sanity_rules.warhawks.rest import Month, NightsRest, OnDuty, Plan
from sanity_rules.warhawks.system import SYSTEM
from tests.sanity_rules.warhawks.squad import TODAY, do, horror, soldier, table


def downtime(sheet, length, unit=Unit.MONTHS, on_duty=False, **options):
    for span in spans(TODAY, length, unit):
        sheet = do(Month(span, Plan(on_duty)), sheet, **options).result
    return sheet


def test_a_night_clears_stress_and_damage_but_no_point_or_wound():
    worn = soldier(stress=11, damage=6, points=2, wounds=1)
    assert do(NightsRest(), worn).result == soldier(points=2, wounds=1)


def test_a_campaign_can_slow_the_nights():
    worn = soldier(stress=11, damage=1)
    assert do(NightsRest(), worn, rest_clears=2).result == soldier(stress=9)
    assert downtime(worn, 3, Unit.DAYS, rest_clears=2) == soldier(stress=5)


def test_one_point_and_one_wound_go_each_month():
    assert downtime(soldier(stress=5, points=3, wounds=1), 2) == soldier(points=1)


def test_two_fortnights_make_a_month():
    halfway = downtime(soldier(points=1), 2, Unit.WEEKS)
    assert halfway.points == 1
    assert downtime(halfway, 2, Unit.WEEKS) == soldier()


def test_rest_cannot_be_saved_up_for_a_later_point():
    assert downtime(soldier(points=1), 7, Unit.WEEKS) == soldier()


def test_a_campaign_can_slow_the_months():
    after = downtime(soldier(points=3, wounds=3), 5, months_per_point=3, months_per_wound=2)
    assert (after.points, after.wounds) == (2, 1)
    assert downtime(after, 1, months_per_point=3).points == 1


def test_on_duty_only_the_nights_count_and_the_planner_says_so():
    sheet = soldier(stress=5, points=1)
    assert downtime(sheet, 3, on_duty=True) == soldier(points=1)
    month = Month(spans(TODAY, 1, Unit.MONTHS)[0], Plan(on_duty=True))
    assert list(month.advice(sheet, table())) == [OnDuty()]


def test_downtime_does_not_bring_back_a_character_who_is_out():
    assert downtime(soldier(points=4), 12).points == 4


def test_the_board_dates_each_point_and_the_oldest_goes_first():
    def starts(sheet):
        return [each.start for each in SYSTEM.afflictions(sheet, table())]

    long_ago = date(2030, 1, 1)
    sheet = do(horror(9), soldier(points=2, point_dates=(long_ago,)), (1, 1, 1)).result
    assert starts(sheet) == [None, long_ago, TODAY]
    assert starts(downtime(sheet, 1)) == [long_ago, TODAY]
    assert starts(downtime(sheet, 2)) == [TODAY]
