"""For each system, a character and a foe who each all but surely wound the other."""

from dataclasses import replace
from typing import NamedTuple

from sanity_rules.storyteller import foe as wod
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.weapon import AttackAbility, Weapon
from sanity_rules.stress import foe as stress
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.weapon import Weapon as StressWeapon
from sanity_rules.virtue.sheet import Sheet as VirtueSheet
from sanity_rules.warhawks import foe as warhawks
from sanity_rules.warhawks.guns import Carried
from sanity_rules.warhawks.options import GUNS
from sanity_rules.warhawks.sheet import Sheet as WarhawksSheet
from sanity_rules.warhawks.sheet import Stats
from sanity_rules.warp import foe as warp
from sanity_rules.warp.sheet import CENTRAL, Person, Trait
from sanity_rules.warp.sheet import Sheet as WarpSheet
from sanity_rules.warp.sheet import Weapon as WarpWeapon
from tests.game import mortal
from tests.sanity_rules.stress.cast import hero


class Fighters(NamedTuple):
    sheet: object
    stats: object
    tough: object  # a foe that is much harder to hit


_rifle = Weapon("Rifle", 1, AttackAbility.FIREARMS, 15, adds_strength=False, difficulty=2)
_mortal = mortal(weapons=(_rifle,), attributes={"Dexterity": 5}, abilities={"Firearms": 5})
_ghoul = wod.Stats(attacks=(wod.FoeAttack("Talons", 12, 8, DamageKind.LETHAL, 2),))
_hero = hero()
_sword = StressWeapon("Sword", 1, bonus=30, damage="1d4 slashing")
_beast = stress.Stats(attacks=(stress.FoeAttack("Talons", 30, Damage.parse("1d4")),))
_raider = warhawks.Stats(attacks=(warhawks.FoeAttack("Talons", 12),), reflexes=1)
_thug = warp.Stats(attacks=(warp.FoeAttack("Talons", 12),), defence=1)

FIGHTERS = {
    "sanity": Fighters(_mortal, _ghoul, replace(_ghoul, dodge=20)),
    "virtue": Fighters(VirtueSheet(_mortal.person), _ghoul, replace(_ghoul, dodge=20)),
    "stress": Fighters(
        replace(_hero, hero=replace(_hero.hero, weapons=(_sword,))),
        _beast,
        replace(_beast, armor_class=40),
    ),
    "warhawks": Fighters(
        WarhawksSheet(
            psychosis="Cowardly", stats=Stats(reflexes=5), guns={"g01": Carried(GUNS[0])}
        ),
        _raider,
        replace(_raider, reflexes=10),
    ),
    "warp": Fighters(
        WarpSheet(
            Person(fights_with=CENTRAL, weapons=(WarpWeapon("Knife", 1, 2),)),
            {CENTRAL: Trait("Brawler", dice=6)},
        ),
        _thug,
        replace(_thug, defence=10),
    ),
}


def attack_fields(key):
    return {"gun": "g01"} if key == "warhawks" else {"weapon_id": 1}
