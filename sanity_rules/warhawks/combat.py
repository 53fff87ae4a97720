"""Shooting at someone. The source has no rule for hitting, so this one is ours.

Reflexes and accuracy must reach the difficulty. A target who dodges gets away by beating that total
with Reflexes. Each shot's damage is then tested against Body.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from sanity_rules.attacks import (
    AttackRules,
    Blow,
    Bonus,
    FoeAction,
    Miss,
    Missed,
    Role,
    Stage,
    Stance,
    Wound,
    steps,
)
from sanity_rules.bounds import Between
from sanity_rules.dice import Faces, Step
from sanity_rules.fight import Foe
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.secrecy import Secret
from sanity_rules.targets import AttackOnCharacter, AttackOnFoe, Attacks
from sanity_rules.totals import Reaches, SumWorking, Total
from sanity_rules.warhawks.foe import Foes, Injuries, Stats
from sanity_rules.warhawks.guns import DAMAGE_DIE
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import Difficulty, StatDice, StatWorking
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable
from sanity_rules.warhawks.shooting import Fire, Strike, Volley
from sanity_rules.warhawks.strain import Verdict, take_damage

ATTACK = steps("warhawks.to_hit", StatWorking)
DODGE = steps("warhawks.dodge", SumWorking)
DAMAGE = steps("warhawks.shot", SumWorking)
FOES_BODY_TEST = Step(
    "warhawks.body_test_by_foe", SumWorking, by_storyteller=True, secret=Secret.STORYTELLER
)


@dataclass(frozen=True, slots=True)
class Guard:
    role: Role = Role.FOE
    dodge: int = 0  # dice; none unless it is declared


@dataclass(frozen=True, slots=True)
class Dodge(Reaches):
    """Recorded without its target, which would tell what a foe rolled."""

    def working(self, faces: Faces | None) -> SumWorking:
        return replace(Reaches.working(self, faces), target=None)


def _bit(volley: int) -> int:
    """The stages' number has a bit for each volley that hits, above the 1 that it starts as."""
    return 2 << volley


def aim(
    strike: Strike, volley: int, role: Role, guard: Guard, options: Options, hits: int
) -> Procedure[int]:
    target = options.to_beat(strike.difficulty or options.hit_difficulty)
    stat, accuracy = options.stat_names.reflexes, strike.volleys[volley].accuracy
    total = yield StatDice(
        ATTACK[role], strike.dice, stat, target, die=options.die, modifier=accuracy
    )
    if total < target:
        yield Missed()
        return hits
    if guard.dodge and (yield Dodge(DODGE[guard.role], guard.dodge, total + 1, die=options.die)):
        yield Missed(Miss.DEFENDED)
        return hits
    return hits | _bit(volley)


def any_hits(hits: int) -> Procedure[int]:
    return unchanged(hits & ~1)


class Combat(AttackRules[Sheet, Options, Stats, Injuries, Strike, Guard]):
    kinds = ("damage",)
    no_guard = Guard()

    def defences(self, sheet: Sheet) -> list[str]:
        return ["", "dodge"]

    def sheets_guard(self, sheet: Sheet, stance: Stance, table: WarhawksTable) -> Guard:
        dodges = stance.defence and not sheet.is_down(table.options)
        dice = sheet.dice(Stat.REFLEXES, table.options, stance.defence_bonus)
        return Guard(Role.OWN, dice if dodges else 0)

    def foes_guard(self, stats: Stats, harm: Injuries, stance: Stance, options: Options) -> Guard:
        dodges = stance.defence and harm.wounds < stats.wounds
        dice = harm.dice(stats.reflexes + stance.defence_bonus, options)
        return Guard(Role.FOE, dice if dodges else 0)

    def hitting(self, strike: Strike, role: Role, guard: Guard, options: Options) -> list[Stage]:
        volleys = range(len(strike.volleys))
        return [*(partial(aim, strike, each, role, guard, options) for each in volleys), any_hits]

    def blow(
        self, strike: Strike, role: Role, guard: Guard, number: int, options: Options
    ) -> Procedure[Blow]:
        wounds = []
        for place, volley in enumerate(strike.volleys):
            dice = Total(DAMAGE[role], volley.damage_dice, die=DAMAGE_DIE, modifier=volley.bonus)
            for _ in range(volley.shots if number & _bit(place) else 0):
                wounds.append(Wound("damage", max((yield dice), 0)))
        return Blow(tuple(wounds))

    def wound_sheet(self, sheet: Sheet, blow: Blow, table: WarhawksTable) -> Procedure[Sheet]:
        for shot in blow.wounds:
            if shot.amount:
                sheet = yield from take_damage(sheet, shot.amount, Verdict.ROLL, table.options)
        return sheet

    def wound_foe(
        self, stats: Stats, harm: Injuries, blow: Blow, options: Options
    ) -> Procedure[Blow]:
        """It tests Body as a character does: a failure erases its damage, and gives a Wound."""
        after = harm
        for shot in blow.wounds:
            if shot.amount and after.wounds < stats.wounds:
                held, dice = after.damage + shot.amount, after.dice(stats.body, options)
                holds = yield Reaches(FOES_BODY_TEST, dice, options.to_beat(held), die=options.die)
                after = replace(after, damage=held) if holds else Injuries(after.wounds + 1)
        wounds, damage = after.wounds - harm.wounds, after.damage - harm.damage
        return Blow((Wound("wounds", wounds), Wound("damage", damage)))


@dataclass(frozen=True, slots=True)
class FoesAttack(FoeAction[Stats, Injuries, Options, Strike]):
    difficulty: Difficulty = None
    extra: Annotated[int, Between(-10, 10)] = 0  # dice
    extra_damage: Bonus = 0

    def strikes(self, stats: Stats, harm: Injuries, options: Options) -> list[Strike]:
        return [
            Strike(
                attack.name,
                harm.dice(attack.dice + self.extra, options),
                self.difficulty,
                (Volley(1, 0, attack.damage_dice, attack.damage_bonus + self.extra_damage),),
            )
            for attack in stats.attacks
        ]


@dataclass(frozen=True, slots=True)
class OnFoe(AttackOnFoe[Sheet, Options]):
    attack: Fire
    foe: Foe[Stats, Injuries]

    id = "warhawks.attack_on_foe"
    rules = Combat()
    foes = Foes()


@dataclass(frozen=True, slots=True)
class OnCharacter(AttackOnCharacter[Sheet, Options]):
    strike: Strike

    id = "warhawks.attack_on_character"
    rules = Combat()


ATTACKS = Attacks(Fire, FoesAttack, OnFoe, OnCharacter)
