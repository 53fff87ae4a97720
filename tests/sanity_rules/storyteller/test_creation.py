from dataclasses import replace

import pytest

from sanity_rules.sanity.sheet import LORE
from sanity_rules.storyteller.creation import points_left
from sanity_rules.storyteller.person import Person, settled


def test_a_blank_sheet_has_every_point_left():
    points = points_left(Person())
    assert (sum(points.left.values()), points.freebies) == (13 + 22 + 5 + 7, 21)


def test_the_fullest_group_is_primary_and_the_rest_costs_freebies():
    person = Person(
        attributes={**Person().attributes, "Wits": 5, "Perception": 4, "Strength": 2},
        abilities={"Occult": 4},
        backgrounds={"Allies": 5, "Fame": 1},
        willpower=4,
        humanity=3,
    )
    points = points_left(person)
    assert [points.left[group] for group in ("Mental", "Physical", "Knowledges")] == [0, 3, 8]
    assert points.freebies == 21 - 5 - 2 - 1 - 3 - 2


def test_humanity_and_willpower_follow_the_virtues_until_they_are_set():
    virtues = {"Conscience": 3, "Self-Control": 2, "Courage": 4}
    blank, wilful = Person(), Person(willpower=7)
    followed = settled(blank, replace(blank, virtues=virtues), LORE, in_play=False)
    assert (followed.humanity, followed.willpower) == (5, 4)
    assert settled(wilful, replace(wilful, virtues=virtues), LORE, in_play=False).willpower == 7
    assert settled(blank, replace(blank, virtues=virtues), LORE, in_play=True).humanity == 2


@pytest.mark.parametrize(("courage", "willpower"), [(5, 5), (2, 3)])
def test_willpower_set_by_hand_still_rises_with_courage(courage, willpower):
    before = Person(willpower=3)
    after = replace(before, virtues={**before.virtues, "Courage": courage})
    assert settled(before, after, LORE, in_play=False).willpower == willpower
