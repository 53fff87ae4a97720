"""World of Darkness Sanity once more, in icepool and sharing no code with the rules.

The tests check the odds against it, and the benchmark times it on the same problems.
"""

from functools import cache
from typing import NamedTuple

from icepool import Die, d10

STATES = ("sane", "shaken", "insane", "permanently_insane")
SANE, SHAKEN, INSANE, LOST = range(4)


class Mortal(NamedTuple):
    current: int
    base: int
    wits: int = 2
    lore: int = 0
    willpower: int = 10


class Meet(NamedTuple):
    name: str
    x: int
    y: int
    automatic: int = 0
    mythos: bool = False


class Gain(NamedTuple):
    dice: int


@cache
def successes(dice, difficulty):
    target = min(max(difficulty, 2), 10)
    die = d10.map(lambda face: -1 if face == 1 else int(face >= target))
    return (dice @ die).clip(0)


@cache
def sanity_roll(current, base, wits, x, y, automatic=0, allowance=10, spends=False):
    """A die of the dots lost and the state that follows."""
    after_pass = Die([automatic]) if automatic else successes(x, current)
    after_failure = successes(y, current).clip(automatic)
    passes = Die([True]) if spends else successes(current, y) > 0
    loss = passes.if_else(after_pass, after_failure).clip(None, min(allowance, current))
    column = (SANE, SHAKEN, INSANE, INSANE) if base <= 5 else (SANE, SANE, SHAKEN, INSANE)

    def state(dots):
        if dots == current:
            return dots, LOST
        return (successes(wits, 6) > 0).if_else((dots, column[min(dots, 3)]), (dots, SANE))

    return loss.map(state)


@cache
def gain_roll(current, dice, ceiling):
    def one_die(now):
        return (d10 <= now).if_else(now + 1, now) if 0 < now < ceiling else now

    return Die([current]).map(one_die, repeat=dice)


def spell(mortal, x, y, spends=False):
    """It is of the Mythos, has no cap, and rolls at least one die after a pass."""
    wits = mortal.wits + mortal.lore
    return sanity_roll(mortal.current, mortal.base, wits, max(x, 1), y, spends=spends)


def tome(mortal, lore, x, y):
    """A die of the Sanity left and the state, after a Mythos tome that has no flat loss."""
    known = min(mortal.lore + lore, 5)
    learnt = known - mortal.lore
    current = min(mortal.current, 10 - known) - learnt
    if current <= 0:
        return Die([(0, LOST)])
    roll = sanity_roll(current, mortal.base, mortal.wits + known, x, y, 0, max(y - learnt, 0))
    return roll.map(lambda dots, state: (current - dots, state), star=True)


def story(mortal, steps, cap=True):
    """The chance of each pair of worst state and final Sanity."""
    names = [step.name for step in steps if isinstance(step, Meet)]
    recurring = sorted({name for name in names if names.count(name) > 1 and cap})

    def take(step):
        def after(current, worst, tallies):
            if not current:
                return current, worst, tallies
            if isinstance(step, Gain):
                ceiling = min(mortal.willpower, 10 - mortal.lore)
                return gain_roll(current, step.dice, ceiling).map(lambda c: (c, worst, tallies))
            taken = dict(zip(recurring, tallies, strict=True)).get(step.name, 0)
            wits = mortal.wits + mortal.lore * step.mythos
            allowance = step.y - taken if cap else 10
            roll = sanity_roll(current, mortal.base, wits, *step[1:4], allowance)

            def outcome(dots, state):
                pairs = zip(recurring, tallies, strict=True)
                counted = tuple(tally + dots * (name == step.name) for name, tally in pairs)
                return current - dots, max(worst, state), counted

            return roll.map(outcome, star=True)

        return after

    die = Die([(mortal.current, SANE, (0,) * len(recurring))])
    for step in steps:
        die = die.map(take(step), star=True)
    return chances(die.map(lambda current, worst, _: (worst, current), star=True))


def chances(die):
    return {outcome: float(die.probability(outcome)) for outcome in die if die.quantity(outcome)}


def forget():
    """Empty the caches, for a cold timing."""
    for function in (successes, sanity_roll, gain_roll):
        function.cache_clear()
