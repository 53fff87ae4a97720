"""What a Derangement is in either World of Darkness system, and how it gets its name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.references import HORRORS, RefersTo
from sanity_rules.secrecy import Secret
from sanity_rules.totals import MAX_SIDES, SumWorking, Total

# Those that a new campaign starts with. Its Storyteller may change the list.
DERANGEMENTS = (
    *("Amnesia", "Compulsion", "Delusions", "Fugue", "Hallucinations", "Hysteria", "Insomnia"),
    *("Mania", "Melancholia", "Night terrors", "Obsession", "Paranoia", "Phobia", "Tremors"),
    *("Already dead", "Atonement", "Borrowed hands", "Dread of deep water", "Dread of footsteps"),
    *("Hair trigger", "Impostors", "Lamplighting", "Lost hours", "No closed doors", "Prey"),
    *("Silence", "Smoke", "The answering voice", "The chill", "The crawling", "The empty chair"),
    *("The open sky", "The stain", "The stranger in the glass", "The taint", "The larder"),
    *("The wires", "Unanswered prayers"),
)
MAX_LISTED = 200
MAX_TARGET = 50

Target = Annotated[int, Between(1, MAX_TARGET)]

PICK = Step("storyteller.derangement", SumWorking, by_storyteller=True, secret=Secret.STORYTELLER)


@dataclass(frozen=True, slots=True)
class BaseDerangement:
    since: date
    name: Line = ""  # the Storyteller may name it later
    worked_off: date | None = field(default=None, kw_only=True)
    # The analysts' successes so far, and how many it takes, if not the campaign's usual number.
    progress: Annotated[int, Between(0, MAX_TARGET)] = field(default=0, kw_only=True)
    target: Target | None = field(default=None, kw_only=True)
    # What brought it on. No rule reads it, so it does not tell sheets apart.
    horror: Annotated[Line, RefersTo(HORRORS), Secret.STORYTELLER] = field(
        default="", kw_only=True, compare=False
    )


class NothingToName(Illegal):
    """The Derangement has left the sheet, or has been named meanwhile."""


class NoneLeftToRoll(Illegal):
    """The campaign's list holds no Derangement that the character lacks."""


@dataclass(frozen=True, slots=True)
class DerangementNamed(Fact):
    id = "storyteller.derangement_named"

    name: str


def not_carried(listed: tuple[str, ...], derangements: Mapping[str, BaseDerangement]) -> list[str]:
    carried = {each.name.casefold() for each in derangements.values() if not each.worked_off}
    return [name for name in listed if name.casefold() not in carried]


def find_name(
    derangements: Mapping[str, BaseDerangement], key: str, name: str, listed: tuple[str, ...]
) -> Procedure[str]:
    """The name given or, with none, one rolled from those listed that the character lacks."""
    if key not in derangements or derangements[key].name:
        raise NothingToName
    if not name:
        if not (names := not_carried(listed, derangements)[:MAX_SIDES]):
            raise NoneLeftToRoll
        line: int = (yield Total(PICK, 1, die=len(names))) if len(names) > 1 else 1
        name = names[line - 1]
    yield DerangementNamed(name)
    return name
