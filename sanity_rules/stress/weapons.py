"""Keeping a sheet's weapons."""

from dataclasses import dataclass, replace

from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.weapon import Weapon
from sanity_rules.weapons import BaseRemoveWeapon, BaseSaveWeapon, ChangeWeapons


class HerosWeapons(ChangeWeapons[Sheet, Options]):
    __slots__ = ()

    def weapons(self, sheet: Sheet) -> tuple[Weapon, ...]:
        return sheet.hero.weapons

    def carrying(self, sheet: Sheet, weapons: tuple[Weapon, ...]) -> Sheet:
        return replace(sheet, hero=replace(sheet.hero, weapons=weapons))


@dataclass(frozen=True, slots=True)
class SaveWeapon(HerosWeapons, BaseSaveWeapon[Sheet, Options]):
    weapon: Weapon

    id = "stress.save_weapon"


@dataclass(frozen=True, slots=True)
class RemoveWeapon(HerosWeapons, BaseRemoveWeapon[Sheet, Options]):
    id = "stress.remove_weapon"
