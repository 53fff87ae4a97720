"""A gun on a sheet: taken from the armoury, fired, reloaded and dropped."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.attacks import BaseStrike, Bonus, WeaponAction
from sanity_rules.bounds import AtMost, Between, Line, Name
from sanity_rules.campaign_lists import find
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.totals import SumWorking, Total
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import DAMAGE_DIE, MAX_BUDGET, Carried
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import Deed, Difficulty, roll_stat
from sanity_rules.warhawks.refusals import (
    AlreadyFull,
    GunNotCarried,
    HeavyOnTheMove,
    NotTwoPistols,
    TooManyGuns,
)
from sanity_rules.warhawks.sheet import MAX_GUNS, Sheet, WarhawksTable

DAMAGE = Step("warhawks.damage", SumWorking)


def _carried(sheet: Sheet, key: str) -> Carried:
    if key not in sheet.guns:
        raise GunNotCarried
    return sheet.guns[key]


def _with_gun(sheet: Sheet, key: str, carried: Carried) -> Sheet:
    return replace(sheet, guns={**sheet.guns, key: carried})


@dataclass(frozen=True, slots=True)
class GunTaken(Fact):
    id = "warhawks.gun_taken"

    name: str


@dataclass(frozen=True, slots=True)
class TakeGun(Action[Sheet, Options]):
    """Take a loaded copy of a gun in the armoury."""

    name: Name

    id = "warhawks.take_gun"
    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        gun = find(table.options.armoury, self.name)
        if len(sheet.guns) >= MAX_GUNS:
            raise TooManyGuns(MAX_GUNS)
        yield GunTaken(gun.name)
        key = next(key for n in range(1, MAX_GUNS + 1) if (key := f"g{n:02}") not in sheet.guns)
        return _with_gun(sheet, key, Carried(gun))


@dataclass(frozen=True, slots=True)
class GunDropped(Fact):
    id = "warhawks.gun_dropped"

    name: str


@dataclass(frozen=True, slots=True)
class DropGun(Action[Sheet, Options]):
    gun: Name

    id = "warhawks.drop_gun"
    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        yield GunDropped(_carried(sheet, self.gun).gun.name)
        return replace(sheet, guns={key: c for key, c in sheet.guns.items() if key != self.gun})


@dataclass(frozen=True, slots=True)
class Fired(Fact):
    id = "warhawks.fired"

    name: str
    shots: int
    left: int
    aim: int | None  # the total of Reflexes and accuracy, if there was a difficulty
    difficulty: int | None
    damage: tuple[int, ...]  # of each shot; none after a miss
    specials: dict[str, int]


@dataclass(frozen=True, slots=True)
class Spent(Fact):
    """The shots that went at a target."""

    id = "warhawks.shots_spent"

    name: str
    shots: int
    left: int
    specials: dict[str, int]


@dataclass(frozen=True, slots=True)
class Volley:
    """One gun's part in an attack on a target."""

    shots: Annotated[int, Between(1, 1 + MAX_BUDGET // 3)]
    accuracy: Annotated[int, Between(0, MAX_BUDGET)]
    damage_dice: Annotated[int, Between(1, MAX_BUDGET)]
    bonus: Annotated[int, Between(-99, 99)]  # to each shot's damage


@dataclass(frozen=True, slots=True)
class Strike(BaseStrike):
    dice: Annotated[int, Between(1, 40)]
    difficulty: Difficulty
    volleys: Annotated[tuple[Volley, ...], AtMost(2)]


@dataclass(frozen=True, slots=True)
class Fire(Deed, WeaponAction[Sheet, Options]):
    """Fire one gun, or a pistol in each hand.

    With neither a target nor a difficulty, the Storyteller judges the hit.
    """

    gun: Name
    shots: Annotated[int, Between(1, 1 + MAX_BUDGET // 3)] = 1
    difficulty: Difficulty = None
    moving: bool = False
    off_hand: Line = ""  # a second pistol, which fires as many of the shots as it can
    extra: Annotated[int, Between(-10, 10)] = 0  # dice
    extra_damage: Bonus = 0

    id = "warhawks.fire"
    topic = "gun"
    by_player = True
    public = True

    def _firing(self, sheet: Sheet) -> list[tuple[str, int, Carried]]:
        """Each gun's key, its shots, and what is left of it."""
        carried = _carried(sheet, self.gun)
        if self.moving and carried.gun.design.gun_class is GunClass.HEAVY:
            raise HeavyOnTheMove(carried.gun.name)
        volleys = [(self.gun, self.shots, carried.fire(self.shots))]
        if self.off_hand:
            other = _carried(sheet, self.off_hand)
            classes = {each.gun.design.gun_class for each in (carried, other)}
            if self.off_hand == self.gun or classes != {GunClass.PISTOL}:
                raise NotTwoPistols
            shots = max(min(self.shots, other.gun.rate_of_fire, other.loaded), 1)
            volleys.append((self.off_hand, shots, other.fire(shots)))
        return volleys

    def declare(self, sheet: Sheet, table: WarhawksTable) -> Procedure[tuple[Strike, Sheet]]:
        name, volleys = _carried(sheet, self.gun).gun.name, []
        for key, shots, after in self._firing(sheet):
            gun, sheet = after.gun, _with_gun(sheet, key, after)
            bonus = gun.damage_bonus + self.extra_damage
            volleys.append(Volley(shots, gun.accuracy, gun.damage_dice, bonus))
            yield Spent(gun.name, shots, after.loaded, gun.design.specials)
        dice = sheet.dice(Stat.REFLEXES, table.options, self.extra)
        return Strike(name, dice, self.difficulty, tuple(volleys)), sheet

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        for key, shots, after in self._firing(sheet):
            yield from self._volley(sheet, shots, after, table.options)
            sheet = _with_gun(sheet, key, after)
        return sheet

    def _volley(
        self, sheet: Sheet, shots: int, after: Carried, options: Options
    ) -> Procedure[None]:
        gun, aim, hit = after.gun, None, True
        if self.difficulty is not None:
            rolled = yield from roll_stat(
                sheet, Stat.REFLEXES, self.difficulty, options, self.extra, gun.accuracy
            )
            aim, hit = rolled.total, bool(rolled.success)
        bonus = gun.damage_bonus + self.extra_damage
        damage, dice = [], Total(DAMAGE, gun.damage_dice, die=DAMAGE_DIE, modifier=bonus)
        for _ in range(shots if hit else 0):
            damage.append(max((yield dice), 0))
        specials = gun.design.specials
        yield Fired(gun.name, shots, after.loaded, aim, self.difficulty, tuple(damage), specials)


@dataclass(frozen=True, slots=True)
class Reloaded(Fact):
    id = "warhawks.reloaded"

    name: str
    shots: int
    actions_left: int


@dataclass(frozen=True, slots=True)
class Reload(Deed):
    """One action spent reloading. A heavy gun takes several."""

    gun: Name

    id = "warhawks.reload"
    topic = "gun"
    by_player = True
    public = True

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        carried = _carried(sheet, self.gun)
        gun, spent = carried.gun, carried.reloading + 1
        if not (carried.fired or carried.reloading):
            raise AlreadyFull(gun.name)
        slow = gun.design.gun_class is GunClass.HEAVY
        left = max(table.options.workshop.heavy_reload - spent, 0) if slow else 0
        yield Reloaded(gun.name, gun.shots, left)
        after = replace(carried, reloading=spent) if left else Carried(gun)
        return _with_gun(sheet, self.gun, after)
