"""Amounts that several sentences share."""

from markupsafe import Markup

from campaign.words.numbers import signed
from campaign.words.translation import say, say_plural
from sanity_rules.warhawks.options import Power


def stress(amount: int) -> Markup:
    return say_plural("%(num)s stress", "%(num)s stress", amount)


def damage(amount: int) -> Markup:
    return say_plural("%(num)s damage", "%(num)s damage", amount)


def notation(count: int, sides: int, modifier: int = 0) -> Markup:
    """`3d6`, or `3d6+1`."""
    dice = say("%(count)sd%(sides)s", count=count, sides=sides)
    return dice + signed(modifier) if modifier else dice


def power_cost(power: Power) -> Markup:
    if not power.target_stress:
        return stress(power.stress)
    return say(
        "%(stress)s, and %(target_stress)s to its target",
        stress=stress(power.stress),
        target_stress=power.target_stress,
    )
