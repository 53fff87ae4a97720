"""Keeping a sheet's weapons."""

from dataclasses import dataclass, replace

from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.weapon import Weapon
from sanity_rules.weapons import BaseRemoveWeapon, BaseSaveWeapon, ChangeWeapons


class PersonsWeapons(ChangeWeapons[S, O]):
    __slots__ = ()

    def weapons(self, sheet: S) -> tuple[Weapon, ...]:
        return sheet.person.weapons

    def carrying(self, sheet: S, weapons: tuple[Weapon, ...]) -> S:
        return sheet.with_person(replace(sheet.person, weapons=weapons))


@dataclass(frozen=True, slots=True)
class SaveWeapon(PersonsWeapons[S, O], BaseSaveWeapon[S, O]):
    weapon: Weapon

    id = "storyteller.save_weapon"


@dataclass(frozen=True, slots=True)
class RemoveWeapon(PersonsWeapons[S, O], BaseRemoveWeapon[S, O]):
    id = "storyteller.remove_weapon"
