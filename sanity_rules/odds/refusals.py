"""Why a story's odds are not worked out."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal


class TooIntricate(Illegal):
    """A story whose exact odds would take too long to work out."""


@dataclass
class TooManySteps(TooIntricate):
    limit: int


@dataclass
class TooManyStates(TooIntricate):
    steps_followed: int
    limit: int
    recurring: int  # the horrors that have been met and are still to recur


@dataclass
class TooManyPaths(TooIntricate):
    steps_followed: int
    limit: int
