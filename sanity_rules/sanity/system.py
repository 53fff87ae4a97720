from dataclasses import replace
from datetime import date

from sanity_rules.action import Action
from sanity_rules.procedure import Procedure
from sanity_rules.sanity import follow_ups, passage, rulings
from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.attacks import ATTACKS, WeaponAttack
from sanity_rules.sanity.called_roll import CalledRoll
from sanity_rules.sanity.ceiling import fix_base, hold_to_ceiling
from sanity_rules.sanity.downtime import Month, SpendExperience
from sanity_rules.sanity.gain import GainRoll, mastered, reward_mastery
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.mind import TRACK, Source, State
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.refusals import AboveCeiling, BaseIsZero
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.sanity.view import View, view
from sanity_rules.storyteller.fighters import Fighters
from sanity_rules.storyteller.foe import Foes
from sanity_rules.storyteller.healing import wounds_of
from sanity_rules.storyteller.person import KEPT_BY_PLAYER, settled
from sanity_rules.storyteller.shared_actions import SHARED_ACTIONS
from sanity_rules.storyteller.therapy import lasting
from sanity_rules.system import Affliction, Gauge, Moment, Spared, System

# What advice picks from. With an automatic loss X is never rolled, so one X stands for all.
RATINGS = (
    *(Rating(Factor(x, y)) for y in range(1, 11) for x in range(y + 1)),
    *(Rating(Factor(0, y, automatic)) for automatic in (1, 2, 3) for y in range(automatic, 11)),
)


class Sanity(System[Sheet, Options]):
    key = "sanity"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = SanityRoll
    called_roll = CalledRoll
    actions: tuple[type[Action[Sheet, Options]], ...] = (
        CalledRoll,
        OrdinaryRoll,
        GainRoll,
        ConscienceRoll,
        LiveByNature,
        *SHARED_ACTIONS,
        SpendExperience,
        WeaponAttack,
        rulings.Derange,
        rulings.NameDerangement,
        rulings.EndEpisode,
        rulings.WorkOff,
        rulings.SetShaken,
        rulings.Inure,
        rulings.BringBack,
        follow_ups.TakeSchedule,
        follow_ups.PayForLore,
        follow_ups.RemorseRoll,
        follow_ups.Decline,
    )
    recovery = Month
    attacks = ATTACKS
    foes = Foes[Options]()
    fighters = Fighters[Sheet, Options]()
    player_sets_in_draft = ("person",)
    player_sets_in_play = tuple(f"person.{name}" for name in KEPT_BY_PLAYER)
    outcomes = tuple(State)
    serious_outcome = State.INSANE
    awards = (GainRoll,)
    ratings = RATINGS

    def view(self, sheet: Sheet, table: SanityTable) -> View:
        return view(sheet, table)

    def gauge(self, sheet: Sheet, table: SanityTable) -> Gauge:
        marks = {"base": sheet.mind.base, "ceiling": sheet.ceiling(table.options)}
        return Gauge(sheet.mind.current, TRACK, marks)

    def outcome(self, before: Sheet, after: Sheet) -> State:
        if after.mind.is_lost:
            return State.PERMANENTLY_INSANE
        if len(after.mind.derangements) > len(before.mind.derangements):
            return State.INSANE
        return State.SHAKEN if len(after.mind.shaken) > len(before.mind.shaken) else State.SANE

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.mind.is_lost

    def spare(self, sheet: Sheet, table: SanityTable) -> Sheet:
        return rulings.at_the_brink(sheet)

    def afflictions(self, sheet: Sheet, table: SanityTable) -> tuple[Affliction, ...]:
        found = []
        for key, each in sorted(sheet.mind.derangements.items(), key=lambda row: row[1].since):
            if episode := each.episode:
                found.append(Affliction("insane", each.name, episode.start, episode.end, True))
            found.append(lasting(key, each, table.options))
        return (*found, *wounds_of(sheet.person))

    def approve(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        # Only a fourth dot reached in play pays Gain dice.
        sheet = sheet.with_mind(replace(sheet.mind, mastered=tuple(mastered(sheet))))
        return fix_base(sheet, table)

    def settle(self, before: Sheet, after: Sheet, table: SanityTable) -> Procedure[Sheet]:
        mind = after.mind
        person = settled(before.person, after.person, LORE, in_play=mind.base > 0)
        if person is not after.person:
            after = Sheet(person, mind)
        if not mind.base:
            if before.mind.base:
                raise BaseIsZero
            return after
        if mind.current > max(before.mind.current, ceiling := after.ceiling(table.options)):
            raise AboveCeiling(ceiling)
        if mind.is_lost != bool(mind.lost_to):  # Current was set by hand
            source = Source("storyteller") if mind.is_lost else None
            after = after.with_mind(replace(mind, lost_to=source))
        if table.spares and mind.crossed == TRACK:  # by hand, since Lore stops at five
            yield Spared()
            after = after.with_mind(replace(after.mind, crossed=TRACK - 1))
        after = yield from hold_to_ceiling(after, table)
        if after.person.abilities == before.person.abilities:
            return after
        return (yield from reward_mastery(after, table))

    def after_edit(self, before: Sheet, after: Sheet, table: SanityTable) -> Sheet:
        return follow_ups.after_edit(before, after, table.options)

    def mark(self, sheet: Sheet, moment: Moment, table: SanityTable) -> Procedure[Sheet]:
        return passage.mark(sheet, moment)

    def pass_days(self, sheet: Sheet, since: date, table: SanityTable) -> Procedure[Sheet]:
        return passage.pass_days(sheet, since, table)

    def hides_mind(self, options: Options) -> bool:
        return options.hidden_sanity

    def unused_ratings(self, options: Options) -> tuple[str, ...]:
        return () if options.mythos else ("mythos", "lore")


SYSTEM = Sanity()
