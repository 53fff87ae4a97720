"""Hit points. The table works out the damage of a blow; the sheet keeps the count."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import MAX_DAMAGE, Sheet, WarpTable


@dataclass(frozen=True, slots=True)
class HitPointsChanged(Fact):
    id = "warp.hit_points_changed"

    points: int
    regained: bool
    left: int


def change_hit_points(sheet: Sheet, by: int) -> Procedure[Sheet]:
    """They may fall below 0, but never rise past full."""
    person = sheet.person
    damage = min(max(person.damage - by, 0), MAX_DAMAGE)
    yield HitPointsChanged(abs(damage - person.damage), by > 0, person.hit_points - damage)
    return replace(sheet, person=replace(person, damage=damage))


@dataclass(frozen=True, slots=True)
class ChangeHitPoints(Action[Sheet, Options]):
    points: Annotated[int, Between(1, 99)] = 1
    regained: bool = False

    id = "warp.change_hit_points"
    topic = "damage"
    by_player = True

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        return change_hit_points(sheet, self.points if self.regained else -self.points)
