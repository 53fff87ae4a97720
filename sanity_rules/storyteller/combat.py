"""Attack, defence, damage and soak, as in the 20th Anniversary base game."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from sanity_rules.action import Table
from sanity_rules.attacks import (
    AttackRules,
    BaseStrike,
    Blow,
    Miss,
    Missed,
    Role,
    Stage,
    Stance,
    Wound,
    steps,
)
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.refusals import NoSuchDefence
from sanity_rules.storyteller.actions import OrdinaryRoll
from sanity_rules.storyteller.foe import Stats
from sanity_rules.storyteller.health import MAX_LEVELS, DamageKind, Wounds, soak_dice
from sanity_rules.storyteller.pool import Attempt, Difficulty, Hits, Outcome, PoolWorking, Successes
from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.wounding import TakeWounds

ATTACK = steps("storyteller.attack", PoolWorking)
DEFENCE = steps("storyteller.defence", PoolWorking)
DAMAGE = steps("storyteller.damage", PoolWorking)
SOAK = steps("storyteller.soak", PoolWorking)

DIFFICULTY = 6  # of every defence, damage and soak
DEFENCES = {"dodge": "Athletics", "block": "Brawl", "parry": "Melee"}  # each with Dexterity

Dice = Annotated[int, Between(0, 60)]


@dataclass(frozen=True, slots=True)
class Strike(BaseStrike):
    dice: Dice
    difficulty: Difficulty
    damage: Dice
    kind: DamageKind
    specialty: bool = False
    willpower: bool = False


@dataclass(frozen=True, slots=True)
class Guard:
    role: Role = Role.FOE
    defence: int = 0  # dice; none unless one is declared
    stamina: int = 0
    armour: int = 0
    soaks: DamageKind = DamageKind.BASHING
    soak_bonus: int = 0

    def soak(self, kind: DamageKind) -> int:
        return max(soak_dice(kind, self.stamina, self.armour, self.soaks) + self.soak_bonus, 0)


def attack(strike: Strike, role: Role, options: O, _: int) -> Procedure[int]:
    terms = strike.difficulty, options.edition, strike.specialty, strike.willpower
    outcome: Outcome = yield Attempt(ATTACK[role], strike.dice, *terms)
    if not outcome.successes:
        yield Missed(Miss.BOTCHED if outcome.botched else Miss.WIDE)
    return outcome.successes


def defend(guard: Guard, successes: int) -> Procedure[int]:
    """Each success cancels one of the attack's."""
    if not guard.defence:
        return successes
    cancelled: int = yield Successes(DEFENCE[guard.role], guard.defence, DIFFICULTY)
    if cancelled >= successes:
        yield Missed(Miss.DEFENDED)
    return max(successes - cancelled, 0)


def damage(strike: Strike, role: Role, options: O, successes: int) -> Procedure[int]:
    """The weapon's dice, and one more for each success after the first."""
    return (yield from _levels(DAMAGE[role], strike.damage + successes - 1, options))


def soak(guard: Guard, kind: DamageKind, options: O, levels: int) -> Procedure[int]:
    """Each success cancels one level."""
    soaked = yield from _levels(SOAK[guard.role], guard.soak(kind), options)
    return max(levels - soaked, 0)


def _levels(step: Step[PoolWorking], dice: int, options: O) -> Procedure[int]:
    """Neither damage nor soak can botch."""
    pool = Successes if options.ones_cancel_damage else Hits
    levels: int = (yield pool(step, dice, DIFFICULTY)) if dice else 0
    return levels


class Combat(AttackRules[S, O, Stats, Wounds, Strike, Guard]):
    kinds = tuple(DamageKind)
    no_guard = Guard()

    def fighting_roll(self, ability: str) -> OrdinaryRoll[S, O]:
        """The ordinary roll whose penalties a defence takes."""
        return OrdinaryRoll("Dexterity", ability)

    def defences(self, sheet: S) -> list[str]:
        return ["", *DEFENCES]

    def sheets_guard(self, sheet: S, stance: Stance, table: Table[O]) -> Guard:
        person, dice = sheet.person, 0
        if stance.defence and person.wound_penalty is not None:
            ability = DEFENCES[stance.defence]
            lost = sum(self.fighting_roll(ability).penalties(sheet, table).values())
            dice = person.rating("Dexterity") + person.rating(ability) + stance.defence_bonus - lost
        soaking = person.rating("Stamina"), person.armour, person.soaks, stance.soak_bonus
        return Guard(Role.OWN, max(dice, 0), *soaking)

    def foes_guard(self, stats: Stats, harm: Wounds, stance: Stance, options: O) -> Guard:
        """A foe has one pool for every defence."""
        if stance.defence and stance.defence not in DEFENCES:
            raise NoSuchDefence
        guard = Guard(Role.FOE, 0, stats.soak, stats.armour, stats.soaks, stance.soak_bonus)
        penalty = harm.penalty(stats.track)
        if not stance.defence or penalty is None:
            return guard
        return replace(guard, defence=max(stats.dodge + stance.defence_bonus - penalty, 0))

    def hitting(self, strike: Strike, role: Role, guard: Guard, options: O) -> list[Stage]:
        return [partial(attack, strike, role, options), partial(defend, guard)]

    def wounding(self, strike: Strike, role: Role, guard: Guard, options: O) -> list[Stage]:
        return [partial(damage, strike, role, options), partial(soak, guard, strike.kind, options)]

    def blow(
        self, strike: Strike, role: Role, guard: Guard, number: int, options: O
    ) -> Procedure[Blow]:
        return unchanged(Blow((Wound(strike.kind, number),)))

    def wound_sheet(self, sheet: S, blow: Blow, table: Table[O]) -> Procedure[S]:
        for kind in DamageKind:
            if levels := blow.total(kind):
                taking: TakeWounds[S, O] = TakeWounds(kind, min(levels, MAX_LEVELS))
                sheet = yield from taking.run(sheet, table)
        return sheet
