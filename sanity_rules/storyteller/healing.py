"""Wounds heal in downtime, at house rates."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.recovery import MAX_BANKED_DAYS, Banked
from sanity_rules.storyteller.health import Wounds
from sanity_rules.storyteller.person import Person
from sanity_rules.system import Affliction

Days = Annotated[int, Between(0, MAX_BANKED_DAYS)]

KINDS = ("bashing", "lethal", "aggravated")


@dataclass(frozen=True, slots=True)
class HealingDays:
    """The days that one health level takes. At 0, that kind of wound never heals by itself."""

    bashing: Days = 1
    lethal: Days = 14
    aggravated: Days = 28


@dataclass(frozen=True, slots=True)
class Healed(Fact):
    id = "storyteller.healed"

    levels: Wounds
    left: int


def wounds_of(person: Person) -> tuple[Affliction, ...]:
    """Wounds have no dates: they heal only in downtime."""
    if person.wound_penalty is None:
        return (Affliction("incapacitated", disabling=True),)
    return (Affliction("wounds"),) if person.wounds.total else ()


def heal(
    person: Person, banked: Banked, days: int, rates: HealingDays
) -> Procedure[tuple[Person, Banked]]:
    """The three kinds heal side by side. Days short of a level count towards the next."""
    if not person.wounds.total and banked.keys().isdisjoint(KINDS):
        return person, banked
    kept = {name: spent for name, spent in banked.items() if name not in KINDS}
    healed, left = {}, {}
    for kind in KINDS:
        wounds, rate = getattr(person.wounds, kind), getattr(rates, kind)
        levels, over = divmod(banked.get(kind, 0) + days, rate) if rate else (0, 0)
        healed[kind] = min(levels, wounds)
        left[kind] = wounds - healed[kind]
        if left[kind] and over:
            kept[kind] = over
    if any(healed.values()):
        yield Healed(Wounds(**healed), sum(left.values()))
    return replace(person, wounds=Wounds(**left)), kept
