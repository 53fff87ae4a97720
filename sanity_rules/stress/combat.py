"""An attack roll against Armor Class, and then its damage and stress."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from sanity_rules.attacks import (
    AttackRules,
    BaseStrike,
    Blow,
    Bonus,
    FoeAction,
    Missed,
    Role,
    Stage,
    Stance,
    WeaponAction,
    Wound,
    steps,
)
from sanity_rules.bounds import Between
from sanity_rules.errors import Hindrance
from sanity_rules.fight import Foe
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.stress import harm, refusals
from sanity_rules.stress.checks import Test, roll_d20, roll_name, why_unable
from sanity_rules.stress.d20 import AttackRoll, D20Working, Edge, Natural
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.foe import Foes, Losses, Stats
from sanity_rules.stress.hero import STR, Defence
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.targets import AttackOnCharacter, AttackOnFoe, Attacks
from sanity_rules.totals import SumWorking
from sanity_rules.weapons import WeaponId

ATTACK = steps("stress.to_hit", D20Working)
DAMAGE = steps("stress.weapon_damage", SumWorking)

HIT, CRITICAL = 1, 2


@dataclass(frozen=True, slots=True)
class Strike(BaseStrike):
    modifier: Annotated[int, Between(-99, 99)]
    damage: Damage | None
    edge: Edge = Edge.NONE
    critical: bool = False  # any hit is one, as on someone unconscious


@dataclass(frozen=True, slots=True)
class Guard:
    armor_class: int
    defence: Callable[[str], Defence]  # against each type of damage


def attack(strike: Strike, role: Role, guard: Guard, _: int) -> Procedure[int]:
    """The throw is recorded without the Armor Class, which the attacker may not know."""
    terms = ATTACK[role], strike.edge.dice, strike.edge, strike.modifier
    natural = yield Natural(*terms)
    if not AttackRoll(*terms, guard.armor_class).succeeds(natural):
        yield Missed()
        return 0
    return CRITICAL if natural == 20 or strike.critical else HIT


class Combat(AttackRules[Sheet, Options, Stats, Losses, Strike, Guard]):
    kinds = Foes.kinds

    def sheets_guard(self, sheet: Sheet, stance: Stance, table: StressTable) -> Guard:
        if sheet.body.is_over:
            raise refusals.DamageToTheDead
        return Guard(sheet.hero.armor_class + stance.defence_bonus, sheet.hero.defence)

    def foes_guard(self, stats: Stats, harm: Losses, stance: Stance, options: Options) -> Guard:
        armor_class = stats.armor_class + stance.defence_bonus
        return Guard(armor_class, lambda kind: stats.defences.get(kind, Defence.NONE))

    def hitting(self, strike: Strike, role: Role, guard: Guard, options: Options) -> list[Stage]:
        return [partial(attack, strike, role, guard)]

    def blow(
        self, strike: Strike, role: Role, guard: Guard, number: int, options: Options
    ) -> Procedure[Blow]:
        critical, hit_points, stress = number == CRITICAL, 0, 0
        for part in strike.damage.parts if strike.damage else ():
            rolled = yield from harm.total(part.amount, DAMAGE[role], critical=critical)
            one_type = harm.Blow(part, critical, defence=guard.defence(part.type))
            taken = one_type.harm(rolled, options)
            hit_points, stress = hit_points + taken.hit_points, stress + taken.stress
        return Blow((Wound("hit_points", hit_points), Wound("stress_points", stress)), critical)

    def wound_sheet(self, sheet: Sheet, blow: Blow, table: StressTable) -> Procedure[Sheet]:
        taken = harm.Harm(blow.total("hit_points"), blow.total("stress_points"))
        return harm.suffer(sheet, taken, blow.critical)


def _with_extra(damage: Damage | None, extra: Damage | None) -> Damage | None:
    """Read as one line, so that dice with no type take the weapon's: `2d6 + 1d8+3 piercing`."""
    return Damage.parse(f"{extra} + {damage}") if damage and extra else damage or extra


@dataclass(frozen=True, slots=True)
class WeaponAttack(WeaponAction[Sheet, Options]):
    weapon_id: WeaponId
    edge: Edge = Edge.NONE
    bonus: Bonus = 0
    extra_damage: Damage | None = None  # such as a Sneak Attack's
    critical: bool = False

    id = "stress.weapon_attack"
    topic = "roll"
    by_player = True
    public = True
    in_play = False  # a Berserk character still attacks

    def hindrance(self, sheet: Sheet, table: StressTable) -> Hindrance | None:
        return why_unable(sheet)

    def declare(self, sheet: Sheet, table: StressTable) -> Procedure[tuple[Strike, Sheet]]:
        weapon = sheet.hero.weapon(self.weapon_id)
        own = Damage.parse(weapon.damage) if weapon.damage else None
        modifier = sheet.hero.to_hit(weapon) + self.bonus
        damage = _with_extra(own, self.extra_damage)
        return unchanged((Strike(weapon.name, modifier, damage, self.edge, self.critical), sheet))

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        strike, sheet = yield from self.declare(sheet, table)
        name = strike.weapon or roll_name(STR, Test.ATTACK)
        yield from roll_d20(name, Test.ATTACK, self.edge, strike.modifier)
        return sheet


@dataclass(frozen=True, slots=True)
class FoesAttack(FoeAction[Stats, Losses, Options, Strike]):
    edge: Edge = Edge.NONE
    bonus: Bonus = 0
    extra_damage: Damage | None = None
    critical: bool = False

    def strikes(self, stats: Stats, harm: Losses, options: Options) -> list[Strike]:
        return [
            Strike(
                attack.name,
                attack.bonus + self.bonus,
                _with_extra(attack.damage, self.extra_damage),
                self.edge,
                self.critical,
            )
            for attack in stats.attacks
        ]


@dataclass(frozen=True, slots=True)
class OnFoe(AttackOnFoe[Sheet, Options]):
    attack: WeaponAttack
    foe: Foe[Stats, Losses]

    id = "stress.attack_on_foe"
    in_play = False
    rules = Combat()
    foes = Foes()


@dataclass(frozen=True, slots=True)
class OnCharacter(AttackOnCharacter[Sheet, Options]):
    strike: Strike

    id = "stress.attack_on_character"
    rules = Combat()


ATTACKS = Attacks(WeaponAttack, FoesAttack, OnFoe, OnCharacter)
