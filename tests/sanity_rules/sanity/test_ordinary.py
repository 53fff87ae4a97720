from dataclasses import replace

import pytest

from sanity_rules.procedure import replay
from sanity_rules.sanity.mind import Shaken, Touches
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.storyteller.person import Wounds
from sanity_rules.storyteller.refusals import Incapacitated
from tests.sanity_rules.sanity.minds import insane, sheet, table


def pool(of, attribute="Wits", **switches):
    return replay(OrdinaryRoll(attribute, extra=10, **switches).run(of, table())).awaiting.count


def test_the_worst_of_each_kind_counts_and_the_kinds_add():
    derangements = insane(2, penalty=1) | {"2": insane(2, penalty=3)["1"]}
    hurt = {"wounds": Wounds(bashing=1, lethal=1)}
    wreck = sheet(shaken=(Shaken(1, 1), Shaken(2, 1)), derangements=derangements, person=hurt)
    assert pool(wreck) == 12 - 1 - 2
    assert pool(wreck, touching={"1": True}) == 12 - 1 - 2 - 1
    assert pool(wreck, touching={"1": True, "2": True}) == 12 - 1 - 2 - 3
    assert pool(wreck, fight_or_flight=True, wounds=False) == 12


def test_a_preset_applies_until_it_is_switched_off():
    shy = sheet(derangements={"1": replace(insane(2)["1"], touches=Touches.SOCIAL)})
    assert (pool(shy, "Charisma"), pool(shy, "Strength")) == (9, 11)
    assert pool(shy, "Charisma", touching={"1": False}) == 11


def test_the_incapacitated_cannot_act():
    with pytest.raises(Incapacitated):
        pool(sheet(person={"wounds": Wounds(lethal=7)}))
