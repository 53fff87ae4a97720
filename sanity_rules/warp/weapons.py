"""Keeping a sheet's weapons."""

from dataclasses import dataclass, replace

from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import Sheet, Weapon
from sanity_rules.weapons import BaseRemoveWeapon, BaseSaveWeapon, ChangeWeapons


class PersonsWeapons(ChangeWeapons[Sheet, Options]):
    __slots__ = ()

    def weapons(self, sheet: Sheet) -> tuple[Weapon, ...]:
        return sheet.person.weapons

    def carrying(self, sheet: Sheet, weapons: tuple[Weapon, ...]) -> Sheet:
        return replace(sheet, person=replace(sheet.person, weapons=weapons))


@dataclass(frozen=True, slots=True)
class SaveWeapon(PersonsWeapons, BaseSaveWeapon[Sheet, Options]):
    weapon: Weapon

    id = "warp.save_weapon"


@dataclass(frozen=True, slots=True)
class RemoveWeapon(PersonsWeapons, BaseRemoveWeapon[Sheet, Options]):
    id = "warp.remove_weapon"
