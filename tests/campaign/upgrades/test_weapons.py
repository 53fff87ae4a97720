from random import Random

import pytest

from campaign.campaigns import stored
from campaign.upgrades.upgrade import Context
from campaign.upgrades.weapons import Weapons
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.weapon import Weapon


def upgraded(attacks):
    hero = {"attacks": attacks}
    Weapons().sheet({"hero": hero}, Context("stress", {}, {}))
    return stored.load(Hero, hero)


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Longbow: +5, 1d8+2 piercing", ("Longbow", 5, "1d8+2 piercing", "")),
        ("Dagger: 1d4+4 piercing (thrown)", ("Dagger", None, "1d4+4 piercing", "thrown")),
        ("Axe, +7 to hit: 1d12 + 4 Slashing", ("Axe", 7, "1d12 + 4 Slashing", "")),
        ("Sword +1: 1d8 plus 2d6 fire, lit", ("Sword +1", None, "1d8 plus 2d6 fire", "lit")),
        ("Bite: 10 (2d6 + 3) cold damage.", ("Bite", None, "10 (2d6 + 3) cold damage", "")),
        ("Fist: -1 to hit, 3 bludgeoning", ("Fist", -1, "3 bludgeoning", "")),
    ],
)
def test_a_line_becomes_a_weapon(line, fields):
    name, bonus, damage, notes = fields
    hero = upgraded(line)
    assert (hero.weapons, hero.attacks) == ((Weapon(name, 1, "", bonus, damage, notes),), "")


def test_other_lines_stay_as_text():
    others = "Arrows: 20\nNet: restrains\nMeteor: 99d6 fire\nBolts: 20 silvered"
    hero = upgraded("Club: 1d4\n" * 31 + others)
    assert (len(hero.weapons), hero.attacks) == (30, f"Club: 1d4\n{others}")


def test_whatever_was_typed_still_opens():
    pieces = ["1d8", "d6", "50d20", "+", "-", " ", " ", "3", "999", " fire", " stress", " plus "]
    pieces += [", ", "(", ")", "7 (2d6)", " damage", "+5", " and ", "d", "0"]
    dice = Random(1)
    lines = ("It: " + "".join(dice.choices(pieces, k=dice.randint(1, 6))) for _ in range(5000))
    assert sum(len(upgraded(line).weapons) for line in lines) > 100
