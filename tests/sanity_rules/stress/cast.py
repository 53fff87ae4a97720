"""Characters to test with, and short ways to run a rule on them."""

from dataclasses import replace
from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.procedure import play, replay
from sanity_rules.stress.attack import Attack, TakeDamage
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.options import Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import Sheet, Track
from sanity_rules.stress.system import SYSTEM

TODAY = date(1491, 3, 3)


def table(**options):
    return Table(Options(**options), TODAY)


def hero(hp=None, sp=None, temporary=0, **fields):
    """Level 8 with every score at 10, unless told otherwise: 60 hit points and 25 Stress Points."""
    scores = {name: fields.pop(name) for name in list(fields) if name.istitle()}
    fields = {"level": 8, "most_hit_points": 60, **fields}
    made = Hero(abilities={**Hero().abilities, **scores}, **fields)
    body = Track(made.most_hit_points if hp is None else hp)
    mind = Track(made.max_stress_points if sp is None else sp)
    sheet = Sheet(made, body, mind, temporary)
    return play(SYSTEM.settle(sheet, sheet, table())).result


def counted(sheet, side="mind", **counts):
    return replace(sheet, **{side: replace(getattr(sheet, side), **counts)})


def run(action, sheet, *faces, **options):
    return replay(SYSTEM.resolve(action, sheet, table(**options)), *faces)


def after(action, sheet, *faces, **options):
    resolution = run(action, sheet, *faces, **options)
    assert resolution.awaiting is None
    return resolution.result


def edited(sheet, *faces, **fields):
    """As after a change by hand: to fields of the sheet, or else of the hero, or to scores."""
    scores = {name: fields.pop(name) for name in list(fields) if name.istitle()}
    own = {name: fields.pop(name) for name in ("body", "mind") if name in fields}
    changed = replace(sheet.hero, abilities={**sheet.hero.abilities, **scores}, **fields)
    return replay(SYSTEM.settle(sheet, replace(sheet, hero=changed, **own), table()), *faces).result


def take(text, **how):
    return TakeDamage(Damage.parse(text), **how)


def attack(text, ability="", dc=None, **how):
    return Attack(Horror("1", Rating(Damage.parse(text), ability, dc)), **how)


def points(sheet):
    return sheet.body.points, sheet.mind.points
