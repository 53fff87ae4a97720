"""Words for weapons and attacks."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.attacks import WeaponLine
from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, captions, sentence
from campaign.presenters.warp.captions import pool
from campaign.presenters.warp.sentences import unhinged
from campaign.words.translation import Text, label, say
from sanity_rules.dice import RollRecord
from sanity_rules.warp import combat, weapons
from sanity_rules.warp.ordinary import UNTRAINED
from sanity_rules.warp.pool import PoolWorking
from sanity_rules.warp.sheet import FIST, Weapon
from sanity_rules.warp.view import View

TITLES |= {
    weapons.SaveWeapon.id: label("Weapon"),
    weapons.RemoveWeapon.id: label("Weapon"),
    combat.WeaponAttack.id: label("Attack"),
    combat.OnFoe.id: label("Attack"),
    combat.OnCharacter.id: label("Defence"),
}
NO_TRAIT = label("No Trait")


class Attacks:
    template = "warp/attack.html"
    weapon_field = "weapon_id"
    defences: ClassVar[Mapping[str, Text]] = {"": label("Their fighting Trait")}
    blank = FIST

    def can_attack(self, view: View) -> bool:
        return True

    def weapons(self, view: View) -> list[WeaponLine]:
        return [_line(view, each) for each in (*view.person.weapons, FIST)]

    def figures(self, strike: combat.Strike) -> Markup:
        return _figures(dice(strike.hand.dice), strike.factor)

    def defence(self, key: str, view: View) -> Text:
        return _trait(view, key)

    def fighting_trait(self, view: View) -> Markup:
        return say("Fights and defends with: %(trait)s", trait=_trait(view, ""))

    def traits(self, view: View, blank: Text = NO_TRAIT) -> dict[str, Text]:
        return {"": blank} | {key: each.name for key, each in view.traits.items() if each.name}


def _trait(view: View, key: str) -> Markup:
    """This one, or else the fighting Trait, with its dice."""
    trait = view.traits.get(key) or view.traits.get(view.person.fights_with)
    name, count = (trait.name, trait.dice) if trait else (NO_TRAIT, UNTRAINED)
    return say("%(trait)s, %(dice)s", trait=name, dice=dice(count))


def _line(view: View, weapon: Weapon) -> WeaponLine:
    figures = _figures(_trait(view, weapon.trait), weapon.damage_factor)
    return WeaponLine(weapon.id, weapon.name or label("Fist"), figures, weapon.notes)


def _figures(hand: Markup, factor: int) -> Markup:
    return say("%(dice)s · damage factor %(factor)s", dice=hand, factor=factor)


@sentence.register
def unhinged_in_fight(fact: combat.Unhinged, who: Subject) -> Markup:
    if fact.by_other:
        return say("The attacker has a cracked die on top, and <strong>acts unhinged</strong>.")
    return unhinged()


@captions(*combat.ATTACK.values())
def attack(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Attack, %(pool)s", pool=pool(roll))


@captions(*combat.DEFENCE.values())
def defence(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Defence, %(pool)s", pool=pool(roll))
