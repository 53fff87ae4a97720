from dataclasses import replace
from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.procedure import replay
from sanity_rules.storyteller.person import Person
from sanity_rules.virtue.check import SanityCheck
from sanity_rules.virtue.mind import Mind
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.rating import Rating
from sanity_rules.virtue.sheet import LORE, Sheet
from sanity_rules.virtue.system import SYSTEM

TODAY = date(1926, 3, 3)
TABLE = Table(Options(), TODAY)


def person(wits=3, charisma=3, lore=0, enigmas=0, willpower=5, **others):
    attributes = {**Person().attributes, "Wits": wits, "Charisma": charisma}
    abilities = {LORE: lore, "Enigmas": enigmas}
    return Person(attributes=attributes, abilities=abilities, willpower=willpower, **others)


def sheet(permanent, temporary=None, derangements=None, **traits):
    temporary = permanent if temporary is None else temporary
    mind = Mind(True, permanent, temporary, traits.get("lore", 0), derangements=derangements or {})
    return Sheet(person(**traits), mind)


def check(difficulty=6, loss=1, **choices):
    return SanityCheck(Horror("horror", Rating(difficulty, loss)), **choices)


def do(action, before, *throws, today=TODAY, **options):
    return replay(SYSTEM.resolve(action, before, Table(Options(**options), today)), *throws)


def by_hand(before, person=None, **mind):
    after = Sheet(person or before.person, replace(before.mind, **mind))
    return replay(SYSTEM.settle(before, after, TABLE))


def points(sheet):
    return sheet.mind.permanent, sheet.mind.temporary
