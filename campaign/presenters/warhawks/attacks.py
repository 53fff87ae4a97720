"""Words for shooting at a target."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.attacks import NO_DEFENCE, WeaponLine
from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, captions, sentence
from campaign.presenters.shipped import shown_gun
from campaign.presenters.warhawks.amounts import notation
from campaign.presenters.warhawks.captions import body_test, damage, summed
from campaign.presenters.warhawks.guns import CarriedDisplay, specials
from campaign.presenters.warhawks.sentences import small
from campaign.words.joining import listed
from campaign.words.translation import Text, label, label_in, say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.totals import SumWorking
from sanity_rules.warhawks import combat
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import DAMAGE_DIE
from sanity_rules.warhawks.ordinary import StatWorking
from sanity_rules.warhawks.shooting import Spent, Strike
from sanity_rules.warhawks.view import View

TITLES |= {combat.OnFoe.id: label("Attack"), combat.OnCharacter.id: label("Defence")}


class Attacks:
    template = "warhawks/attack.html"
    weapon_field = "gun"
    defences: ClassVar[Mapping[str, Text]] = {
        "": NO_DEFENCE,
        "dodge": label_in("defence", "Dodge"),
    }

    def can_attack(self, view: View) -> bool:
        return True

    def weapons(self, view: View) -> list[WeaponLine]:
        """The guns that can fire come first."""
        guns = view.sheet.guns
        carried = (CarriedDisplay(key, guns[key], guns) for key in sorted(guns))
        return [
            WeaponLine(each.key, each.shown.name, listed([each.shown.damage, each.state], " · "))
            for each in sorted(carried, key=lambda each: not each.volleys)
        ]

    def figures(self, strike: Strike) -> Markup:
        volleys = (notation(each.damage_dice, DAMAGE_DIE, each.bonus) for each in strike.volleys)
        return say("%(dice)s · damage %(damage)s", dice=dice(strike.dice), damage=listed(volleys))

    def defence(self, key: str, view: View) -> Text:
        return self.defences[key]

    def rate_of_fire(self, view: View) -> int:
        """That of the fastest gun."""
        return max((each.gun.rate_of_fire for each in view.sheet.guns.values()), default=1)

    def off_hand(self, view: View) -> dict[str, Text]:
        """What the other hand can hold. Empty unless there are several pistols."""
        guns = ((key, each.gun) for key, each in sorted(view.sheet.guns.items()))
        pistols = {
            key: shown_gun(gun.name) for key, gun in guns if gun.design.gun_class is GunClass.PISTOL
        }
        return {"": label("Nothing"), **pistols} if len(pistols) > 1 else {}


@sentence.register
def spent(fact: Spent, who: Subject) -> Markup:
    fired = say_plural(
        "%(gun)s: %(num)s shot, leaving %(left)s",
        "%(gun)s: %(num)s shots, leaving %(left)s",
        fact.shots,
        gun=shown_gun(fact.name),
        left=fact.left,
    )
    return small(listed([fired, specials(fact.specials)], " · "))


@captions(*combat.ATTACK.values())
def attack(roll: RollRecord[StatWorking]) -> Markup:
    return say("Attack, %(dice)s", dice=summed(roll))


@captions(*combat.DODGE.values())
def dodge(roll: RollRecord[SumWorking]) -> Markup:
    return say("Dodge, %(dice)s", dice=summed(roll))


captions(*combat.DAMAGE.values())(damage)
captions(combat.FOES_BODY_TEST)(body_test)
