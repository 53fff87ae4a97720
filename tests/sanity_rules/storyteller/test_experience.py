from datetime import date

import pytest

from sanity_rules.action import Table
from sanity_rules.procedure import replay
from sanity_rules.sanity.downtime import SpendExperience
from sanity_rules.sanity.mind import Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller.experience import Bought, NotBought, Obstacle, for_sale, purchase
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.refusals import AtMaximum, NotForSale

PERSON = Person(
    abilities={"Occult": 3, "Law": 5, "Cryptography": 1, "Mythos Lore": 1},
    backgrounds={"Allies": 1},
    humanity=6,
    willpower=9,
    experience=12,
)


def spend(trait, **options):
    table = Table(Options(**options), date(1926, 3, 17))
    sheet = Sheet(PERSON, Mind(9, 9, crossed=1, mastered=("Law",)))
    return replay(SYSTEM.resolve(SpendExperience(trait), sheet, table))


@pytest.mark.parametrize(
    ("trait", "dots", "cost"),
    [
        *(("Wits", 2, 4), ("Occult", 4, 6), ("Drive", 1, 3), ("Cryptography", 2, 2)),
        *(("Courage", 2, 2), ("Humanity", 7, 12), ("Willpower", 10, 9)),
    ],
)
def test_the_listed_costs(trait, dots, cost):
    person, receipts = purchase(PERSON, (trait,), for_sale(PERSON))
    assert receipts == [Bought(trait, dots, cost, 12 - cost)]
    assert (person.rating(trait), person.experience) == (dots, 12 - cost)


def test_a_second_dot_costs_more_and_what_is_too_dear_is_passed_over():
    _, receipts = purchase(PERSON, ("Drive", "Drive", "Humanity", "Drive"), for_sale(PERSON))
    assert [receipt.cost for receipt in receipts] == [3, 2, 12, 4]
    assert receipts[2] == NotBought("Humanity", Obstacle.TOO_DEAR, 12, 7)


@pytest.mark.parametrize(
    ("trait", "reason"),
    [("Law", AtMaximum), ("Allies", NotForSale), ("Sanity", NotForSale)],
)
def test_a_refusal_says_why(trait, reason):
    with pytest.raises(reason) as refused:
        spend(trait)
    assert refused.value.trait == trait


def test_bought_lore_crosses_out_a_dot_and_then_costs_one():
    mind = spend("Mythos Lore").result.mind
    assert (mind.crossed, mind.current) == (2, 7)


def test_lore_is_not_sold_with_the_mythos_off():
    with pytest.raises(NotForSale):
        spend("Mythos Lore", mythos=False)
