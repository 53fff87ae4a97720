"""What a sanity system gives to the program that runs a campaign."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import partial
from typing import Any, ClassVar, Generic

from sanity_rules.action import Action, Encounter, O, S, Table
from sanity_rules.bases import BaseOptions, BaseRating, BaseSheet, BaseView
from sanity_rules.called_roll import CalledRoll
from sanity_rules.fighters import FighterRules
from sanity_rules.foes import FoeRules
from sanity_rules.procedure import Fact, Procedure, unchanged
from sanity_rules.recovery import Recovery, Stage
from sanity_rules.targets import Attacks


class Moment(StrEnum):
    """The ways in which play moves on, besides the date."""

    TURN = "turn"
    SCENE_END = "scene_end"
    SESSION_START = "session_start"
    SESSION_END = "session_end"
    STORY_END = "story_end"


@dataclass(frozen=True, slots=True)
class Gauge:
    """The one number that stands for a mind, as charts and expected losses show it."""

    value: int
    top: int
    marks: dict[str, int] = field(default_factory=dict, hash=False)  # such as Base and ceiling


@dataclass(frozen=True, slots=True)
class Affliction:
    """Something that a character carries through time, as the recovery board shows it."""

    kind: str
    name: str = ""
    start: date | None = None
    end: date | None = None
    disabling: bool = False  # while it lasts, the character is not fit to play
    # For one that can be worked off: how a plan names it, and how far its care has got.
    key: str = ""
    progress: int = 0
    target: int = 0


@dataclass(frozen=True, slots=True)
class Spared(Fact):
    """The Storyteller changed a result that would have ended the character."""

    id = "play.spared"


class System(ABC, Generic[S, O]):
    key: ClassVar[str]  # the name of its package, of its presenter's and of its folder of templates

    sheet: type[S]
    options: type[O]
    rating: ClassVar[type[BaseRating]]
    encounter: type[Encounter[S, O]]
    actions: tuple[type[Action[S, O]], ...]  # every other action
    called_roll: type[CalledRoll[S, O]]  # any trait, for several at once; among `actions`
    recovery: type[Recovery[S, O]]  # a month of downtime; not among `actions`
    foes: FoeRules[Any, Any, O]  # each system has its own stats and harm
    attacks: Attacks[S, O]  # its two actions with a target are not among `actions`
    fighters: FighterRules[S, O, Any, Any]

    # Dotted paths, each with all below it. A Storyteller may set anything.
    player_sets_in_draft: ClassVar[tuple[str, ...]]
    player_sets_in_play: ClassVar[tuple[str, ...]]
    # Fields of the sheet whose parts rest on each other, so that undo takes each as a whole.
    indivisible: ClassVar[tuple[str, ...]] = ()

    outcomes: ClassVar[tuple[str, ...]]  # of an encounter, from the mildest to the end
    serious_outcome: ClassVar[str]  # the mildest of them that counts as a danger
    awards: tuple[type[Action[S, O]], ...] = ()  # the actions that a plan may hold
    ratings: ClassVar[tuple[BaseRating, ...]] = ()  # what advice picks from, the mildest first
    shares_rolls: ClassVar[bool] = False  # one of an encounter's rolls is made for the whole group

    def __reduce__(self) -> str:
        """Pickled by name, so that another process uses its own one."""
        return "SYSTEM"

    @abstractmethod
    def view(self, sheet: S, table: Table[O]) -> BaseView: ...

    @abstractmethod
    def gauge(self, sheet: S, table: Table[O]) -> Gauge: ...

    @abstractmethod
    def outcome(self, before: S, after: S) -> str:
        """Which of `outcomes` an encounter came to."""

    @abstractmethod
    def is_lost(self, sheet: S) -> bool:
        """Whether the character has passed out of play."""

    @abstractmethod
    def spare(self, sheet: S, table: Table[O]) -> S:
        """A lost character, pulled back to the last step before the end."""

    @abstractmethod
    def afflictions(self, sheet: S, table: Table[O]) -> tuple[Affliction, ...]:
        """Past and present, with nothing in them that the character's player may not know."""

    def ends(self, before: S, after: S) -> bool:
        """Whether a change is the end of a character, and so waits for the Storyteller's word."""
        return self.is_lost(after) and not self.is_lost(before)

    def approve(self, sheet: S, table: Table[O]) -> Procedure[S]:
        """Fix whatever is fixed when a character enters play."""
        return unchanged(sheet)

    def settle(self, before: S, after: S, table: Table[O]) -> Procedure[S]:
        """What follows from any change, however it was made, such as a ceiling that falls.

        With `before` equal to `after` it only restores the invariants, and rolls nothing.
        """
        return unchanged(after)

    def after_edit(self, before: S, after: S, table: Table[O]) -> S:
        """Note what follows from a change only when it is made by hand."""
        return after

    def mark(self, sheet: S, moment: Moment, table: Table[O]) -> Procedure[S]:
        """End or begin whatever this moment does."""
        return unchanged(sheet)

    def calls(self, sheet: S, moment: Moment) -> Iterable[Action[S, O]]:
        """The rolls that this moment asks of a character. Each becomes a prompt for its player."""
        return ()

    def pass_days(self, sheet: S, since: date, table: Table[O]) -> Procedure[S]:
        """End whatever the date's move from `since` to today ends. Recovery is not this."""
        return unchanged(sheet)

    def hides_mind(self, options: O) -> bool:
        """Whether `Secret.MIND` is withheld from a character's own player."""
        return False

    def unused_ratings(self, options: O) -> tuple[str, ...]:
        """The bestiary columns that these options hide."""
        return ()

    def resolve(self, action: Action[S, O], sheet: S, table: Table[O]) -> Procedure[S]:
        """An action, and all that follows from it."""
        if not isinstance(action, Recovery):
            after = yield from self._settled(action.run, table, sheet)
            return self.after_edit(sheet, after, table) if action.by_hand else after
        for _, step in self.steps_of(action, table.options, spares=table.spares):
            if not self.is_lost(sheet):
                sheet = yield from step(sheet)
        return sheet

    def resolve_spared(self, action: Action[S, O], sheet: S, table: Table[O]) -> Procedure[S]:
        """The same, for a character whom the Storyteller leaves at the brink.

        It is given the faces that would have ended them, and may go on to ask for more. Rules
        that read `Table.spares` cut the loss as it falls. What others take is given back after.
        """
        after = yield from self.resolve(action, sheet, replace(table, spares=True))
        if not self.ends(sheet, after):
            return after
        yield Spared()
        return self.spare(after, table)

    def steps_of(
        self, month: Recovery[S, O], options: O, *, spares: bool = False
    ) -> list[tuple[Stage[S, O] | None, Callable[[S], Procedure[S]]]]:
        """A month of downtime runs on its own dates: each stage, and then whatever ends."""
        first, last = Table(options, month.span.start, spares), Table(options, month.span.end)
        opening, *later = month.stages()
        return [
            (None, partial(self._settled, opening, first)),
            *((stage, partial(self._resettled, stage, first)) for stage in later),
            (None, partial(self.pass_days, since=first.today, table=last)),
        ]

    def _settled(self, rule: Stage[S, O], table: Table[O], sheet: S) -> Procedure[S]:
        after = yield from rule(sheet, table)
        return (yield from self.settle(sheet, after, table))

    def _resettled(self, rule: Stage[S, O], table: Table[O], sheet: S) -> Procedure[S]:
        """For a sheet that has just been settled, which most stages leave as it is."""
        after = yield from rule(sheet, table)
        return sheet if after is sheet else (yield from self.settle(sheet, after, table))


AnySystem = System[BaseSheet, BaseOptions]  # for code that serves every system
