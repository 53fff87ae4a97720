from campaign.upgrades.more_derangements import MoreDerangements
from sanity_rules.storyteller.derangements import DERANGEMENTS


def upgraded(names):
    options = {"derangements": list(names)}
    MoreDerangements().options(options, "virtue")
    return options["derangements"]


def test_the_first_list_becomes_todays():
    assert upgraded(DERANGEMENTS[:14]) == list(DERANGEMENTS)


def test_a_storytellers_list_keeps_its_own_names_and_its_limit():
    names = upgraded(["Awe", "prey"])
    assert names[:2] == ["Awe", "prey"]
    assert not {"Prey", "Hysteria"} & set(names)
    assert len(upgraded(map(str, range(199)))) == 200
