from dataclasses import replace

from sanity_rules.calendar import Unit, spans
from sanity_rules.storyteller.person import Wounds
from sanity_rules.virtue.calm import Meditated, Rested
from sanity_rules.virtue.downtime import Caution, Cautioned, Meditation, Month, Plan
from sanity_rules.virtue.mind import Derangement
from sanity_rules.virtue.permanent import SanityNotBought
from sanity_rules.virtue.quote import Block, Quote
from sanity_rules.virtue.sheet import LORE
from tests.sanity_rules.virtue.cast import TABLE, TODAY, do, points, sheet


def days(length, **plan):
    return Month(spans(TODAY, length, Unit.DAYS)[0], Plan(**plan))


def test_rest_restores_a_point_a_day_and_wounds_heal():
    after = do(days(3), sheet(8, 1, wounds=Wounds(bashing=2))).result
    assert (points(after), after.person.wounds) == ((8, 4), Wounds())


def test_each_day_is_rest_and_then_meditation_until_the_track_is_full():
    month = do(days(28, meditation=Meditation.DAILY), sheet(7, 1), [8, 8, 2], [2, 2, 2], [9, 2, 2])
    assert [fact.temporary for fact in month.facts(Meditated)] == [4, 4, 6]
    assert points(month.result) == (7, 7)


def test_safe_meditation_waits_until_a_botch_could_not_empty_the_track():
    month = do(days(3, meditation=Meditation.WHEN_SAFE), sheet(7, 0), [1, 2, 2])
    assert points(month.result) == (7, 1)


def test_a_day_already_meditated_at_the_table_is_not_meditated_again():
    before = sheet(7, 1)
    before = before.with_mind(replace(before.mind, meditated=TODAY))
    assert points(do(days(1, meditation=Meditation.DAILY), before).result) == (7, 2)


def test_meditation_stops_after_ten_days_so_a_month_always_ends_full():
    month = do(days(28, meditation=Meditation.DAILY), sheet(9, 2), *[[2, 2, 2]] * 10)
    assert points(month.result) == (9, 9)


def test_sanity_is_bought_after_the_rest_and_the_other_purchases():
    before = sheet(6, 1, {"1": Derangement(TODAY, scenes=50)}, experience=42)
    month = days(7, purchases=("Wits",), buy_sanity=True)
    assert list(month.advice(before, TABLE)) == []
    after = do(month, before).result
    assert (points(after), after.person.experience) == ((7, 7), 0)
    assert month.foreseen(before, TABLE) == after
    assert month.plan.continued() == Plan()


def test_the_planner_foresees_what_blocks_buying_sanity():
    before, month = sheet(5, 1, experience=99), days(2, purchases=(LORE,), buy_sanity=True)
    blocked = SanityNotBought(Quote(20, (Block.DERANGED, Block.NOT_FULL)))
    assert list(month.advice(before, TABLE)) == [Cautioned(Caution.LORE_COSTS), blocked]
    assert do(month, before).facts(SanityNotBought) == [blocked]


def test_the_planner_warns_of_needless_meditation_and_of_fatal_lore():
    def cautions(month, before):
        return [fact.caution for fact in month.advice(before, TABLE)]

    daily = days(7, meditation=Meditation.DAILY)
    assert cautions(daily, sheet(5)) == ["full"]
    assert cautions(daily, sheet(5, 1)) == ["rest_suffices", "risks_collapse"]
    assert cautions(days(7, purchases=(LORE,)), sheet(1, 0, experience=3)) == ["lore_ends"]


def test_a_month_with_nothing_to_regain_still_says_so_once():
    assert do(days(28, meditation=Meditation.DAILY), sheet(5)).trace == (Rested(28, 0, 5),)
