"""What follows an attack's name and dice in each system, as in `Claws 7, damage 6 lethal`.

A reader gives the attack's other fields, or None if the text is not of its form.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaign.campaigns.stored import Document
from campaign.presenters.typed import in_english, levels_in_english, without_word_for_damage
from campaign.words.translation import Text, label_in
from sanity_rules.storyteller import foe as storyteller
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.stress import foe as stress
from sanity_rules.warhawks import foe as warhawks
from sanity_rules.warp import foe as warp

_DAMAGE = r"(?:(?:damage|dmg):? ?)?"
_LEVELS = re.compile(_DAMAGE + r"([0-9]{1,4}) ?(?:dice ?)?([a-z]*)(?: damage)?")
_DIFFICULTY = re.compile(r"diff(?:iculty|\.)?:? ?([0-9]{1,4})")
_D6 = re.compile(_DAMAGE + r"([0-9]{0,4}) ?[dw] ?6(?: ?\+ ?([0-9]{1,4}))?(?: damage)?")
_FACTOR = re.compile(_DAMAGE + r"(?:factor:? ?)?[x*\N{MULTIPLICATION SIGN}]? ?([0-9]{1,4})x?")


@dataclass(frozen=True)
class AttackNotation:
    example: Text
    plain: Text  # an ordinary person's
    read: Callable[[str], Document | None]
    write: Callable[[Any], str]


def kind_of_damage(word: str) -> DamageKind | None:
    """From its name or the start of it: `lethal`, `agg`, `B`."""
    return next((kind for kind in DamageKind if word and kind.startswith(word)), None)


def _read_levels(text: str) -> Document | None:
    fields: Document = {}
    for part in filter(None, map(str.strip, levels_in_english(text).split(","))):
        if part in ("gun", "firearm"):
            found: Document = {"gun": True}
        elif match := _DIFFICULTY.fullmatch(part):
            found = {"difficulty": match[1]}
        elif (match := _LEVELS.fullmatch(part)) and (not match[2] or kind_of_damage(match[2])):
            found = {"damage": match[1]} | ({"kind": kind_of_damage(match[2])} if match[2] else {})
        elif kind := kind_of_damage(part):
            found = {"kind": kind}
        else:
            return None
        if found.keys() & fields:
            return None
        fields |= found
    return fields if "damage" in fields else None


def _write_levels(attack: storyteller.FoeAttack) -> str:
    difficulty = f", difficulty {attack.difficulty}" * (attack.difficulty != 6)
    return f"damage {attack.damage} {attack.kind}{', gun' * attack.gun}{difficulty}"


def _read_d6(text: str) -> Document | None:
    match = _D6.fullmatch(without_word_for_damage(text))
    return match and {"damage_dice": match[1] or 1, "damage_bonus": match[2] or 0}


def _write_d6(attack: warhawks.FoeAttack) -> str:
    return f"damage {attack.damage_dice}d6" + f"+{attack.damage_bonus}" * bool(attack.damage_bonus)


def _read_factor(text: str) -> Document | None:
    match = _FACTOR.fullmatch(without_word_for_damage(text) if text else "x1")
    return match and {"factor": match[1]}


NOTATIONS: dict[type, AttackNotation] = {
    storyteller.FoeAttack: AttackNotation(
        label_in("attack to type", "Claws 7, damage 6 lethal"),
        label_in("attack to type", "Fist 4, damage 2 bashing"),
        _read_levels,
        _write_levels,
    ),
    stress.FoeAttack: AttackNotation(
        label_in("attack to type", "Claw +5, 2d6+3 slashing"),
        label_in("attack to type", "Club +2, 1d4 bludgeoning"),
        lambda text: {"damage": in_english("damage", text)} if text else None,
        lambda attack: str(attack.damage),
    ),
    warhawks.FoeAttack: AttackNotation(
        label_in("attack to type", "Rifle 3, damage 2d6+1"),
        label_in("attack to type", "Pistol 2, damage 1d6"),
        _read_d6,
        _write_d6,
    ),
    warp.FoeAttack: AttackNotation(
        label_in("attack to type", "Claws 4, x2"),
        label_in("attack to type", "Fist 2, x1"),
        _read_factor,
        lambda attack: f"x{attack.factor}",
    ),
}
