"""Marking and clearing health levels."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.action import Action, Table
from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.healing import Healed
from sanity_rules.storyteller.health import MAX_LEVELS, DamageKind, Wounds
from sanity_rules.storyteller.refusals import NothingToHeal
from sanity_rules.storyteller.sheet import O, S

Levels = Annotated[int, Between(1, MAX_LEVELS)]


@dataclass(frozen=True, slots=True)
class Hurt(Fact):
    id = "storyteller.hurt"

    kind: DamageKind
    levels: int
    health: Annotated[str | None, Secret.SHEET]  # the lowest level that is now filled


@dataclass(frozen=True, slots=True)
class TakeWounds(Action[S, O]):
    """Damage that is past any soak."""

    kind: DamageKind = DamageKind.BASHING
    levels: Levels = 1

    id = "storyteller.take_wounds"
    topic = "damage"
    by_player = True
    public = True
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person.wounded(self.kind, self.levels)
        yield Hurt(self.kind, self.levels, person.track[person.wounds.total - 1][0])
        return sheet.with_person(person)


@dataclass(frozen=True, slots=True)
class HealWounds(Action[S, O]):
    kind: DamageKind | None = None  # or any, the lightest first
    levels: Levels = 1

    id = "storyteller.heal_wounds"
    topic = "damage"
    by_player = True
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person, healed = sheet.person, dict[str, int]()
        for kind in (self.kind,) if self.kind else DamageKind:
            healed[kind] = min(self.levels - sum(healed.values()), person.wounds.of(kind))
            person = person.wounded(kind, -healed[kind])
        if not any(healed.values()):
            raise NothingToHeal
        yield Healed(Wounds(**healed), person.wounds.total)
        return sheet.with_person(person)
