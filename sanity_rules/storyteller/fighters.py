"""Turn order is 1d10 + Dexterity + Wits, less the wound penalty. A tie goes to the rating."""

from dataclasses import replace

from sanity_rules.fighters import FighterRules, FoeRoll, FoeScore, InitiativeDice, roll_name
from sanity_rules.foes import MAX_ATTACKS
from sanity_rules.procedure import Procedure
from sanity_rules.storyteller.actions import ORDINARY
from sanity_rules.storyteller.foe import FoeAttack, NamedRoll, Stats
from sanity_rules.storyteller.health import Wounds
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import USUAL_DIFFICULTY, Attempt, Outcome
from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.weapon import FIST, Weapon

WORST_PENALTY = 5  # An Incapacitated character has a place, in case they are healed.
# What a non-player character is most often asked for in a scene.
USUAL_ROLLS = (
    ("Perception", "Alertness"),
    ("Dexterity", "Stealth"),
    ("Strength", "Athletics"),
    ("Manipulation", "Subterfuge"),
    ("Charisma", "Intimidation"),
    ("Willpower",),
)


def _initiative(rating: int, penalty: int | None) -> InitiativeDice:
    return InitiativeDice(1, 10, rating - (WORST_PENALTY if penalty is None else penalty), rating)


def _pool(person: Person, *traits: str) -> int:
    return sum(map(person.rating, traits))


def _attack(person: Person, weapon: Weapon) -> FoeAttack:
    return FoeAttack(
        roll_name(weapon.name) or "Fist",
        _pool(person, "Dexterity", weapon.ability),
        weapon.damage + weapon.adds_strength * person.rating("Strength"),
        weapon.kind,
        weapon.difficulty,
        gun=not weapon.adds_strength,
    )


class Fighters(FighterRules[S, O, Stats, Wounds]):
    def can_act(self, sheet: S, options: O) -> bool:
        return sheet.person.wound_penalty is not None

    def initiative(self, sheet: S, options: O, trait: str) -> InitiativeDice:
        return _initiative(_pool(sheet.person, "Dexterity", "Wits"), sheet.person.wound_penalty)

    def foe_initiative(self, stats: Stats, harm: Wounds, options: O) -> InitiativeDice:
        return _initiative(stats.initiative, harm.penalty(stats.track))

    def foe_roll(self, asked: FoeRoll, rating: int, options: O) -> Procedure[FoeScore]:
        dice, difficulty = max(rating + asked.extra, 0), asked.difficulty or USUAL_DIFFICULTY
        outcome: Outcome = yield Attempt(ORDINARY, dice, difficulty, options.edition)
        return FoeScore(None, outcome.successes, outcome.successes > 0, outcome.botched)

    def as_foe(self, sheet: S, options: O) -> tuple[Stats, Wounds]:
        person = sheet.person
        weapons = (*person.weapons, FIST)[:MAX_ATTACKS]
        stats = Stats(
            rolls=tuple(NamedRoll(" + ".join(each), _pool(person, *each)) for each in USUAL_ROLLS),
            attacks=tuple(_attack(person, weapon) for weapon in weapons),
            initiative=_pool(person, "Dexterity", "Wits"),
            dodge=_pool(person, "Dexterity", "Athletics"),
            soak=person.rating("Stamina"),
            soaks=person.soaks,
            armour=person.armour,
            health=len(person.track),
        )
        return stats, person.wounds

    def with_harm(self, sheet: S, harm: Wounds) -> S:
        return sheet.with_person(replace(sheet.person, wounds=harm))
