from random import Random

from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.spending import GROUPS, place_dots, spend_freebies


def computer_dots(favours):
    for chance in map(Random, range(20)):
        person = spend_freebies(place_dots(Person(), GROUPS, favours, chance), favours, chance)
        yield person.rating("Computer")


def test_chance_alone_gives_nobody_a_computer():
    assert not any(computer_dots([]))
    assert any(computer_dots(["Computer"]))
