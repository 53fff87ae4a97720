"""What the rules offer the Storyteller after a change. Each waits on the sheet for an answer."""

from dataclasses import dataclass, replace
from enum import StrEnum

from sanity_rules.action import Action
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.humanity import is_mortal, roll_remorse
from sanity_rules.sanity.lore import pay_for_lore
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.refusals import NoLongerOffered
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.kinds import CharacterKind

SCHEDULES = {CharacterKind.VAMPIRE: 1, CharacterKind.WRAITH: 1, CharacterKind.WEREWOLF: 2}


class FollowUp(StrEnum):
    SCHEDULE = "schedule"  # that of a newly chosen Kind
    LORE = "lore"  # the loss for dots set by hand
    REMORSE = "remorse"  # the Sanity roll for Humanity lowered by hand
    CONSCIENCE = "conscience"  # the roll for having grown used to a horror


def usual_schedule(kind: CharacterKind) -> int:
    return SCHEDULES.get(kind, 0)


def offered(sheet: Sheet, options: Options) -> tuple[FollowUp, ...]:
    kind, mind, pending = sheet.person.kind, sheet.mind, sheet.mind.pending
    if mind.is_lost:
        return ()
    is_open = {
        FollowUp.SCHEDULE: kind is not pending.settled_kind
        and usual_schedule(kind) != mind.schedule,
        FollowUp.LORE: pending.lore > 0 and options.mythos,
        FollowUp.REMORSE: pending.humanity > 0 and is_mortal(sheet.person),
        FollowUp.CONSCIENCE: pending.conscience,
    }
    return tuple(each for each in FollowUp if is_open[each])


def after_edit(before: Sheet, after: Sheet, options: Options) -> Sheet:
    """Note what a change by hand calls for. Setting the value back withdraws the offer."""
    if after.mind.schedule != before.mind.schedule:
        after = _closed(after, FollowUp.SCHEDULE)
    learnt = after.lore(options) - before.lore(options)
    fallen = before.person.humanity - after.person.humanity
    if not (after.mind.base and (learnt or fallen)):
        return after
    pending = after.mind.pending
    lore, humanity = max(pending.lore + learnt, 0), max(pending.humanity + fallen, 0)
    return after.with_pending(replace(pending, lore=lore, humanity=min(humanity, 10)))


def _closed(sheet: Sheet, follow_up: FollowUp) -> Sheet:
    pending = sheet.mind.pending
    closed = {
        FollowUp.SCHEDULE: replace(pending, settled_kind=sheet.person.kind),
        FollowUp.LORE: replace(pending, lore=0),
        FollowUp.REMORSE: replace(pending, humanity=0),
        FollowUp.CONSCIENCE: replace(pending, conscience=False),
    }
    return sheet.with_pending(closed[follow_up])


def _answered(sheet: Sheet, follow_up: FollowUp, options: Options) -> Sheet:
    if follow_up not in offered(sheet, options):
        raise NoLongerOffered
    return _closed(sheet, follow_up)


@dataclass(frozen=True, slots=True)
class ScheduleTaken(Fact):
    id = "sanity.schedule_taken"
    secret = Secret.STORYTELLER

    schedule: int


@dataclass(frozen=True, slots=True)
class TakeSchedule(Action[Sheet, Options]):
    id = "sanity.take_schedule"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        mind = _answered(sheet, FollowUp.SCHEDULE, table.options).mind
        schedule = usual_schedule(sheet.person.kind)
        yield ScheduleTaken(schedule)
        return sheet.with_mind(replace(mind, schedule=schedule))


@dataclass(frozen=True, slots=True)
class PayForLore(Action[Sheet, Options]):
    id = "sanity.pay_for_lore"
    topic = "horror"

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        answered = _answered(sheet, FollowUp.LORE, table.options)
        return (yield from pay_for_lore(answered, sheet.mind.pending.lore, table))


@dataclass(frozen=True, slots=True)
class RemorseRoll(Action[Sheet, Options]):
    id = "sanity.remorse_roll"
    topic = "conscience"

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        return (yield from roll_remorse(_answered(sheet, FollowUp.REMORSE, table.options), table))


@dataclass(frozen=True, slots=True)
class Declined(Fact):
    id = "sanity.declined"
    secret = Secret.STORYTELLER

    follow_up: FollowUp


@dataclass(frozen=True, slots=True)
class Decline(Action[Sheet, Options]):
    follow_up: FollowUp

    id = "sanity.decline"
    in_play = False

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        sheet = _answered(sheet, self.follow_up, table.options)
        yield Declined(self.follow_up)
        return sheet
