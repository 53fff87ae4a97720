from dataclasses import replace
from datetime import date

from sanity_rules.errors import Illegal
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.system import Affliction, Gauge, Moment, System
from sanity_rules.warhawks import compels
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import ExtraEffort, StatRoll
from sanity_rules.warhawks.powers import UsePower
from sanity_rules.warhawks.rest import Month, NightsRest
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY, Sheet, WarhawksTable
from sanity_rules.warhawks.shooting import DropGun, Fire, Reload, TakeGun
from sanity_rules.warhawks.strain import FaceHorror, GainStress, Rating, TakeDamage
from sanity_rules.warhawks.view import View, view


class Warhawks(System[Sheet, Options]):
    key = "warhawks"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = FaceHorror
    recovery = Month
    actions = (
        *(StatRoll, ExtraEffort, GainStress, TakeDamage, compels.Compel, NightsRest),
        *(UsePower, Fire, Reload, TakeGun, DropGun),
    )
    awards = (NightsRest,)
    ratings = tuple(Rating(stress) for stress in range(1, 31))
    player_sets_in_draft = ("concept", "psychosis", "stats", "powers", "gear", "notes")
    player_sets_in_play = ("gear", "notes")
    outcomes = ("held", "snapped", "out")

    def view(self, sheet: Sheet, table: WarhawksTable) -> View:
        return view(sheet, table)

    def gauge(self, sheet: Sheet, table: WarhawksTable) -> Gauge:
        """The Insanity Points that it would still take to put the character out of play."""
        return Gauge(POINTS_TO_LEAVE_PLAY - sheet.points, POINTS_TO_LEAVE_PLAY)

    def outcome(self, before: Sheet, after: Sheet) -> str:
        if after.is_lost:
            return "out"
        return "snapped" if after.points > before.points else "held"

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.is_lost

    def spare(self, sheet: Sheet, table: WarhawksTable) -> Sheet:
        return replace(sheet, points=min(sheet.points, POINTS_TO_LEAVE_PLAY - 1))

    def afflictions(self, sheet: Sheet, table: WarhawksTable) -> tuple[Affliction, ...]:
        points = [Affliction("point", sheet.psychosis)] * sheet.points
        wounds = [Affliction("wound")] * sheet.wounds
        down = [Affliction("down", disabling=True)] * sheet.is_down(table.options)
        return (*points, *wounds, *down)

    def approve(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if not sheet.psychosis:
            raise Illegal("Pick a psychosis first: it is what the character does on snapping.")
        return unchanged(sheet)

    def settle(self, before: Sheet, after: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        most = table.options.most_dice
        if after.stats is not before.stats:
            for stat in Stat:  # a lowered limit leaves a stat as it is
                if after.stats.of(stat) > max(before.stats.of(stat), most):
                    raise Illegal(f"In this campaign a stat has at most {most} dice.")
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

    def essence(self, sheet: Sheet) -> Sheet:
        return Sheet(
            stats=sheet.stats, stress=sheet.stress, points=sheet.points, wounds=sheet.wounds
        )


SYSTEM = Warhawks()
