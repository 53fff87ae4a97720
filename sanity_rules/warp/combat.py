"""An attack roll against a defence roll. Damage is the difference, times the weapon's factor."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from sanity_rules.attacks import (
    AttackRules,
    BaseStrike,
    Blow,
    FoeAction,
    Miss,
    Missed,
    Role,
    Stage,
    Stance,
    WeaponAction,
    Wound,
    steps,
)
from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step
from sanity_rules.fight import Foe
from sanity_rules.procedure import Fact, Procedure, unchanged
from sanity_rules.targets import AttackOnCharacter, AttackOnFoe, Attacks
from sanity_rules.warp.foe import Foes, Losses, Stats
from sanity_rules.warp.options import Options
from sanity_rules.warp.ordinary import UNTRAINED, Extra, TraitRoll, use_experience
from sanity_rules.warp.pool import Pool, PoolWorking, Showing
from sanity_rules.warp.sheet import FIST, Factor, Sheet, WarpTable
from sanity_rules.warp.wounds import change_hit_points
from sanity_rules.weapons import WeaponId, find_weapon

ATTACK = steps("warp.attack", PoolWorking)
DEFENCE = steps("warp.defence", PoolWorking)

MAX_EDGE = 6


@dataclass(frozen=True, slots=True)
class Hand:
    """The dice for one side of an attack."""

    dice: Annotated[int, Between(1, 12)]
    edge: Annotated[int, Between(-MAX_EDGE, MAX_EDGE)] = 0  # bonus dice less penalty dice
    cracked: Annotated[int, Between(0, 6)] = 0

    @classmethod
    def of(cls, sheet: Sheet, trait: str, edge: int) -> "Hand":
        if trait not in sheet.traits:
            return cls(UNTRAINED, edge)
        return cls(sheet.traits[trait].dice, edge, sheet.cracked_dice(trait))


@dataclass(frozen=True, slots=True)
class Strike(BaseStrike):
    hand: Hand
    factor: Factor


@dataclass(frozen=True, slots=True)
class Guard:
    role: Role
    hand: Hand
    armour: int = 0  # points off the damage, which the GM may grant


@dataclass(frozen=True, slots=True)
class Unhinged(Fact):
    """A cracked die came up highest, so its player narrates something unhinged."""

    id = "warp.unhinged_in_fight"

    by_other: bool  # it was the attacker's, in a result about their target


def _total(step: Step[PoolWorking], hand: Hand, role: Role) -> Procedure[int]:
    showing: Showing = yield Pool.of(step, hand.dice, hand.edge, hand.cracked)
    if showing.unhinged:
        yield Unhinged(by_other=role is Role.OTHER)
    return showing.total


def attack(strike: Strike, role: Role, _: int) -> Procedure[int]:
    return _total(ATTACK[role], strike.hand, role)


def defend(guard: Guard, total: int) -> Procedure[int]:
    """A draw does no damage."""
    defence = yield from _total(DEFENCE[guard.role], guard.hand, guard.role)
    if defence >= total:
        yield Missed(Miss.DEFENDED)
    return max(total - defence, 0)


def damage(strike: Strike, guard: Guard, lead: int) -> Procedure[int]:
    return unchanged(max(lead * strike.factor - guard.armour, 0))


def _edge(stance: Stance) -> int:
    return min(max(stance.defence_bonus, -MAX_EDGE), MAX_EDGE)


class Combat(AttackRules[Sheet, Options, Stats, Losses, Strike, Guard]):
    kinds = Foes.kinds

    def defences(self, sheet: Sheet) -> list[str]:
        """Their fighting Trait, or any other, by its key."""
        return ["", *(key for key in sheet.traits if key != sheet.person.fights_with)]

    def sheets_guard(self, sheet: Sheet, stance: Stance, table: WarpTable) -> Guard:
        hand = Hand.of(sheet, stance.defence or sheet.person.fights_with, _edge(stance))
        return Guard(Role.OWN, hand, stance.soak_bonus)

    def foes_guard(self, stats: Stats, harm: Losses, stance: Stance, options: Options) -> Guard:
        return Guard(Role.FOE, Hand(stats.defence, _edge(stance)), stance.soak_bonus)

    def hitting(self, strike: Strike, role: Role, guard: Guard, options: Options) -> list[Stage]:
        return [partial(attack, strike, role), partial(defend, guard)]

    def wounding(self, strike: Strike, role: Role, guard: Guard, options: Options) -> list[Stage]:
        return [partial(damage, strike, guard)]

    def blow(
        self, strike: Strike, role: Role, guard: Guard, number: int, options: Options
    ) -> Procedure[Blow]:
        return unchanged(Blow((Wound("hit_points", number),)))

    def wound_sheet(self, sheet: Sheet, blow: Blow, table: WarpTable) -> Procedure[Sheet]:
        return change_hit_points(sheet, -blow.total("hit_points"))


@dataclass(frozen=True, slots=True)
class WeaponAttack(WeaponAction[Sheet, Options]):
    weapon_id: WeaponId = FIST.id
    trait: Line = ""  # its key, if not the weapon's or the sheet's fighting Trait
    bonus: Extra = 0
    penalty: Extra = 0
    experience: bool = False
    damage_factor: Factor | None = None  # if not the weapon's

    id = "warp.weapon_attack"
    topic = "roll"
    by_player = True
    public = True

    def _trait(self, sheet: Sheet) -> str:
        weapon = find_weapon((FIST, *sheet.person.weapons), self.weapon_id)
        keys = (self.trait, weapon.trait, sheet.person.fights_with)
        return next((key for key in keys if key in sheet.traits), "")

    def declare(self, sheet: Sheet, table: WarpTable) -> Procedure[tuple[Strike, Sheet]]:
        weapon = find_weapon((FIST, *sheet.person.weapons), self.weapon_id)
        hand = Hand.of(sheet, self._trait(sheet), self.bonus + self.experience - self.penalty)
        strike = Strike(weapon.name, hand, self.damage_factor or weapon.damage_factor)
        return unchanged((strike, use_experience(sheet) if self.experience else sheet))

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        roll = TraitRoll(self._trait(sheet), self.bonus, self.penalty, self.experience)
        return roll.run(sheet, table)


@dataclass(frozen=True, slots=True)
class FoesAttack(FoeAction[Stats, Losses, Options, Strike]):
    bonus: Extra = 0
    penalty: Extra = 0
    damage_factor: Factor | None = None  # if not the attack's own

    def strikes(self, stats: Stats, harm: Losses, options: Options) -> list[Strike]:
        edge = self.bonus - self.penalty
        return [
            Strike(attack.name, Hand(attack.dice, edge), self.damage_factor or attack.factor)
            for attack in stats.attacks
        ]


@dataclass(frozen=True, slots=True)
class OnFoe(AttackOnFoe[Sheet, Options]):
    attack: WeaponAttack
    foe: Foe[Stats, Losses]

    id = "warp.attack_on_foe"
    rules = Combat()
    foes = Foes()


@dataclass(frozen=True, slots=True)
class OnCharacter(AttackOnCharacter[Sheet, Options]):
    strike: Strike

    id = "warp.attack_on_character"
    rules = Combat()


ATTACKS = Attacks(WeaponAttack, FoesAttack, OnFoe, OnCharacter)
