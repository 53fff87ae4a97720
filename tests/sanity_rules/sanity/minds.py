"""Sheets, horrors and a table for testing the rules of Sanity."""

from datetime import date

from sanity_rules.action import Horror, Kind, Table
from sanity_rules.procedure import replay
from sanity_rules.sanity.mind import Derangement, Episode, Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.sheet import LORE, Sheet
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller.person import Person

TODAY = date(1926, 3, 17)


def table(today=TODAY, **options):
    return Table(Options(**options), today)


def sheet(base=5, current=None, *, willpower=None, lore=0, person=None, **mind):
    """A mortal with Wits 2."""
    attributes = {**Person().attributes, "Wits": 2}
    details = {"humanity": 7, "abilities": {LORE: lore}, **(person or {})}
    return Sheet(
        Person(attributes=attributes, willpower=willpower or base, **details),
        Mind(base, base if current is None else current, crossed=lore, **mind),
    )


def insane(*months, penalty=2, start=TODAY):
    episodes = (Episode(start, length, penalty) for length in months)
    return {str(n): Derangement(start, episode=each) for n, each in enumerate(episodes, 1)}


def horror(factor="1/6", key="it", kind=Kind.BEING, **rating):
    return Horror(key, Rating(factor and Factor.parse(factor), **rating), kind)


def resolve(action, before, *throws, **options):
    """Run an action to its end with exactly these dice."""
    resolution = replay(SYSTEM.resolve(action, before, table(**options)), *throws)
    assert resolution.awaiting is None
    return resolution
