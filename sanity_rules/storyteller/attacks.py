"""Who attacks whom in the World of Darkness, and with how many dice."""

from dataclasses import dataclass
from typing import Any

from sanity_rules.action import Table
from sanity_rules.attacks import Bonus, FoeAction, Role, WeaponAction
from sanity_rules.fight import Foe
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.storyteller import refusals
from sanity_rules.storyteller.actions import OrdinaryRoll, Pooled
from sanity_rules.storyteller.combat import Combat, Guard, Strike
from sanity_rules.storyteller.foe import Foes, Stats
from sanity_rules.storyteller.health import DamageKind, Wounds
from sanity_rules.storyteller.pool import Difficulty
from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.weapon import FIST
from sanity_rules.targets import AttackOnCharacter, AttackOnFoe, Attacks
from sanity_rules.weapons import WeaponId, find_weapon


@dataclass(frozen=True, slots=True)
class Swung(Fact):
    """A hit on nobody in particular. Any defence and soak are still to be rolled."""

    id = "storyteller.swung"

    weapon: str
    kind: DamageKind
    levels: int


@dataclass(frozen=True, slots=True)
class WeaponAttack(WeaponAction[S, O]):
    """Dexterity and the weapon's Ability. Wounds take dice from that, and from Strength."""

    weapon_id: WeaponId = FIST.id
    difficulty: Difficulty | None = None  # if not the weapon's
    extra: Bonus = 0
    extra_damage: Bonus = 0
    specialty: bool = False
    willpower: bool = False

    id = "storyteller.weapon_attack"
    topic = "fight"
    by_player = True
    public = True

    def fighting_roll(self, ability: str) -> OrdinaryRoll[S, O]:
        """The ordinary roll whose penalties it takes."""
        return OrdinaryRoll("Dexterity", ability)

    def declare(self, sheet: S, table: Table[O]) -> Procedure[tuple[Strike, S]]:
        person = sheet.person
        weapon = find_weapon((FIST, *person.weapons), self.weapon_id)
        traits = ("Dexterity", weapon.ability.value)
        penalties = self.fighting_roll(weapon.ability).penalties(sheet, table)
        dice = sum(map(person.rating, traits)) + self.extra - sum(penalties.values())
        strength = person.rating("Strength") - penalties["wounds"] if weapon.adds_strength else 0
        strike = Strike(
            weapon.name,
            max(dice, 0),
            self.difficulty or weapon.difficulty,
            max(weapon.damage + strength + self.extra_damage, 0),
            weapon.kind,
            self.specialty,
            self.willpower,
        )
        taken = {cause: dice for cause, dice in penalties.items() if dice}
        yield Pooled(traits, self.extra, taken, self.specialty, self.willpower)
        return strike, sheet.with_person(person.spend_willpower() if self.willpower else person)

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        strike, sheet = yield from self.declare(sheet, table)
        if blow := (yield from COMBAT.exchange(strike, Role.OWN, Guard(), table.options)):
            yield Swung(strike.weapon, strike.kind, blow.wounds[0].amount)
        return sheet


@dataclass(frozen=True, slots=True)
class FoesAttack(FoeAction[Stats, Wounds, O, Strike]):
    difficulty: Difficulty | None = None  # if not the attack's own
    extra: Bonus = 0
    extra_damage: Bonus = 0

    def strikes(self, stats: Stats, harm: Wounds, options: O) -> list[Strike]:
        if (penalty := harm.penalty(stats.track)) is None:
            raise refusals.Incapacitated
        return [
            Strike(
                attack.name,
                max(attack.dice + self.extra - penalty, 0),
                self.difficulty or attack.difficulty,
                max(attack.damage + self.extra_damage - (0 if attack.gun else penalty), 0),
                attack.kind,
            )
            for attack in stats.attacks
        ]


COMBAT: Combat[Any, Any] = Combat()


@dataclass(frozen=True, slots=True)
class OnFoe(AttackOnFoe[S, O]):
    attack: WeaponAttack[S, O]
    foe: Foe[Stats, Wounds]

    id = "storyteller.attack_on_foe"
    rules = COMBAT
    foes = Foes()


@dataclass(frozen=True, slots=True)
class OnCharacter(AttackOnCharacter[S, O]):
    strike: Strike

    id = "storyteller.attack_on_character"
    rules = COMBAT


ATTACKS: Attacks[Any, Any] = Attacks(WeaponAttack, FoesAttack, OnFoe, OnCharacter)
