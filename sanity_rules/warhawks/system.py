from dataclasses import replace
from datetime import date

from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.system import Affliction, Gauge, Moment, System
from sanity_rules.warhawks import compels
from sanity_rules.warhawks.called_roll import CalledRoll
from sanity_rules.warhawks.combat import ATTACKS
from sanity_rules.warhawks.fighters import Fighters
from sanity_rules.warhawks.foe import Foes
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import ExtraEffort, StatRoll
from sanity_rules.warhawks.outcome import OUTCOMES, rank_of
from sanity_rules.warhawks.powers import UsePower
from sanity_rules.warhawks.refusals import NoPsychosis, StatTooHigh
from sanity_rules.warhawks.rest import Month, NightsRest, PatchUp
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY, Sheet, WarhawksTable
from sanity_rules.warhawks.shooting import DropGun, Fire, Reload, TakeGun
from sanity_rules.warhawks.strain import FaceHorror, GainStress, Rating, TakeDamage
from sanity_rules.warhawks.view import View, view


def _dates_held(dates: tuple[date, ...], was: int, now: int, today: date) -> tuple[date, ...]:
    """The dates of those still held: a gain is dated today, and the oldest is the first to go."""
    return (*dates, *[today] * (now - was))[-now:] if now else ()


def _afflictions(kind: str, name: str, held: int, dates: tuple[date, ...]) -> list[Affliction]:
    """One for each point or Wound held. An imported sheet may have fewer dates than that."""
    starts = [*[None] * held, *dates][-held:] if held else []
    return [Affliction(kind, name, start) for start in starts]


class Warhawks(System[Sheet, Options]):
    key = "warhawks"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = FaceHorror
    recovery = Month
    attacks = ATTACKS
    foes = Foes()
    called_roll = CalledRoll
    fighters = Fighters()
    actions = (
        CalledRoll,
        *(StatRoll, ExtraEffort, GainStress, TakeDamage, compels.Compel, NightsRest),
        *(UsePower, Fire, Reload, TakeGun, DropGun, PatchUp),
    )
    awards = (NightsRest,)
    ratings = tuple(Rating(stress) for stress in range(1, 31))
    player_sets_in_draft = ("concept", "psychosis", "stats", "powers", "gear", "notes")
    player_sets_in_play = ("gear", "notes")
    outcomes = OUTCOMES
    serious_outcome = "snapped"

    def view(self, sheet: Sheet, table: WarhawksTable) -> View:
        return view(sheet, table)

    def gauge(self, sheet: Sheet, table: WarhawksTable) -> Gauge:
        """The Insanity Points that it would still take to put the character out of play."""
        return Gauge(POINTS_TO_LEAVE_PLAY - sheet.points, POINTS_TO_LEAVE_PLAY)

    def outcome(self, before: Sheet, after: Sheet) -> str:
        return self.outcomes[rank_of(before.points, after.points)]

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.is_lost

    def spare(self, sheet: Sheet, table: WarhawksTable) -> Sheet:
        return replace(sheet, points=POINTS_TO_LEAVE_PLAY - 1, point_dates=sheet.point_dates[:-1])

    def afflictions(self, sheet: Sheet, table: WarhawksTable) -> tuple[Affliction, ...]:
        points = _afflictions("point", sheet.psychosis, sheet.points, sheet.point_dates)
        wounds = _afflictions("wound", "", sheet.wounds, sheet.wound_dates)
        down = [replace(last, kind="down", disabling=True) for last in wounds[-1:]]
        return (*points, *wounds, *(down if sheet.is_down(table.options) else ()))

    def approve(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if not sheet.psychosis:
            raise NoPsychosis
        return unchanged(sheet)

    def settle(self, before: Sheet, after: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        max_dice = table.options.most_dice
        if after.stats is not before.stats:
            for stat in Stat:  # a lowered limit leaves a stat as it is
                if after.stats.of(stat) > max(before.stats.of(stat), max_dice):
                    raise StatTooHigh(max_dice)
        if after.points != before.points:
            dates = _dates_held(before.point_dates, before.points, after.points, table.today)
            after = replace(after, point_dates=dates)
        if after.wounds != before.wounds:
            dates = _dates_held(before.wound_dates, before.wounds, after.wounds, table.today)
            after = replace(after, wound_dates=dates)
        # Rest counts towards what is held, and cannot be saved up for what comes later.
        if after.months_to_point and not after.points:
            after = replace(after, months_to_point=0)
        if after.months_to_wound and not after.wounds:
            after = replace(after, months_to_wound=0)
        if after.banked and not (after.points or after.wounds):
            after = replace(after, banked={})
        return unchanged(after)

    def mark(self, sheet: Sheet, moment: Moment, table: WarhawksTable) -> Procedure[Sheet]:
        return compels.mark(sheet, moment)

    def pass_days(self, sheet: Sheet, since: date, table: WarhawksTable) -> Procedure[Sheet]:
        return compels.settle_down(sheet)


SYSTEM = Warhawks()
