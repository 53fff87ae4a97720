"""The fifth-edition sheet, without its current points and saves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from sanity_rules.bounds import AtMost, Between, Line, Prose
from sanity_rules.errors import Malformed
from sanity_rules.stress import refusals
from sanity_rules.stress.class_names import classes_named
from sanity_rules.stress.damage import MAX_POINTS, TYPES, WEAPON_TYPES
from sanity_rules.stress.weapon import Weapon
from sanity_rules.weapons import MAX_WEAPONS, UNARMED, find_weapon

ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
STR, DEX, CON, INT, WIS, CHA = ABILITIES
SKILLS = {
    **{"Acrobatics": DEX, "Animal Handling": WIS, "Arcana": INT, "Athletics": STR},
    **{"Deception": CHA, "History": INT, "Insight": WIS, "Intimidation": CHA},
    **{"Investigation": INT, "Medicine": WIS, "Nature": INT, "Perception": WIS},
    **{"Performance": CHA, "Persuasion": CHA, "Religion": INT, "Sleight of Hand": DEX},
    **{"Stealth": DEX, "Survival": WIS},
}
TOP_LEVEL = 20
STRESS_DIE = 4
HIT_DICE = (6, 8, 10, 12)


class Class(NamedTuple):
    hit_die: int = 8
    saves: tuple[str, ...] = ()


CLASSES = {
    "Barbarian": Class(12, (STR, CON)),
    "Bard": Class(8, (DEX, CHA)),
    "Cleric": Class(8, (WIS, CHA)),
    "Druid": Class(8, (INT, WIS)),
    "Fighter": Class(10, (STR, CON)),
    "Monk": Class(8, (STR, DEX)),
    "Paladin": Class(10, (WIS, CHA)),
    "Ranger": Class(10, (STR, DEX)),
    "Rogue": Class(8, (DEX, INT)),
    "Sorcerer": Class(6, (CON, CHA)),
    "Warlock": Class(8, (WIS, CHA)),
    "Wizard": Class(6, (INT, WIS)),
}


class Defence(StrEnum):
    NONE = "none"
    RESISTANT = "resistant"
    VULNERABLE = "vulnerable"
    BOTH = "both"  # halved, rounding down, and then doubled
    IMMUNE = "immune"

    def against(self, points: int) -> int:
        if self is _UNDEFENDED:
            return points
        if self is Defence.IMMUNE:
            return 0
        if self in (Defence.RESISTANT, Defence.BOTH):
            points //= 2
        return points * 2 if self in (Defence.VULNERABLE, Defence.BOTH) else points


_UNDEFENDED = Defence.NONE  # An enum's members are slow to look up.
_IN_A_RAGE = {Defence.NONE: Defence.RESISTANT, Defence.VULNERABLE: Defence.BOTH}
_LATER_LEVELS = {str(level) for level in range(2, TOP_LEVEL + 1)}


def fixed(die: int) -> int:
    """What a new level gives in place of a roll: 3 for a d4."""
    return die // 2 + 1


def _stress_dice(level: int, rolls: dict[str, int]) -> list[int]:
    return [STRESS_DIE, *(rolls.get(str(n), fixed(STRESS_DIE)) for n in range(2, level + 1))]


@lru_cache(maxsize=256)  # the odds ask at every turn
def _max_stress_points(level: int, modifier: int, *rolls: tuple[str, int]) -> int:
    return sum(max(roll + modifier, 1) for roll in _stress_dice(level, dict(rolls)))


def _check_keys(
    found: Iterable[str], known: Iterable[str], refusal: Callable[[str], Malformed]
) -> None:
    if unknown := set(found).difference(known):
        raise refusal(min(unknown)[:30])


@dataclass(frozen=True, slots=True)
class Hero:
    class_name: Line = ""
    ancestry: Line = ""
    background: Line = ""
    level: Annotated[int, Between(1, TOP_LEVEL)] = 1
    abilities: dict[str, Annotated[int, Between(1, 30)]] = field(
        default_factory=lambda: dict.fromkeys(ABILITIES, 10), hash=False
    )
    saves: dict[str, bool] = field(default_factory=dict, hash=False)  # proficiencies
    # 1 for proficiency and 2 for expertise.
    skills: dict[str, Annotated[int, Between(0, 2)]] = field(default_factory=dict, hash=False)
    armor_class: Annotated[int, Between(0, 40)] = 10
    speed: Annotated[int, Between(0, 200)] = 30
    hit_die: int = 8
    asks_hit_die: bool = False  # the class does not tell it, and nobody has chosen
    most_hit_points: Annotated[int, Between(1, MAX_POINTS)] = 8
    # The d4 of each level after the first. A level left out took the fixed 3.
    stress_rolls: dict[str, Annotated[int, Between(1, STRESS_DIE)]] = field(
        default_factory=dict, hash=False
    )
    defences: dict[str, Defence] = field(default_factory=dict, hash=False)
    raging: bool = False
    weapons: Annotated[tuple[Weapon, ...], AtMost(MAX_WEAPONS)] = ()
    attacks: Prose = ""  # notes beside the weapons, such as arrows left
    features: Prose = ""
    gear: Prose = ""
    notes: Prose = ""

    def __post_init__(self) -> None:
        if self.abilities.keys() != set(ABILITIES):
            raise refusals.WrongAbilities
        if self.hit_die not in HIT_DICE:
            raise refusals.NoSuchHitDie
        _check_keys(self.saves, ABILITIES, refusals.NoSuchAbility)
        abilities = (weapon.ability for weapon in self.weapons if weapon.ability)
        _check_keys(abilities, ABILITIES, refusals.NoSuchAbility)
        _check_keys(self.skills, SKILLS, refusals.NoSuchSkill)
        _check_keys(self.defences, TYPES, refusals.NoSuchDamageType)
        _check_keys(self.stress_rolls, _LATER_LEVELS, refusals.NoSuchLevel)

    def modifier(self, ability: str) -> int:
        return self.abilities[ability] // 2 - 5

    @property
    def proficiency(self) -> int:
        return 2 + (self.level - 1) // 4

    def save(self, ability: str) -> int:
        return self.modifier(ability) + self.proficiency * self.saves.get(ability, False)

    def attack(self, ability: str) -> int:
        return self.modifier(ability) + self.proficiency

    @property
    def unarmed(self) -> Weapon:
        return Weapon("", UNARMED, STR, damage=f"{max(1 + self.modifier(STR), 0)} bludgeoning")

    def weapon(self, weapon_id: int) -> Weapon:
        return find_weapon((self.unarmed, *self.weapons), weapon_id)

    def to_hit(self, weapon: Weapon) -> int:
        return (self.attack(weapon.ability) if weapon.ability else 0) + (weapon.bonus or 0)

    def skill(self, name: str) -> int:
        return self.modifier(SKILLS[name]) + self.proficiency * self.skills.get(name, 0)

    def defence(self, damage_type: str) -> Defence:
        defence = self.defences.get(damage_type, Defence.NONE)
        if self.raging and damage_type in WEAPON_TYPES:
            return _IN_A_RAGE.get(defence, defence)
        return defence

    def gain(self, roll: int, ability: str) -> int:
        """What one level adds: its roll and the modifier, but at least 1."""
        return max(roll + self.modifier(ability), 1)

    @property
    def stress_dice(self) -> list[int]:
        """What each level's d4 counts as. The first is always a 4."""
        return _stress_dice(self.level, self.stress_rolls)

    @property
    def max_stress_points(self) -> int:
        return _max_stress_points(self.level, self.modifier(CHA), *self.stress_rolls.items())

    @property
    def usual_hit_points(self) -> int:
        """The maximum of a character who took the fixed number at every level."""
        return self.gain(self.hit_die, CON) + (self.level - 1) * self.gain(fixed(self.hit_die), CON)


def _classes_of(hero: Hero) -> list[Class]:
    return [CLASSES[name] for name in classes_named(hero.class_name)]


def _class_of(hero: Hero) -> Class:
    return next(iter(_classes_of(hero)), Class())


def settled(before: Hero, after: Hero) -> Hero:
    """The hit die and saves follow the class, until they are set to something else.

    The hit point maximum moves with level, Constitution and hit die, and keeps whatever rolls
    and feats have made it differ from the usual.
    """
    if after.class_name != before.class_name:
        is_told = len({each.hit_die for each in _classes_of(after)}) == 1
        after = replace(after, asks_hit_die=bool(after.class_name) and not is_told)
    elif after.hit_die != before.hit_die:
        after = replace(after, asks_hit_die=False)
    if (was := _class_of(before)) != (now := _class_of(after)):
        if after.hit_die == was.hit_die:
            after = replace(after, hit_die=now.hit_die)
        if {name for name, proficient in after.saves.items() if proficient} == set(was.saves):
            after = replace(after, saves=dict.fromkeys(now.saves, True))
    moved = after.usual_hit_points - before.usual_hit_points
    if moved and after.most_hit_points == before.most_hit_points:
        maximum = min(max(after.most_hit_points + moved, 1), MAX_POINTS)
        after = replace(after, most_hit_points=maximum)
    return after
