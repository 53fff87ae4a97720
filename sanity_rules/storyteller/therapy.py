"""The way back (house): months with an analyst, whose successes wear a Derangement away."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self, TypeVar

from sanity_rules import recovery
from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import AtMost, Between, Characters, Line, Name
from sanity_rules.campaign_lists import CampaignList, ListItem
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.derangements import DERANGEMENTS, MAX_LISTED, BaseDerangement, Target
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import PoolWorking, Successes
from sanity_rules.storyteller.sheet import EditionOptions
from sanity_rules.system import Affliction

D = TypeVar("D", bound=BaseDerangement)

DIFFICULTY = 6
TYPICAL_ANALYST = 5
AnalystDice = Annotated[int, Between(1, 15)]

# The number of these dice is on the analyst's sheet, which the patient's player may not see.
THERAPY = Step("storyteller.therapy", PoolWorking, by_storyteller=True, secret=Secret.STORYTELLER)


@dataclass(frozen=True, slots=True)
class Analyst(ListItem):
    """An analyst or an institution that the campaign keeps, for any plan to pick."""

    name: Name
    dice: AnalystDice = TYPICAL_ANALYST
    is_institution: bool = False
    description: Annotated[str, Characters(300)] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class TherapyOptions(EditionOptions):
    derangements: Annotated[tuple[Name, ...], AtMost(MAX_LISTED)] = DERANGEMENTS
    therapy_target: Target = 10
    analysts: Annotated[tuple[Analyst, ...], AtMost(50), CampaignList(Analyst)] = ()

    def target_of(self, derangement: BaseDerangement) -> int:
        return derangement.target or self.therapy_target


@dataclass(frozen=True, slots=True, kw_only=True)
class TherapyPlan(recovery.Plan):
    analyst: Line = ""  # with these dice, unless another character treats
    analyst_dice: AnalystDice = TYPICAL_ANALYST
    analyst_id: Line = ""  # if those two are from the campaign's list
    derangement: Line = ""  # the key of the one that the therapy goes to, if any

    @property
    def outsider(self) -> str:
        return self.analyst

    @property
    def works_off(self) -> str:
        return self.derangement if self.wants_carer else ""

    def dice_with(self, carer: recovery.Carer | None) -> int:
        return carer.dice if carer else self.analyst_dice

    def under(self, options: BaseOptions) -> Self:
        """A listed analyst is as the list now has them. One who has left it stays as last saved."""
        assert isinstance(options, TherapyOptions)
        for each in options.analysts:
            if each.id == self.analyst_id:
                return replace(self, analyst=each.name, analyst_dice=each.dice)
        return replace(self, analyst_id="")


@dataclass(frozen=True, slots=True)
class Treated(Fact):
    id = "storyteller.treated"

    name: str  # the Derangement's
    successes: int
    progress: int
    target: int


@dataclass(frozen=True, slots=True)
class WillTreat(Fact):
    """Where a Derangement stands before a plan goes to it."""

    id = "storyteller.will_treat"

    name: str
    progress: int
    target: int


@dataclass(frozen=True, slots=True)
class NothingToTreat(Fact):
    """The Derangement that the plan went to has been worked off, or taken from the sheet."""

    id = "storyteller.nothing_to_treat"

    goes_to_sanity: bool


def analyst_dice(person: Person) -> int | None:
    """Intelligence + Psychoanalysis or Medicine, less wounds. None for the Incapacitated."""
    if person.wound_penalty is None:
        return None
    skill = max(person.rating("Psychoanalysis"), person.rating("Medicine"))
    return max(person.rating("Intelligence") + skill - person.wound_penalty, 0)


def lasting(key: str, derangement: BaseDerangement, options: TherapyOptions) -> Affliction:
    """A lasting Derangement, as the recovery board and the odds follow it."""
    return Affliction(
        "derangement",
        derangement.name,
        derangement.since,
        derangement.worked_off,
        key=key,
        progress=derangement.progress,
        target=options.target_of(derangement),
    )


def will_treat(derangement: BaseDerangement, options: TherapyOptions) -> WillTreat:
    return WillTreat(derangement.name, derangement.progress, options.target_of(derangement))


def treat(derangement: D, dice: int, options: TherapyOptions, month_end: date) -> Procedure[D]:
    """The analyst's successes add up. At the target it is worked off, as the month ends."""
    target = options.target_of(derangement)
    successes = yield Successes(THERAPY, dice, DIFFICULTY)
    progress = min(derangement.progress + successes, target)
    yield Treated(derangement.name, successes, progress, target)
    worked_off = month_end if progress == target else None
    return replace(derangement, progress=progress, worked_off=worked_off)
