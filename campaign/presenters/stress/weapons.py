"""A weapon's figures."""

from typing import NamedTuple

from campaign.presenters.stress.traits import stored_damage_words
from campaign.words.numbers import signed
from campaign.words.translation import Text
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.weapon import Weapon


class WeaponRow(NamedTuple):
    weapon: Weapon
    attack: str
    damage: Text


def weapon_rows(hero: Hero) -> list[WeaponRow]:
    return [
        WeaponRow(each, signed(hero.to_hit(each)), each.damage and stored_damage_words(each.damage))
        for each in hero.weapons
    ]
