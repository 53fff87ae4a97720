"""Keeping a sheet's pools, and spending from them."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action, Table
from sanity_rules.bounds import Between, Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller import refusals
from sanity_rules.storyteller.keys import next_key
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.point_pool import (
    MAX_POINTS,
    MAX_POOLS,
    Maximum,
    Permanent,
    PointPool,
    Points,
)
from sanity_rules.storyteller.rated_item import WILLPOWER, RatedItem
from sanity_rules.storyteller.sheet import O, S


@dataclass(frozen=True, slots=True)
class PointsChanged(Fact):
    id = "storyteller.points_changed"
    secret = Secret.SHEET  # Blood would tell the table what the character is.

    pool: str
    points: int  # negative when spent
    left: int


def change_points(person: Person, key: str, points: int) -> tuple[Person, list[PointsChanged]]:
    pool = person.pool(key)
    if (left := pool.current + points) < 0:
        raise refusals.TooFewPoints(pool.name, -points, pool.current)
    changed = replace(person, pools={**person.pools, key: replace(pool, current=left)})
    return changed, [PointsChanged(pool.name, points, left)] if points else []


def pay_for(person: Person, item: RatedItem) -> tuple[Person, list[PointsChanged]]:
    """The facts are returned, so that a roll can be refused at once and tell its result first."""
    if not person.has_cost(item):
        return person, []
    if item.paid_from != WILLPOWER:
        return change_points(person, item.paid_from, -item.cost)
    if (left := person.temporary_willpower - item.cost) < 0:
        raise refusals.TooFewPoints("Willpower", item.cost, person.temporary_willpower)
    paid = replace(person, willpower_spent=person.willpower_spent + item.cost)
    return paid, [PointsChanged("Willpower", -item.cost, left)]


@dataclass(frozen=True, slots=True)
class ChangePoints(Action[S, O]):
    """Regain points, or spend them if `points` is negative."""

    pool_id: Name
    points: Annotated[int, Between(-MAX_POINTS, MAX_POINTS)]

    id = "storyteller.change_points"
    by_player = True
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person, facts = change_points(sheet.person, self.pool_id, self.points)
        yield from facts
        return sheet.with_person(person)


@dataclass(frozen=True, slots=True)
class PoolSaved(Fact):
    id = "storyteller.pool_saved"

    name: str
    current: int
    maximum: int


@dataclass(frozen=True, slots=True)
class SavePool(Action[S, O]):
    """Change the pool that has this id, or with no id add one."""

    name: Name
    maximum: Maximum = 10
    rating: Permanent = 0
    current: Points | None = None  # left out, a new pool is full and an old one keeps its points
    pool_id: Line = ""

    id = "storyteller.save_pool"
    by_player = True
    sets = "person.pools"
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person
        old = person.pool(self.pool_id) if self.pool_id else None
        others = {each.name.casefold() for each in person.pools.values() if each is not old}
        if self.name.casefold() in others or person.has_trait(self.name):
            raise refusals.TraitExists(self.name)
        if not old and len(person.pools) >= MAX_POOLS:
            raise refusals.TooManyPools(MAX_POOLS)
        kept = min(old.current, self.maximum) if old else self.maximum
        current = kept if self.current is None else self.current
        pool = PointPool(self.name, current, self.maximum, self.rating)
        if pool == old:
            return sheet
        yield PoolSaved(pool.name, pool.current, pool.maximum)
        # An undo can take a pool from under a cost, which a new pool must not inherit.
        key = self.pool_id or next_key(
            [*person.pools, *(i.paid_from for i in person.rated.values())]
        )
        person = replace(person, pools={**person.pools, key: pool})
        return sheet.with_person(person.after_rename(old.name, pool.name) if old else person)


@dataclass(frozen=True, slots=True)
class PoolRemoved(Fact):
    id = "storyteller.pool_removed"

    name: str


@dataclass(frozen=True, slots=True)
class RemovePool(Action[S, O]):
    """What was paid from it then costs nothing."""

    pool_id: Name

    id = "storyteller.remove_pool"
    by_player = True
    sets = "person.pools"
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person
        yield PoolRemoved(person.pool(self.pool_id).name)
        pools = {key: pool for key, pool in person.pools.items() if key != self.pool_id}
        return sheet.with_person(replace(person, pools=pools))
