from datetime import date

from sanity_rules.action import Action
from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.storyteller.actions import (
    OrdinaryRoll,
)
from sanity_rules.storyteller.attacks import ATTACKS, WeaponAttack
from sanity_rules.storyteller.called_roll import CalledRoll
from sanity_rules.storyteller.fighters import Fighters
from sanity_rules.storyteller.foe import Foes
from sanity_rules.storyteller.healing import wounds_of
from sanity_rules.storyteller.person import KEPT_BY_PLAYER
from sanity_rules.storyteller.shared_actions import SHARED_ACTIONS
from sanity_rules.storyteller.therapy import lasting
from sanity_rules.system import Affliction, Gauge, Moment, System
from sanity_rules.virtue import settling
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.check import Drain, SanityCheck
from sanity_rules.virtue.derangement import Derange, Lift, NameDerangement, end_scenes
from sanity_rules.virtue.downtime import Month
from sanity_rules.virtue.mind import TRACK
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.outcome import outcome
from sanity_rules.virtue.permanent import BuySanity, LearnLore, SpendExperience, start
from sanity_rules.virtue.rating import Rating
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.view import State, View, view


class Virtue(System[Sheet, Options]):
    key = "virtue"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = SanityCheck
    called_roll: type[CalledRoll[Sheet, Options]] = CalledRoll
    actions: tuple[type[Action[Sheet, Options]], ...] = (
        CalledRoll,
        OrdinaryRoll,
        Meditate,
        Rest,
        Drain,
        BuySanity,
        LearnLore,
        Derange,
        NameDerangement,
        Lift,
        *SHARED_ACTIONS,
        SpendExperience,
        WeaponAttack,
    )
    recovery = Month
    attacks = ATTACKS
    foes = Foes[Options]()
    fighters = Fighters[Sheet, Options]()
    player_sets_in_draft = ("person",)
    player_sets_in_play = tuple(f"person.{name}" for name in KEPT_BY_PLAYER)
    outcomes = tuple(State)
    serious_outcome = State.DERANGED
    awards = (Rest,)
    ratings = tuple(
        Rating(difficulty, loss) for loss in (1, 2, 3, 4, 6, 8, 10) for difficulty in range(4, 11)
    )

    def view(self, sheet: Sheet, table: VirtueTable) -> View:
        return view(sheet, table)

    def gauge(self, sheet: Sheet, table: VirtueTable) -> Gauge:
        marks = {"permanent": sheet.mind.permanent, "ceiling": sheet.ceiling}
        return Gauge(sheet.mind.temporary, TRACK, marks)

    def outcome(self, before: Sheet, after: Sheet) -> State:
        return outcome(before, after)

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.mind.is_lost

    def spare(self, sheet: Sheet, table: VirtueTable) -> Sheet:
        return settling.at_the_brink(sheet)

    def afflictions(self, sheet: Sheet, table: VirtueTable) -> tuple[Affliction, ...]:
        derangements = (
            lasting(key, each, table.options)
            if each.is_permanent
            else Affliction("passing", each.name, each.since, each.worked_off)
            for key, each in sorted(sheet.mind.derangements.items(), key=lambda row: row[1].since)
        )
        return (*derangements, *wounds_of(sheet.person))

    def approve(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        return start(sheet)

    def settle(self, before: Sheet, after: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        return settling.settle(before, after, table)

    def mark(self, sheet: Sheet, moment: Moment, table: VirtueTable) -> Procedure[Sheet]:
        """A game session ends nothing: it may break off in the middle of a scene."""
        if moment in (Moment.SCENE_END, Moment.STORY_END):
            return end_scenes(sheet, 1)
        return unchanged(sheet)

    def pass_days(self, sheet: Sheet, since: date, table: VirtueTable) -> Procedure[Sheet]:
        """Each new day ends a scene."""
        return end_scenes(sheet, max((table.today - since).days, 0))


SYSTEM = Virtue()
