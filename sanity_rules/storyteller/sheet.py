"""What the base game needs of a system's sheet and of its options."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import Edition


@dataclass(frozen=True, slots=True)
class PersonSheet(BaseSheet):
    """Each system adds its own track of sanity."""

    person: Person = field(default_factory=Person, hash=False)

    def with_person(self, person: Person) -> Self:
        return self if person is self.person else replace(self, person=person)


@dataclass(frozen=True, slots=True)
class EditionOptions(BaseOptions):
    edition: Edition = Edition.TWENTIETH
    ones_cancel_damage: bool = True  # and soak; off: a 1 there is only a miss


S = TypeVar("S", bound=PersonSheet)
O = TypeVar("O", bound=EditionOptions)  # noqa: E741
