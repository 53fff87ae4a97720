"""The weapons that a sheet lists. Each has an id apart from its name, so it can be renamed."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeVar

from sanity_rules.action import Action, O, S, Table
from sanity_rules.bounds import Between, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.refusals import NoSuchWeapon, TooManyWeapons

MAX_WEAPONS = 30
UNARMED = 0  # in place of a weapon's id

WeaponId = Annotated[int, Between(0, 1_000_000)]


@dataclass(frozen=True, slots=True)
class BaseWeapon:
    name: Name
    id: WeaponId = 0  # 0 until it is on a sheet


W = TypeVar("W", bound=BaseWeapon)


def find_weapon(weapons: tuple[W, ...], weapon_id: int) -> W:
    for weapon in weapons:
        if weapon.id == weapon_id:
            return weapon
    raise NoSuchWeapon


class ChangeWeapons(Action[S, O]):
    """Each system says where its sheet keeps them."""

    __slots__ = ()

    by_player = True
    in_play = False

    @abstractmethod
    def weapons(self, sheet: S) -> tuple[Any, ...]: ...

    @abstractmethod
    def carrying(self, sheet: S, weapons: tuple[Any, ...]) -> S: ...


@dataclass(frozen=True, slots=True)
class WeaponSaved(Fact):
    id = "weapons.saved"

    name: str
    is_new: bool


@dataclass(frozen=True, slots=True)
class BaseSaveWeapon(ChangeWeapons[S, O]):
    """Change the weapon that has this one's id, or add one that has none."""

    weapon: BaseWeapon  # each system declares it again, with its own kind

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        before, weapon = self.weapons(sheet), self.weapon
        if weapon.id:
            old = find_weapon(before, weapon.id)
            after = tuple(weapon if each is old else each for each in before)
        elif len(before) < MAX_WEAPONS:
            after = (*before, replace(weapon, id=max((each.id for each in before), default=0) + 1))
        else:
            raise TooManyWeapons(MAX_WEAPONS)
        if after != before:
            yield WeaponSaved(weapon.name, is_new=not weapon.id)
        return self.carrying(sheet, after)


@dataclass(frozen=True, slots=True)
class WeaponRemoved(Fact):
    id = "weapons.removed"

    name: str


@dataclass(frozen=True, slots=True)
class BaseRemoveWeapon(ChangeWeapons[S, O]):
    weapon_id: WeaponId

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        weapons = self.weapons(sheet)
        weapon = find_weapon(weapons, self.weapon_id)
        yield WeaponRemoved(weapon.name)
        return self.carrying(sheet, tuple(each for each in weapons if each is not weapon))
