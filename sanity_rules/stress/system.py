from collections.abc import Callable
from datetime import date

from sanity_rules.action import Action
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.stress import aftermath, brink, forecast
from sanity_rules.stress.attack import Attack, TakeDamage
from sanity_rules.stress.checks import Check, DealDamage
from sanity_rules.stress.downtime import Month
from sanity_rules.stress.forecast import Outcome
from sanity_rules.stress.levels import LevelUp
from sanity_rules.stress.options import Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.sheet import LONGEST_WAIT, Sheet, Side, StressTable
from sanity_rules.stress.view import View, view
from sanity_rules.system import Affliction, Ends, Gauge, Moment, System, Wear

KEPT_BY_PLAYER = (
    *("armor_class", "speed", "raging", "defences"),
    *("attacks", "features", "gear", "notes"),
)


class Stress(System[Sheet, Options]):
    key = "stress"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = Attack
    actions = (
        *(Check, DealDamage, TakeDamage, Heal, ShortRest, LongRest, LevelUp),
        *(brink.BreakdownSave, brink.DeathSave, brink.Stabilise, brink.Wait, brink.Restore),
    )
    recovery = Month
    player_sets_in_draft = ("hero", "temporary_hit_points")
    player_sets_in_play = ("temporary_hit_points", *(f"hero.{name}" for name in KEPT_BY_PLAYER))
    outcomes = tuple(Outcome)
    awards = (ShortRest, LongRest)
    ratings = forecast.RATINGS

    def view(self, sheet: Sheet, table: StressTable) -> View:
        return view(sheet)

    def gauge(self, sheet: Sheet, table: StressTable) -> Gauge:
        most = sheet.most(Side.MIND)
        return Gauge(sheet.mind.points, most, {"maximum": most})

    def outcome(self, before: Sheet, after: Sheet) -> Outcome:
        return forecast.outcome(before, after)

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.is_lost

    def spare(self, sheet: Sheet, table: StressTable) -> Sheet:
        return brink.spare(sheet)

    def afflictions(self, sheet: Sheet, table: StressTable) -> tuple[Affliction, ...]:
        breakdowns = filter(None, (*sheet.cured, sheet.breakdown))
        found = [Affliction("breakdown", b.entry.name, b.start, b.end, True) for b in breakdowns]
        if sheet.mind.emptied and not sheet.breakdown:
            found.append(Affliction("fugue", start=sheet.mind.emptied, disabling=True))
        if sheet.body.emptied and not sheet.body.is_over:
            found.append(Affliction("unconscious", start=sheet.body.emptied, disabling=True))
        return tuple(found)

    def settle(self, before: Sheet, after: Sheet, table: StressTable) -> Procedure[Sheet]:
        return aftermath.settle(before, after, table)

    def mark(self, sheet: Sheet, moment: Moment, table: StressTable) -> Procedure[Sheet]:
        is_over = moment in (Moment.SCENE_END, Moment.STORY_END)
        return unchanged(sheet.calmed() if is_over else sheet)

    def calls(self, sheet: Sheet, moment: Moment) -> list[Action[Sheet, Options]]:
        saves = (brink.DeathSave(), brink.BreakdownSave()) if moment is Moment.TURN else ()
        return [save for save in saves if sheet.must_save(save.side)]

    def pass_days(self, sheet: Sheet, since: date, table: StressTable) -> Procedure[Sheet]:
        if table.today <= since:
            return unchanged(sheet)
        return aftermath.follow(brink.pass_hours(sheet.calmed(), LONGEST_WAIT), table)

    def ends(
        self, action: Action[Sheet, Options], table: StressTable
    ) -> Callable[[Sheet], Ends | None]:
        if isinstance(action, Attack):
            return forecast.AttackOdds(action, table)
        return super().ends(action, table)

    def left_at(
        self, wear: Wear, action: Action[Sheet, Options], sheet: Sheet, table: StressTable
    ) -> Sheet:
        return forecast.left_at(wear, sheet)

    def essence(self, sheet: Sheet) -> Sheet:
        return forecast.essence(sheet)


SYSTEM = Stress()
