"""What ends with a turn, a scene, a story or a date."""

from dataclasses import dataclass, replace
from datetime import date

from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.mind import Shaken
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.system import Moment


@dataclass(frozen=True, slots=True)
class Steadied(Fact):
    """No longer Shaken."""

    id = "sanity.steadied"


@dataclass(frozen=True, slots=True)
class EpisodeEnded(Fact):
    id = "sanity.episode_ended"

    derangement: str
    on: date
    penalty: int  # what is left of it, where penalties fade


@dataclass(frozen=True, slots=True)
class PenaltyFaded(Fact):
    id = "sanity.penalty_faded"

    derangement: str
    penalty: int


def _leave_shaken(sheet: Sheet, shaken: tuple[Shaken, ...]) -> Procedure[Sheet]:
    if shaken == sheet.mind.shaken:
        return sheet
    if not shaken:
        yield Steadied()
    return sheet.with_mind(replace(sheet.mind, shaken=shaken))


def mark(sheet: Sheet, moment: Moment) -> Procedure[Sheet]:
    """A game session ends nothing: it may break off in the middle of a scene."""
    if moment is Moment.TURN:
        going_on = [Shaken(s.penalty, s.turns - 1) for s in sheet.mind.shaken if s.turns > 1]
        return (yield from _leave_shaken(sheet, tuple(going_on)))
    if moment is Moment.STORY_END:
        sheet = sheet.with_mind(replace(sheet.mind, tallies={}))
    if moment in (Moment.SCENE_END, Moment.STORY_END):
        return (yield from _leave_shaken(sheet, ()))
    return sheet


def pass_days(sheet: Sheet, since: date, table: SanityTable) -> Procedure[Sheet]:
    for derangement in sheet.mind.derangements.values():
        episode = derangement.episode
        if not episode or not episode.is_over(table.today):
            continue
        penalty = episode.penalty_on(table.today)
        if not episode.is_over(since):
            yield EpisodeEnded(derangement.name, episode.end, penalty)
        elif penalty < episode.penalty_on(since):
            yield PenaltyFaded(derangement.name, penalty)
    return (yield from _leave_shaken(sheet, ()))
