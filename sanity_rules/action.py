"""Actions: the things that can be done to a sheet, each a frozen dataclass of its inputs."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from sanity_rules.bases import BaseOptions, BaseRating, BaseSheet
from sanity_rules.errors import Hindrance
from sanity_rules.procedure import Procedure
from sanity_rules.secrecy import Secret

S = TypeVar("S", bound=BaseSheet)
O = TypeVar("O", bound=BaseOptions)  # noqa: E741
R = TypeVar("R", bound=BaseRating)


@dataclass(frozen=True, slots=True)
class Table(Generic[O]):
    """All that a rule knows beyond the sheet: the campaign's options and the game date."""

    options: O
    today: date
    spares: bool = False  # the Storyteller leaves the character at the brink: no loss is the last


class Kind(StrEnum):
    BEING = "being"
    SITUATION = "situation"
    TOME = "tome"
    SPELL = "spell"


@dataclass(frozen=True, slots=True)
class Horror(Generic[R]):
    """A bestiary entry as the rules see it. It has no name, so no fact can give one away."""

    key: str
    rating: R
    kind: Kind = Kind.BEING


@dataclass(frozen=True, slots=True)
class Terms:
    """What a request is for. It is granted on these terms or not at all."""

    subject: str = ""  # such as a trait
    amount: int = 0  # the rating or level to be reached, or the number of days
    cost: int = 0


class Action(ABC, Generic[S, O]):
    __slots__ = ()

    id: ClassVar[str]  # its name in forms and in stored prompts, which never changes
    topic: ClassVar[str] = "sheet"  # the kind under which the log files it
    by_player: ClassVar[bool] = False  # a player may start it for their own character
    sets: ClassVar[str] = ""  # but only while they may set this field of the sheet, if it names one
    needs_approval: ClassVar[bool] = False  # a player's waits for the Storyteller to approve it
    secret_terms: ClassVar[Secret] = Secret.NONE  # what a request for it would give away
    answers_call: ClassVar[bool] = False  # made from the sheet, it answers a waiting call for it
    by_hand: ClassVar[bool] = False  # it sets a field outright, and follows no rule
    public: ClassVar[bool] = False  # the whole table sees it
    in_play: ClassVar[bool] = True  # only for an approved character who is not lost
    choices: ClassVar[tuple[str, ...]] = ()  # the fields that the player fills in, in a call
    # Those of them that are asked beside the offers, since they would multiply the buttons.
    questions: ClassVar[tuple[str, ...]] = ()
    # By name, the fields that the Storyteller may set on a waiting action in place of its dice.
    rulings: ClassVar[dict[str, dict[str, Any]]] = {}

    @abstractmethod
    def run(self, sheet: S, table: Table[O]) -> Procedure[S]: ...

    def offers(self, sheet: S, table: Table[O]) -> list[dict[str, Any]]:
        """The values of `choices` open to this character, the plainest first.

        A call waits for its player if there are several, or if there are dice to roll.
        """
        return [{}]

    def is_moot(self, sheet: S, table: Table[O]) -> bool:
        """Whether it comes to nothing whatever is chosen, so that nobody need be asked."""
        return False

    def hindrance(self, sheet: S, table: Table[O]) -> Hindrance | None:
        """Why the character cannot do this now, unless the Storyteller overrules the rule."""
        return None

    def needs_confirming(self) -> bool:
        """Whether any change that it makes to a player's character waits for the Storyteller."""
        return False

    def terms(self, sheet: S, table: Table[O]) -> Terms:
        """What a player who asks for this would get, and pay."""
        return Terms()

    def heading(self) -> str:
        """What its prompt can be called, where its inputs decide that: "Wisdom save".

        The player reads it, so it holds nothing that a veil hides.
        """
        return ""

    def aimed(self, sheet: S, table: Table[O]) -> "Action[S, O] | None":
        """What another character undergoes when this action is aimed at them."""
        return None


@dataclass(frozen=True, slots=True)
class Encounter(Action[S, O]):
    """Meeting a horror: the system's own check of the mind."""

    horror: Horror[Any]  # each system declares it again, with its own rating
    overruled: tuple[str, ...] = ()  # the exemptions that the Storyteller has set aside

    topic = "horror"

    @property
    def rating(self) -> Any:
        """The horror's rating as it is rolled, where a rule alters what the bestiary says."""
        return self.horror.rating

    def exemptions(self, sheet: S, table: Table[O]) -> tuple[str, ...]:
        """Every reason why this character need not roll."""
        return ()

    def is_moot(self, sheet: S, table: Table[O]) -> bool:
        return any(reason not in self.overruled for reason in self.exemptions(sheet, table))


# For code that serves every system.
AnyTable = Table[BaseOptions]
AnyAction = Action[BaseSheet, BaseOptions]
AnyEncounter = Encounter[BaseSheet, BaseOptions]
