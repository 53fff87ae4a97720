"""Counted nouns, for the placeholders of sentences."""

from markupsafe import Markup

from campaign.words.translation import say_plural
from sanity_rules.stress.side import Side


def points(side: Side, count: int) -> Markup:
    if side is Side.BODY:
        return say_plural("%(num)s hit point", "%(num)s hit points", count)
    return say_plural("%(num)s Stress Point", "%(num)s Stress Points", count)


def rest_dice(side: Side, count: int) -> Markup:
    if side is Side.BODY:
        return say_plural("%(num)s hit die", "%(num)s hit dice", count)
    return say_plural("%(num)s stress die", "%(num)s stress dice", count)


def failed_saves(side: Side, count: int) -> Markup:
    if side is Side.BODY:
        return say_plural("%(num)s failed death save", "%(num)s failed death saves", count)
    return say_plural("%(num)s failed Breakdown save", "%(num)s failed Breakdown saves", count)


def hours(count: int) -> Markup:
    return say_plural("%(num)s hour", "%(num)s hours", count)
