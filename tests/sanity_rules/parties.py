"""Six ordinary characters for each system, not yet approved."""

from sanity_rules.sanity import sheet as sanity
from sanity_rules.storyteller.person import Person
from sanity_rules.stress import hero
from sanity_rules.stress import sheet as stress
from sanity_rules.virtue import sheet as virtue
from sanity_rules.warhawks import sheet as warhawks
from sanity_rules.warp import sheet as warp


def _person(strength):
    attributes = {**Person().attributes, "Wits": 2 + strength % 3, "Charisma": 2 + strength // 2}
    return Person(attributes=attributes, willpower=3 + strength, humanity=7)


def _sanity(strength):
    return sanity.Sheet(_person(strength))


def _virtue(strength):
    return virtue.Sheet(_person(strength))


def _warhawks(strength):
    return warhawks.Sheet("Scout", "Cowardly", warhawks.Stats(3, 3, 3, will=2 + strength // 2))


def _warp(strength):
    central, side = warp.Trait("Reporter", dice=3 + strength % 2), warp.Trait("Locksmith")
    traits = {warp.CENTRAL: central, "1": side, "2": warp.Trait("Drinker", dice=2 + strength // 2)}
    return warp.Sheet(traits=traits)


def _stress(strength):
    scores = dict.fromkeys(hero.ABILITIES, 8 + 2 * (strength // 2))
    made = hero.settled(hero.Hero(), hero.Hero("Cleric", level=6 + strength, abilities=scores))
    body, mind = stress.Track(made.most_hit_points), stress.Track(made.max_stress_points)
    return stress.Sheet(made, body, mind)


PARTIES = {
    make.__name__.lstrip("_"): [make(strength) for strength in range(6)]
    for make in (_sanity, _virtue, _warhawks, _warp, _stress)
}
