"""Words for an attack on a target."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.attacks import NO_DEFENCE, WeaponLine
from campaign.presenters.results import captions
from campaign.presenters.stress.captions import d20, summed
from campaign.presenters.stress.traits import stored_damage_words
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, say
from sanity_rules.dice import RollRecord
from sanity_rules.stress import combat
from sanity_rules.stress.d20 import D20Working
from sanity_rules.stress.view import State, View
from sanity_rules.totals import SumWorking

TITLES |= {combat.OnFoe.id: label("Attack"), combat.OnCharacter.id: label("Defence")}


class Attacks:
    template = "stress/attack.html"
    weapon_field = "weapon_id"
    defences: ClassVar[Mapping[str, Text]] = {}

    def can_attack(self, view: View) -> bool:
        return view.state not in (State.FUGUE, State.UNCONSCIOUS)

    def weapons(self, view: View) -> list[WeaponLine]:
        return [
            WeaponLine(
                each.id,
                each.name or label("Unarmed strike"),
                _figures(view.hero.to_hit(each), each.damage),
            )
            for each in (*view.hero.weapons, view.hero.unarmed)
        ]

    def figures(self, strike: combat.Strike) -> Markup:
        return _figures(strike.modifier, str(strike.damage or ""))

    def defence(self, key: str, view: View) -> Text:
        return NO_DEFENCE


def _figures(modifier: int, damage: str) -> Markup:
    to_hit = say("%(modifier)s to hit", modifier=signed(modifier))
    return listed([to_hit, damage and stored_damage_words(damage)], " · ")


@captions(*combat.ATTACK.values())
def attack(roll: RollRecord[D20Working]) -> Markup:
    return say("Attack: %(dice)s", dice=d20(roll))


@captions(*combat.DAMAGE.values())
def damage(roll: RollRecord[SumWorking]) -> Markup:
    return say("Damage: %(dice)s", dice=summed(roll))
