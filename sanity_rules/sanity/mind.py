"""The Sanity track, and the states that a mind can be in."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, Self

from sanity_rules.bounds import AtMost, Between, Line, Name
from sanity_rules.calendar import months_after
from sanity_rules.recovery import Banked
from sanity_rules.references import HORRORS, HorrorKey, RefersTo
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.derangements import BaseDerangement
from sanity_rules.storyteller.kinds import CharacterKind

TRACK = 10
Dots = Annotated[int, Between(0, TRACK)]


class State(StrEnum):
    SANE = "sane"
    SHAKEN = "shaken"
    INSANE = "insane"
    PERMANENTLY_INSANE = "permanently_insane"


@dataclass(frozen=True, slots=True)
class Shaken:
    penalty: Annotated[int, Between(1, 10)]
    turns: Annotated[int, Between(1, 99)]


@dataclass(frozen=True, slots=True)
class Episode:
    """A spell of Insanity. Whether it is running is read off the game date, never stored."""

    start: date
    months: Annotated[int, Between(1, 1200)]
    penalty: Dots
    fades: bool = False  # fixed at the start, so that changing the option changes no episode
    ended: date | None = None  # early, by the Storyteller

    @property
    def end(self) -> date:
        return self.ended or months_after(self.start, self.months)

    def is_running(self, today: date) -> bool:
        return self.start <= today < self.end

    def is_over(self, today: date) -> bool:
        return self.end <= today

    def penalty_on(self, today: date) -> int:
        if self.is_running(today):
            return self.penalty
        if self.ended or not self.fades or today < self.start:
            return 0
        # One die goes when the months end, and one more each month after.
        months = range(self.months + 1, self.months + self.penalty)
        return sum(today < months_after(self.start, month) for month in months)


class Touches(StrEnum):
    """The ordinary rolls that count as touching a Derangement unless marked otherwise."""

    MARKED = "marked"
    PHYSICAL = "Physical"
    SOCIAL = "Social"
    MENTAL = "Mental"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Derangement(BaseDerangement):
    episode: Episode | None = None
    touches: Touches = Touches.MARKED


@dataclass(frozen=True, slots=True)
class Source:
    """What took the last dot."""

    cause: Name  # "horror", "humanity", "archetype", "ceiling", "lore" or "storyteller"
    horror: Annotated[Line, RefersTo(HORRORS), Secret.STORYTELLER] = ""
    mythos: Annotated[bool, Secret.STORYTELLER] = False
    for_good: Annotated[bool, Secret.STORYTELLER] = False  # as its bestiary entry was marked


@dataclass(frozen=True, slots=True)
class Pending:
    """The changes whose follow-ups the Storyteller has neither taken nor declined."""

    settled_kind: CharacterKind = CharacterKind.MORTAL  # for which the Schedule was last decided
    lore: Dots = 0  # added by hand
    humanity: Dots = 0  # taken by hand
    conscience: bool = False  # newly inured


@dataclass(frozen=True, slots=True)
class Mind:
    base: Annotated[Dots, Secret.MIND] = 0  # 0 until the sheet is approved
    current: Annotated[Dots, Secret.MIND] = 0
    crossed: Dots = 0
    schedule: Annotated[int, Between(0, 4), Secret.STORYTELLER] = 0
    shaken: Annotated[tuple[Shaken, ...], AtMost(100)] = ()
    derangements: Annotated[dict[Name, Derangement], AtMost(500)] = field(
        default_factory=dict, hash=False
    )
    lost_to: Source | None = None
    bound_by_humanity: bool = True  # once Permanently Insane
    # By the horror's key: dots lost to it in this story, being inured to it, having read it.
    tallies: Annotated[dict[HorrorKey, Dots], Secret.STORYTELLER] = field(
        default_factory=dict, hash=False
    )
    inured: Annotated[tuple[HorrorKey, ...], Secret.STORYTELLER] = ()
    tomes_read: Annotated[tuple[HorrorKey, ...], Secret.STORYTELLER] = ()
    mastered: tuple[Name, ...] = ()  # Abilities whose fourth dot pays no more Gain dice
    pending: Annotated[Pending, Secret.STORYTELLER] = Pending()
    banked: Banked = field(default_factory=dict, hash=False)

    @property
    def is_lost(self) -> bool:
        return self.base > 0 and self.current == 0

    def running(self, today: date) -> dict[str, Episode]:
        return {
            key: derangement.episode
            for key, derangement in self.derangements.items()
            if derangement.episode and derangement.episode.is_running(today)
        }

    def state(self, today: date) -> State:
        if self.is_lost:
            return State.PERMANENTLY_INSANE
        if self.running(today):
            return State.INSANE
        return State.SHAKEN if self.shaken else State.SANE

    @property
    def shaken_penalty(self) -> int:
        return max((shaken.penalty for shaken in self.shaken), default=0)

    def insane_penalties(self, today: date) -> dict[str, int]:
        """The penalty of each Derangement that has one today."""
        return {
            key: penalty
            for key, derangement in self.derangements.items()
            if derangement.episode and (penalty := derangement.episode.penalty_on(today))
        }

    def max_loss(self, spared: bool) -> int:
        """Every dot, or all but one for a character who is left at the brink."""
        return max(self.current - spared, 0)

    def lose(self, dots: int, source: Source) -> Self:
        current = max(self.current - dots, 0)
        return replace(self, current=current, lost_to=None if current else source)

    def with_derangement(self, derangement: Derangement, key: str = "") -> Self:
        """Add a Derangement, or with a key, replace one."""
        key = key or next(str(n) for n in range(1, 10_000) if str(n) not in self.derangements)
        return replace(self, derangements={**self.derangements, key: derangement})

    def with_episode(self, key: str, episode: Episode) -> Self:
        return self.with_derangement(replace(self.derangements[key], episode=episode), key)
