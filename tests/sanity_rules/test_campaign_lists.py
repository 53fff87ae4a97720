from dataclasses import dataclass
from typing import Annotated

import pytest

from sanity_rules.campaign_lists import (
    AlreadyOnList,
    CampaignList,
    ListItem,
    ListTooShort,
    NotOnList,
    lists_of,
    put,
    remove,
)
from tests.sanity_rules.refusing import refused


@dataclass(frozen=True)
class Omen(ListItem):
    name: str
    weight: int = 1


@dataclass(frozen=True)
class Options:
    other: int = 0
    omens: Annotated[tuple[Omen, ...], CampaignList(Omen, least=1)] = (Omen("Crow"), Omen("Comet"))


def test_only_marked_fields_are_lists():
    assert list(lists_of(Options)) == ["omens"]


def test_a_new_item_goes_last_and_a_changed_one_keeps_its_place():
    options = put(Options(other=7), "omens", Omen("Eclipse"))
    options = put(options, "omens", Omen("CROW", 5), replacing="Crow")
    assert options == Options(7, (Omen("CROW", 5, id="Crow"), Omen("Comet"), Omen("Eclipse")))


def test_a_new_item_never_takes_the_id_of_one_that_was_renamed():
    renamed = put(Options(), "omens", Omen("Raven"), replacing="Crow")
    omens = put(renamed, "omens", Omen("Crow", id="Comet")).omens
    assert {omen.name: omen.id for omen in omens} == {
        "Raven": "Crow",
        "Comet": "Comet",
        "Crow": "Crow 2",
    }


@pytest.mark.parametrize("replacing", ["", "Crow"])
def test_two_items_cannot_share_a_name(replacing):
    with refused(AlreadyOnList("Comet")):
        put(Options(), "omens", Omen("comet"), replacing)


def test_an_item_that_has_gone_cannot_be_changed_or_removed():
    options = remove(Options(), "omens", "Crow")
    with refused(NotOnList("Crow")):
        put(options, "omens", Omen("Raven"), replacing="Crow")
    with refused(NotOnList("Crow")):
        remove(options, "omens", "Crow")


def test_a_list_cannot_fall_below_its_least_length():
    with refused(ListTooShort("Comet", least=1)):
        remove(remove(Options(), "omens", "Crow"), "omens", "Comet")
