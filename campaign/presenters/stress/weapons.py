"""A weapon's figures, and the sentences about keeping it."""

from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.stress.traits import stored_damage_words
from campaign.words.numbers import signed
from campaign.words.translation import Text, say
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.weapon import Weapon
from sanity_rules.stress.weapons import WeaponRemoved, WeaponSaved


class WeaponRow(NamedTuple):
    weapon: Weapon
    attack: str
    damage: Text


def weapon_rows(hero: Hero) -> list[WeaponRow]:
    return [
        WeaponRow(each, signed(hero.to_hit(each)), each.damage and stored_damage_words(each.damage))
        for each in hero.weapons
    ]


@sentence.register
def weapon_saved(fact: WeaponSaved, who: Subject) -> Markup:
    if fact.is_new:
        return say("%(name)s has a new weapon: %(weapon)s.", name=who.name, weapon=fact.name)
    return say("%(name)s's weapon is changed: %(weapon)s.", name=who.name, weapon=fact.name)


@sentence.register
def weapon_removed(fact: WeaponRemoved, who: Subject) -> Markup:
    return say("%(name)s no longer has a weapon: %(weapon)s.", name=who.name, weapon=fact.name)
