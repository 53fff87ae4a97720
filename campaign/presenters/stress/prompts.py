"""The title and the buttons of a roll that waits."""

from markupsafe import Markup

from campaign.presenters.actions import TITLES, request_for, title_of
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.presenters.stress import counts
from campaign.presenters.stress.labels import EDGES
from campaign.presenters.stress.traits import roll_label
from campaign.words.joining import listed_with_and
from campaign.words.translation import Text, label, say
from sanity_rules.action import Terms
from sanity_rules.stress.attack import Attack, TakeDamage
from sanity_rules.stress.brink import BreakdownSave, DeathSave, Restore, Stabilise, Wait
from sanity_rules.stress.checks import Check, DealDamage
from sanity_rules.stress.combat import WeaponAttack
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.levels import ChooseHitDie, LevelUp
from sanity_rules.stress.options import Options
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import View
from sanity_rules.stress.weapons import RemoveWeapon, SaveWeapon

TITLES |= {
    Attack.id: label("Damage"),
    TakeDamage.id: label("Damage"),
    DealDamage.id: label("Damage"),
    BreakdownSave.id: label("Breakdown save"),
    DeathSave.id: label("Death save"),
    Stabilise.id: label("Stabilising"),
    Heal.id: label("Healing"),
    ShortRest.id: label("Short rest"),
    LongRest.id: label("Long rest"),
    ChooseHitDie.id: label("Hit die"),
    LevelUp.id: label("A new level"),
    Check.id: label("A check or a save"),
    SaveWeapon.id: label("Weapon"),
    RemoveWeapon.id: label("Weapon"),
    WeaponAttack.id: label("Attack"),
    Wait.id: label("Waiting"),
    Restore.id: label("Restoration"),
}

# By whether the hit die is rolled, and whether the stress die is.
LEVEL_OFFERS = {
    (False, False): label("Take the fixed numbers"),
    (False, True): label("Roll for Stress Points"),
    (True, False): label("Roll for hit points"),
    (True, True): label("Roll for both"),
}


def prompt(asked: Asked[Sheet, Options, View]) -> PromptWords:
    title = roll_label(asked.heading) or title_of(asked.action.id)
    return PromptWords(title, [_button(asked, offer) for offer in asked.offers])


def _button(asked: Asked[Sheet, Options, View], offer: Offer) -> Text:
    if asked.action is ShortRest:
        return _spend(offer)
    if asked.action is LevelUp:
        return LEVEL_OFFERS[bool(offer.get("roll_hit_die")), bool(offer.get("roll_stress_die"))]
    if (edge := str(offer.get("edge", Edge.NONE))) != Edge.NONE:
        return EDGES[edge]
    if asked.action is Attack and not (asked.heading or asked.sheet.for_storyteller):
        return say("Take the hit")
    return say("Roll")


def _spend(offer: Offer) -> Markup:
    wanted = {Side.BODY: offer.get("hit_dice"), Side.MIND: offer.get("stress_dice")}
    dice = [counts.rest_dice(side, n) for side, n in wanted.items() if isinstance(n, int) and n]
    return say("Spend %(dice)s", dice=listed_with_and(dice)) if dice else say("Spend no dice")


@request_for(LevelUp.id)
def _asks_for_level(terms: Terms, name: str) -> Markup:
    return say("%(name)s asks to reach level %(level)s.", name=name, level=terms.amount)


@request_for(LongRest.id)
def _asks_for_rest(terms: Terms, name: str) -> Markup:
    return say("%(name)s asks for a long rest.", name=name)
