from dataclasses import replace
from datetime import date

from sanity_rules.action import Action
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.stress import aftermath, brink
from sanity_rules.stress.attack import Attack, TakeDamage
from sanity_rules.stress.called_roll import CalledRoll
from sanity_rules.stress.checks import Check, DealDamage
from sanity_rules.stress.combat import ATTACKS, WeaponAttack
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.downtime import Month
from sanity_rules.stress.fighters import Fighters
from sanity_rules.stress.foe import Foes
from sanity_rules.stress.levels import ChooseHitDie, LevelUp
from sanity_rules.stress.options import Options
from sanity_rules.stress.outcome import Outcome, outcome
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.refusals import HitDieUnknown
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.sheet import LONGEST_WAIT, Sheet, StressTable
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import View, view
from sanity_rules.stress.weapons import RemoveWeapon, SaveWeapon
from sanity_rules.system import Affliction, Gauge, Moment, System

KEPT_BY_PLAYER = (
    *("armor_class", "speed", "raging", "defences"),
    *("attacks", "features", "gear", "notes"),
)

# What advice picks from. Each deals at least as much stress, and more damage, than the last.
RATINGS = tuple(
    Rating(Damage.parse(text))
    for text in (
        *("1d4", "1d6+1", "1d8+2", "2d6+2", "2d6+3", "2d8+4", "2d10+5", "3d10+5", "3d12+6"),
        *("4d12+6", "5d12+7", "6d12+8", "8d12+8", "10d12+10", "14d12+10", "20d12+10"),
    )
)


class Stress(System[Sheet, Options]):
    key = "stress"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = Attack
    called_roll = CalledRoll
    actions = (
        CalledRoll,
        *(Check, DealDamage, TakeDamage, Heal, ShortRest, LongRest, LevelUp, ChooseHitDie),
        *(SaveWeapon, RemoveWeapon, WeaponAttack),
        *(brink.BreakdownSave, brink.DeathSave, brink.Stabilise, brink.Wait, brink.Restore),
    )
    recovery = Month
    attacks = ATTACKS
    foes = Foes()
    fighters = Fighters()
    player_sets_in_draft = ("hero", "temporary_hit_points")
    player_sets_in_play = ("temporary_hit_points", *(f"hero.{name}" for name in KEPT_BY_PLAYER))
    indivisible = ("body", "mind")  # Saves are counted only at 0 points.
    outcomes = tuple(Outcome)
    serious_outcome = Outcome.FUGUE
    awards = (ShortRest, LongRest, Heal)
    ratings = RATINGS

    def view(self, sheet: Sheet, table: StressTable) -> View:
        return view(sheet)

    def gauge(self, sheet: Sheet, table: StressTable) -> Gauge:
        maximum = sheet.maximum(Side.MIND)
        return Gauge(sheet.mind.points, maximum, {"maximum": maximum})

    def outcome(self, before: Sheet, after: Sheet) -> Outcome:
        return outcome(before, after)

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.is_lost

    def spare(self, sheet: Sheet, table: StressTable) -> Sheet:
        return brink.spare(sheet)

    def ends(self, before: Sheet, after: Sheet) -> bool:
        """A hero who is played on in a Breakdown can still die."""
        return (after.body.is_over and not before.body.is_over) or super().ends(before, after)

    def resolve_spared(
        self, action: Action[Sheet, Options], sheet: Sheet, table: StressTable
    ) -> Procedure[Sheet]:
        """Being spared death does not cure a Breakdown that the hero already had."""
        spared = yield from super().resolve_spared(action, sheet, table)
        if not sheet.mind.is_over:
            return spared
        return replace(spared, mind=sheet.mind, breakdown=sheet.breakdown)

    def afflictions(self, sheet: Sheet, table: StressTable) -> tuple[Affliction, ...]:
        breakdowns = filter(None, (*sheet.cured, sheet.breakdown))
        found = [Affliction("breakdown", b.entry.name, b.start, b.end, True) for b in breakdowns]
        if sheet.mind.emptied and not sheet.breakdown:
            found.append(Affliction("fugue", start=sheet.mind.emptied, disabling=True))
        if sheet.body.emptied and not sheet.body.is_over:
            found.append(Affliction("unconscious", start=sheet.body.emptied, disabling=True))
        elif sheet.missing(Side.BODY) and not sheet.body.is_over:
            found.append(Affliction("wounds"))
        return tuple(found)

    def approve(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if sheet.hero.asks_hit_die:
            raise HitDieUnknown
        return unchanged(sheet)

    def settle(self, before: Sheet, after: Sheet, table: StressTable) -> Procedure[Sheet]:
        return aftermath.settle(before, after, table)

    def mark(self, sheet: Sheet, moment: Moment, table: StressTable) -> Procedure[Sheet]:
        if moment is Moment.TURN:
            return unchanged(brink.next_turn(sheet))
        is_over = moment in (Moment.SCENE_END, Moment.STORY_END)
        return unchanged(brink.after_the_scene(sheet) if is_over else sheet)

    def calls(self, sheet: Sheet, moment: Moment) -> list[Action[Sheet, Options]]:
        saves = (brink.DeathSave(), brink.BreakdownSave()) if moment is Moment.TURN else ()
        return [save for save in saves if sheet.must_save(save.side)]

    def pass_days(self, sheet: Sheet, since: date, table: StressTable) -> Procedure[Sheet]:
        if table.today <= since:
            return unchanged(sheet)
        later = brink.pass_hours(brink.after_the_scene(sheet), LONGEST_WAIT)
        return aftermath.follow(later, table)


SYSTEM = Stress()
