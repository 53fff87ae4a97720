from dataclasses import replace

from sanity_rules.fight import Foe
from sanity_rules.fighters import take_place
from sanity_rules.storyteller.health import Wounds
from sanity_rules.storyteller.weapon import Weapon
from sanity_rules.stress.weapon import Weapon as StressWeapon
from sanity_rules.warhawks.guns import Carried
from sanity_rules.warhawks.options import GUNS
from sanity_rules.warp.sheet import Person
from sanity_rules.warp.sheet import Weapon as WarpWeapon
from tests.sanity_rules.examples.reading import example
from tests.sanity_rules.examples.world_of_darkness import nora
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp.cast import sheet


def knife_fighter(play, **person):
    mortal = nora(play, abilities={"Melee": 2}, weapons=(Weapon("Knife", 1, damage=1),), **person)
    attributes = mortal.person.attributes | {"Dexterity": 3, "Strength": 3}
    return mortal.with_person(replace(mortal.person, attributes=attributes))


def strike(play, attacker, weapon, defence="", **stats):
    """What a foe with these stats suffers, by kind."""
    system = play.system
    foe = Foe("key", "Foe", system.foes.stats(**stats), system.foes.harm())
    attack = system.attacks.by_character(**weapon)
    play(system.attacks.on_foe(attack, foe, defence=defence), attacker)
    return {wound.kind: wound.amount for wound in play.fact("attacks.foe_struck").wounds}


@example("turn order", "sanity", "virtue", "stress", "warhawks", "warp")
def turn_order(play):
    others = {"stress": hero(Dexterity=14), "warhawks": soldier(wounds=1), "warp": sheet()}
    fighter = others.get(play.system.key) or knife_fighter(play, wounds=Wounds(2))
    dice = play.system.fighters.initiative(fighter, play.table.options, "")
    return [play.run(take_place("key", dice)).total]


@example("an attack", "sanity", "virtue")
def with_a_knife(play):
    wounds = strike(play, knife_fighter(play), {"weapon_id": 1}, "dodge", armour=1)
    return [f"{play.last.throws[2].roll.count} dice", f"{wounds['lethal']} levels"]


@example("an attack", "warp")
def with_a_factor(play):
    person = Person(fights_with="1", weapons=(WarpWeapon("Knife", 1, 2),))
    return [f"{strike(play, sheet(person=person), {'weapon_id': 1})['hit_points']} hit points"]


@example("an attack", "warhawks")
def with_a_pistol(play):
    wounds = strike(play, soldier(guns={"g01": Carried(GUNS[0])}), {"gun": "g01"}, "dodge")
    return [f"{wounds['wounds']} Wound"]


@example("an attack", "stress")
def with_a_sword(play):
    sword = StressWeapon("Sword", 1, bonus=5, damage="1d8+3 slashing")
    wounds = strike(play, hero(weapons=(sword,)), {"weapon_id": 1}, armor_class=15, hit_points=20)
    return [f"{wounds['hit_points']} hit points", f"{wounds['stress_points']} SP"]
