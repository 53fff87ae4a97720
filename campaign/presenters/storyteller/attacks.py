"""Words for the base game's weapons and attacks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.attacks import NO_DEFENCE, WeaponLine
from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, captions, sentence
from campaign.presenters.storyteller.health import KINDS
from campaign.presenters.storyteller.labels import WOUNDS, trait_label
from campaign.presenters.storyteller.pool import pool
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, label_in, say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.storyteller import attacks, combat, weapons
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import PoolWorking
from sanity_rules.storyteller.weapon import FIST, AttackAbility, Weapon

TITLES |= {
    weapons.SaveWeapon.id: label("Weapon"),
    weapons.RemoveWeapon.id: label("Weapon"),
    attacks.WeaponAttack.id: label("Attack"),
    attacks.OnFoe.id: label("Attack"),
    attacks.OnCharacter.id: label("Defence"),
}
DEFENCES = {
    "": NO_DEFENCE,
    "dodge": label_in("defence", "Dodge"),
    "block": label_in("defence", "Block"),
    "parry": label_in("defence", "Parry"),
}
SOAKS = {
    DamageKind.BASHING: label("Bashing only"),
    DamageKind.LETHAL: label("Bashing and lethal"),
    DamageKind.AGGRAVATED: label("All damage"),
}
# Each is one tap to add: its Ability, its dice, whether they add to Strength, and its kind.
COMMON_WEAPONS = (
    (label("Club"), AttackAbility.MELEE, 2, True, DamageKind.BASHING),
    (label("Knife"), AttackAbility.MELEE, 1, True, DamageKind.LETHAL),
    (label("Sword"), AttackAbility.MELEE, 2, True, DamageKind.LETHAL),
    (label("Axe"), AttackAbility.MELEE, 3, True, DamageKind.LETHAL),
    (label("Light pistol"), AttackAbility.FIREARMS, 4, False, DamageKind.LETHAL),
    (label("Heavy revolver"), AttackAbility.FIREARMS, 6, False, DamageKind.LETHAL),
    (label("Rifle"), AttackAbility.FIREARMS, 8, False, DamageKind.LETHAL),
    (label("Shotgun"), AttackAbility.FIREARMS, 8, False, DamageKind.LETHAL),
)


class HasPerson(Protocol):
    @property
    def person(self) -> Person: ...


@dataclass(frozen=True)
class Attacks:
    template: str = "storyteller/attack.html"

    weapon_field: ClassVar = "weapon_id"
    defences: ClassVar[Mapping[str, Text]] = DEFENCES
    # For the sheet's forms.
    kinds: ClassVar = KINDS
    soaks: ClassVar = SOAKS
    abilities: ClassVar = {each: trait_label(each) for each in AttackAbility}
    blank: ClassVar = Weapon("")

    def can_attack(self, view: HasPerson) -> bool:
        return view.person.wound_penalty is not None

    def weapons(self, view: HasPerson) -> list[WeaponLine]:
        return [_line(view.person, each) for each in (*view.person.weapons, FIST)]

    def figures(self, strike: combat.Strike) -> Markup:
        return say(
            "%(dice)s at difficulty %(difficulty)s · damage %(damage)s %(kind)s",
            dice=dice(strike.dice),
            difficulty=strike.difficulty,
            damage=strike.damage,
            kind=WOUNDS[strike.kind],
        )

    def defence(self, key: str, view: HasPerson) -> Text:
        return DEFENCES[key]

    def protection(self, person: Person) -> Markup:
        return say(
            "Armour %(armour)s · Stamina soaks: %(kinds)s",
            armour=person.armour,
            kinds=SOAKS[person.soaks],
        )

    @property
    def common_weapons(self) -> list[tuple[Text, dict[str, object]]]:
        """Each with the fields that add it."""
        names = ("name", "ability", "damage", "adds_strength", "kind")
        return [
            (row[0], {f"weapon.{name}": str(value) for name, value in zip(names, row, strict=True)})
            for row in COMMON_WEAPONS
        ]


def _line(person: Person, weapon: Weapon) -> WeaponLine:
    rating = person.rating("Dexterity") + person.rating(weapon.ability)
    amount: object = weapon.damage
    if weapon.adds_strength:
        amount = listed([trait_label("Strength"), weapon.damage and signed(weapon.damage)], " ")
    figures = [
        say("%(ability)s, %(dice)s", ability=trait_label(weapon.ability), dice=dice(rating)),
        weapon.difficulty != FIST.difficulty
        and say("difficulty %(difficulty)s", difficulty=weapon.difficulty),
        say("%(damage)s %(kind)s", damage=amount, kind=WOUNDS[weapon.kind]),
    ]
    return WeaponLine(weapon.id, weapon.name or label("Fist"), listed(figures, " · "), weapon.notes)


@sentence.register
def swung(fact: attacks.Swung, who: Subject) -> Markup:
    return say_plural(
        "%(name)s hits for <strong>%(num)s level</strong> before soak: %(weapon)s, %(kind)s.",
        "%(name)s hits for <strong>%(num)s levels</strong> before soak: %(weapon)s, %(kind)s.",
        fact.levels,
        name=who.name,
        weapon=fact.weapon or label("Fist"),
        kind=WOUNDS[fact.kind],
    )


@captions(*combat.ATTACK.values())
def attack(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Attack, %(pool)s", pool=pool(roll))


@captions(*combat.DEFENCE.values())
def defence(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Defence, %(pool)s", pool=pool(roll))


@captions(*combat.DAMAGE.values())
def damage(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Damage, %(pool)s", pool=pool(roll))


@captions(*combat.SOAK.values())
def soak(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Soak, %(pool)s", pool=pool(roll))
