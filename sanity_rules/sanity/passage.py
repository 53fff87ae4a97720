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


@dataclass(frozen=True, slots=True)
class EpisodeEnded(Fact):
    derangement: str
    on: date
    penalty: int  # what is left of it, where penalties fade


def _leave_shaken(sheet: Sheet, shaken: tuple[Shaken, ...]) -> Procedure[Sheet]:
    if sheet.mind.shaken and not shaken:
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
    for key, episode in sheet.mind.running(since).items():
        if not episode.is_running(table.today):
            name = sheet.mind.derangements[key].name
            yield EpisodeEnded(name, episode.end, episode.penalty_on(table.today))
    return (yield from _leave_shaken(sheet, ()))
