"""What the log says of foes and of the turn order.

An entry that names a hidden foe is for the Storytellers alone, or names it only in a secret field.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.fight import FoeName
from sanity_rules.fighters import FoeScore
from sanity_rules.foes import Condition
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import Secret

Names = tuple[FoeName, ...]


@dataclass(frozen=True)
class Appeared(Fact):
    id = "fights.appeared"

    foes: Names


@dataclass(frozen=True)
class Hidden(Fact):
    id = "fights.hidden"
    secret = Secret.STORYTELLER

    foes: Names


@dataclass(frozen=True)
class Left(Fact):
    id = "fights.left"

    foes: Names
    hidden: Annotated[Names | None, Secret.STORYTELLER] = ()


@dataclass(frozen=True)
class Revised(Fact):
    id = "fights.revised"
    secret = Secret.STORYTELLER

    foe: FoeName
    fields: tuple[str, ...]


@dataclass(frozen=True)
class HealthChanged(Fact):
    id = "fights.health_changed"

    foe: FoeName
    healed: bool
    condition: Condition
    amounts: Annotated[dict[str, int] | None, Secret.STORYTELLER]  # by kind of harm


@dataclass(frozen=True)
class FoeRolled(Fact):
    id = "fights.foe_rolled"
    secret = Secret.STORYTELLER

    foe: FoeName
    name: str
    score: FoeScore


@dataclass(frozen=True)
class Ranked:
    """One fighter's roll for turn order. A foe has no `name`."""

    name: str = ""
    foe: FoeName | None = None
    total: int | None = None
    faces: tuple[int, ...] = ()
    typed: bool = False


class Occasion(StrEnum):
    BEGUN = "begun"
    AGAIN = "again"
    PLACED = "placed"  # a latecomer, or one whose place is changed


@dataclass(frozen=True)
class OrderRolled(Fact):
    id = "fights.order_rolled"

    occasion: Occasion
    known: tuple[Ranked, ...]  # with no hidden foe, and no foe's numbers
    everyone: Annotated[tuple[Ranked, ...] | None, Secret.STORYTELLER]


@dataclass(frozen=True)
class TurnGiven(Fact):
    id = "fights.turn_given"
    secret = Secret.STORYTELLER

    to: Ranked


@dataclass(frozen=True)
class TakenOut(Fact):
    id = "fights.taken_out"
    secret = Secret.STORYTELLER

    who: Ranked


@dataclass(frozen=True)
class FightEnded(Fact):
    id = "fights.ended"
