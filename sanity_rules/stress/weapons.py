"""Keeping a sheet's weapons, and attacking with one."""

from dataclasses import dataclass, replace

from sanity_rules.action import Action
from sanity_rules.errors import Hindrance
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.stress import refusals
from sanity_rules.stress.checks import Test, roll_d20, why_unable
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.stress.weapon import MAX_WEAPONS, Weapon, WeaponId


@dataclass(frozen=True, slots=True)
class WeaponSaved(Fact):
    id = "stress.weapon_saved"

    name: str
    is_new: bool


@dataclass(frozen=True, slots=True)
class WeaponRemoved(Fact):
    id = "stress.weapon_removed"

    name: str


def _carrying(sheet: Sheet, weapons: list[Weapon]) -> Sheet:
    return replace(sheet, hero=replace(sheet.hero, weapons=tuple(weapons)))


@dataclass(frozen=True, slots=True)
class SaveWeapon(Action[Sheet, Options]):
    """Change the weapon that has this one's id, or add one that has none."""

    weapon: Weapon

    id = "stress.save_weapon"
    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        weapons, weapon = list(sheet.hero.weapons), self.weapon
        if weapon.id:
            weapons[weapons.index(sheet.hero.weapon(weapon.id))] = weapon
        elif len(weapons) < MAX_WEAPONS:
            last = max((each.id for each in weapons), default=0)
            weapons.append(replace(weapon, id=last + 1))
        else:
            raise refusals.TooManyWeapons(MAX_WEAPONS)
        after = _carrying(sheet, weapons)
        if after != sheet:
            yield WeaponSaved(weapon.name, is_new=not weapon.id)
        return after


@dataclass(frozen=True, slots=True)
class RemoveWeapon(Action[Sheet, Options]):
    weapon_id: WeaponId

    id = "stress.remove_weapon"
    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        weapon = sheet.hero.weapon(self.weapon_id)
        yield WeaponRemoved(weapon.name)
        return _carrying(sheet, [each for each in sheet.hero.weapons if each != weapon])


@dataclass(frozen=True, slots=True)
class WeaponAttack(Action[Sheet, Options]):
    weapon_id: WeaponId
    edge: Edge = Edge.NONE

    id = "stress.weapon_attack"
    topic = "roll"
    by_player = True
    public = True
    in_play = False  # a Berserk character still attacks

    def hindrance(self, sheet: Sheet, table: StressTable) -> Hindrance | None:
        return why_unable(sheet)

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        weapon = sheet.hero.weapon(self.weapon_id)
        yield from roll_d20(weapon.name, Test.ATTACK, self.edge, sheet.hero.to_hit(weapon))
        return sheet
