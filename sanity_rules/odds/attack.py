"""The odds of an attack, from the stages that play it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from sanity_rules.attacks import AttackRules, BaseStrike, Role, Stage
from sanity_rules.bases import BaseOptions
from sanity_rules.chance import chance_that
from sanity_rules.dice import merged
from sanity_rules.odds.walk import branches


@dataclass(frozen=True, slots=True)
class AttackOdds:
    hit: float
    # Where damage is one number: the chance of any, and its average over hits and misses.
    wound: float | None = None
    mean: float | None = None


def attack_odds(
    rules: AttackRules[Any, Any, Any, Any, Any, Any],
    strike: BaseStrike,
    guard: object,
    options: BaseOptions,
) -> AttackOdds:
    hits = _through(rules.hitting(strike, Role.OWN, guard, options), {1: 1.0})
    if not (wounding := rules.wounding(strike, Role.OWN, guard, options)):
        return AttackOdds(chance_that(bool, hits))
    damage = _through(wounding, hits)
    mean = sum(amount * chance for amount, chance in damage.items())
    return AttackOdds(chance_that(bool, hits), chance_that(bool, damage), mean)


def _through(stages: Iterable[Stage], chances: dict[int, float]) -> dict[int, float]:
    """Equal numbers merge after each stage, so the work of the stages never multiplies."""
    for stage in stages:
        chances = merged(
            (after, chance * share)
            for number, chance in chances.items()
            for after, share in (branches(partial(stage, number)) if number else [(0, 1.0)])
        )
    return chances
