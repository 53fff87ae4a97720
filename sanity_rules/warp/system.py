from dataclasses import replace

from sanity_rules.procedure import Procedure, unchanged
from sanity_rules.system import Affliction, Gauge, Moment, System
from sanity_rules.warp import refusals, traits
from sanity_rules.warp.called_roll import CalledRoll
from sanity_rules.warp.combat import ATTACKS, WeaponAttack
from sanity_rules.warp.cracks import CrackTrait, MendCrack, at_the_brink
from sanity_rules.warp.downtime import Month
from sanity_rules.warp.fighters import Fighters
from sanity_rules.warp.foe import Foes
from sanity_rules.warp.madness import MadnessRoll
from sanity_rules.warp.options import Options
from sanity_rules.warp.ordinary import AwardExperience, TraitRoll
from sanity_rules.warp.outcome import outcome
from sanity_rules.warp.rating import MAX_HORROR_DICE, Rating
from sanity_rules.warp.sheet import CENTRAL, Sheet, WarpTable
from sanity_rules.warp.traits import follow_fringe_marks
from sanity_rules.warp.view import State, View, view
from sanity_rules.warp.weapons import RemoveWeapon, SaveWeapon
from sanity_rules.warp.wounds import ChangeHitPoints

KEPT_BY_PLAYER = ("damage", "fights_with", "motivation", "important_person", "gear", "notes")


class Warp(System[Sheet, Options]):
    key = "warp"
    sheet = Sheet
    options = Options
    rating = Rating
    encounter = MadnessRoll
    called_roll = CalledRoll
    actions = (
        CalledRoll,
        *(TraitRoll, ChangeHitPoints, AwardExperience, CrackTrait, MendCrack),
        *(traits.AddTrait, traits.RemoveTrait, traits.GrantTrait, traits.StripTrait),
        *(SaveWeapon, RemoveWeapon, WeaponAttack),
    )
    recovery = Month
    attacks = ATTACKS
    foes = Foes()
    fighters = Fighters()
    player_sets_in_draft = ("person", "traits", "mind.madness")
    player_sets_in_play = tuple(f"person.{name}" for name in KEPT_BY_PLAYER)
    outcomes = tuple(State)
    serious_outcome = State.CRACKED
    ratings = tuple(Rating(dice) for dice in range(1, MAX_HORROR_DICE + 1))
    shares_rolls = True

    def view(self, sheet: Sheet, table: WarpTable) -> View:
        return view(sheet)

    def gauge(self, sheet: Sheet, table: WarpTable) -> Gauge:
        """The dice without a crack: every failed Madness roll takes one."""
        dice = sum(trait.dice for trait in sheet.traits.values())
        madness = sheet.mind.madness
        sound = sum(sheet.sound.values())
        return Gauge(sound, max(dice, madness), {"madness": madness})

    def outcome(self, before: Sheet, after: Sheet) -> State:
        return outcome(before, after)

    def is_lost(self, sheet: Sheet) -> bool:
        return sheet.started and sheet.is_lost

    def spare(self, sheet: Sheet, table: WarpTable) -> Sheet:
        return at_the_brink(sheet)

    def afflictions(self, sheet: Sheet, table: WarpTable) -> tuple[Affliction, ...]:
        found = [
            Affliction("crack", sheet.traits[crack.trait].name, crack.since)
            for crack in sheet.mind.cracks
        ]
        if sheet.person.is_down:
            found.append(Affliction("down", disabling=True))
        elif sheet.person.damage:
            found.append(Affliction("wounds"))
        return tuple(found)

    def approve(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        return traits.start(sheet, table)

    def settle(self, before: Sheet, after: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if CENTRAL not in after.traits:
            raise refusals.CentralTraitMissing
        if before.started and not after.started:
            raise refusals.AlreadyStarted
        if any(crack.trait not in after.traits for crack in after.mind.cracks):
            raise refusals.CrackWithoutTrait
        names = [trait.name.casefold() for trait in after.traits.values() if trait.name]
        if after.started and len(names) < len(after.traits):
            raise refusals.TraitUnnamed
        if len(set(names)) < len(names):
            raise refusals.TraitNameTaken
        if after.started and after.traits is not before.traits:
            return follow_fringe_marks(before, after, table)
        return unchanged(after)

    def mark(self, sheet: Sheet, moment: Moment, table: WarpTable) -> Procedure[Sheet]:
        """The experience pool is whole again at each game session."""
        if moment is Moment.SESSION_START and sheet.person.experience_used:
            sheet = replace(sheet, person=replace(sheet.person, experience_used=0))
        return unchanged(sheet)


SYSTEM = Warp()
