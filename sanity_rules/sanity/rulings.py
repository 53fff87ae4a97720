"""What the Storyteller declares about a mind, with no dice."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from sanity_rules.action import Action, Horror
from sanity_rules.bounds import Between, Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity import refusals
from sanity_rules.sanity.mind import Derangement, Episode, Mind, Shaken
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.passage import EpisodeEnded, Steadied
from sanity_rules.sanity.rating import Rating
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.derangements import find_name


def _derangement(mind: Mind, key: str) -> Derangement:
    if key not in mind.derangements:
        raise refusals.NoSuchDerangement
    return mind.derangements[key]


@dataclass(frozen=True, slots=True)
class Deranged(Fact):
    id = "sanity.deranged"

    name: str
    penalty: int
    until: date | None


@dataclass(frozen=True, slots=True)
class Derange(Action[Sheet, Options]):
    """Give a Derangement: with months, an episode of Insanity too."""

    name: Line = ""
    months: Annotated[int, Between(0, 1200)] = 0
    penalty: Annotated[int, Between(0, 10)] = 0

    id = "sanity.derange"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if self.penalty and not self.months:
            raise refusals.PenaltyWithoutMonths
        fades = table.options.fading_penalty
        episode = Episode(table.today, self.months, self.penalty, fades) if self.months else None
        yield Deranged(self.name, self.penalty, episode.end if episode else None)
        derangement = Derangement(table.today, self.name, episode)
        return sheet.with_mind(sheet.mind.with_derangement(derangement))


@dataclass(frozen=True, slots=True)
class NameDerangement(Action[Sheet, Options]):
    """Name one that came without a name. Given none, it rolls on the campaign's list."""

    derangement: Name
    name: Line = ""

    id = "sanity.name_derangement"
    topic = "horror"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        mind, key = sheet.mind, self.derangement
        name = yield from find_name(mind.derangements, key, self.name, table.options.derangements)
        named = replace(mind.derangements[key], name=name)
        return sheet.with_mind(mind.with_derangement(named, key))


@dataclass(frozen=True, slots=True)
class EndEpisode(Action[Sheet, Options]):
    """End an episode and its penalty today. The Derangement stays."""

    derangement: Name

    id = "sanity.end_episode"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        derangement = _derangement(sheet.mind, self.derangement)
        if not derangement.episode:
            raise refusals.NoEpisode
        episode = replace(derangement.episode, ended=min(table.today, derangement.episode.end))
        yield EpisodeEnded(derangement.name, episode.end, 0)
        return sheet.with_mind(sheet.mind.with_episode(self.derangement, episode))


@dataclass(frozen=True, slots=True)
class WorkedOff(Fact):
    id = "sanity.worked_off"

    name: str


@dataclass(frozen=True, slots=True)
class WorkOff(Action[Sheet, Options]):
    derangement: Name

    id = "sanity.work_off"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if _derangement(sheet.mind, self.derangement).worked_off:
            raise refusals.NoSuchDerangement
        episode = sheet.mind.derangements[self.derangement].episode
        if episode and (not episode.is_over(table.today) or episode.penalty_on(table.today)):
            sheet = yield from EndEpisode(self.derangement).run(sheet, table)
        derangement = replace(_derangement(sheet.mind, self.derangement), worked_off=table.today)
        yield WorkedOff(derangement.name)
        return sheet.with_mind(sheet.mind.with_derangement(derangement, self.derangement))


@dataclass(frozen=True, slots=True)
class MadeShaken(Fact):
    id = "sanity.made_shaken"

    penalty: int
    turns: int


@dataclass(frozen=True, slots=True)
class SetShaken(Action[Sheet, Options]):
    """Replace whatever has the character Shaken. No penalty, or no turns, clears it."""

    penalty: Annotated[int, Between(0, 10)] = 0
    turns: Annotated[int, Between(0, 99)] = 1

    id = "sanity.set_shaken"

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        shaken = (Shaken(self.penalty, self.turns),) if self.penalty and self.turns else ()
        yield MadeShaken(self.penalty, self.turns) if shaken else Steadied()
        return sheet.with_mind(replace(sheet.mind, shaken=shaken))


@dataclass(frozen=True, slots=True)
class Inured(Fact):
    id = "sanity.inured"
    secret = Secret.STORYTELLER

    inured: bool


@dataclass(frozen=True, slots=True)
class Inure(Action[Sheet, Options]):
    horror: Horror[Rating]
    inured: bool = True

    id = "sanity.inure"

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        mind, key = sheet.mind, self.horror.key
        if self.inured and key not in mind.inured:  # Growing used to it is cause for Conscience.
            mind = replace(mind, pending=replace(mind.pending, conscience=True))
        others = tuple(each for each in mind.inured if each != key)
        yield Inured(self.inured)
        return sheet.with_mind(replace(mind, inured=(*others, key) if self.inured else others))


@dataclass(frozen=True, slots=True)
class BroughtBack(Fact):
    id = "sanity.brought_back"


def can_bring_back(mind: Mind, options: Options) -> bool:
    source = mind.lost_to
    return options.recoverable and source is not None and not (source.mythos or source.for_good)


def at_the_brink(sheet: Sheet) -> Sheet:
    return sheet.with_mind(replace(sheet.mind, current=1, lost_to=None))


@dataclass(frozen=True, slots=True)
class BringBack(Action[Sheet, Options]):
    """Return a Permanently Insane character to Current 1, where the campaign allows it."""

    id = "sanity.bring_back"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if not can_bring_back(sheet.mind, table.options):
            raise refusals.CannotComeBack
        yield BroughtBack()
        return at_the_brink(sheet)
