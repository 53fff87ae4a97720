"""Turn order is two dice, or a fitting Trait's (house). A tie goes to whoever has more dice."""

from dataclasses import replace

from sanity_rules.fighters import FighterRules, FoeRoll, FoeScore, InitiativeDice, roll_name
from sanity_rules.foes import MAX_ATTACKS
from sanity_rules.procedure import Procedure
from sanity_rules.warp.foe import FoeAttack, Losses, NamedRoll, Stats
from sanity_rules.warp.options import Options
from sanity_rules.warp.ordinary import ORDINARY, UNTRAINED
from sanity_rules.warp.pool import SIDES, Pool, Showing
from sanity_rules.warp.sheet import FIST, Sheet, Trait


def _named(sheet: Sheet) -> list[Trait]:
    traits = sheet.traits_in_order.values()
    return [trait for trait in traits if roll_name(trait.name)]


def _dice(sheet: Sheet, key: str = "") -> int:
    """Of the Trait with this key, or else of the one that they fight with."""
    trait = sheet.traits.get(key) or sheet.traits.get(sheet.person.fights_with)
    return trait.dice if trait else UNTRAINED


class Fighters(FighterRules[Sheet, Options, Stats, Losses]):
    def can_act(self, sheet: Sheet, options: Options) -> bool:
        return not sheet.person.is_down

    def initiative(self, sheet: Sheet, options: Options, trait: str) -> InitiativeDice:
        dice = next((each.dice for each in _named(sheet) if each.name == trait), UNTRAINED)
        return InitiativeDice(dice, SIDES, rating=dice)

    def initiative_traits(self, sheet: Sheet) -> list[str]:
        return [trait.name for trait in _named(sheet)]

    def foe_initiative(self, stats: Stats, harm: Losses, options: Options) -> InitiativeDice:
        return InitiativeDice(stats.initiative, SIDES, rating=stats.initiative)

    def foe_roll(self, asked: FoeRoll, rating: int, options: Options) -> Procedure[FoeScore]:
        dice, against = max(rating + asked.extra, 1), asked.difficulty or 0
        showing: Showing = yield Pool.of(ORDINARY, dice, asked.edge, against=against)
        is_judged = not against or showing.total == against  # A tie is a draw.
        return FoeScore(showing.total, passed=None if is_judged else showing.total > against)

    def as_foe(self, sheet: Sheet, options: Options) -> tuple[Stats, Losses]:
        person = sheet.person
        attacks = (
            FoeAttack(roll_name(each.name) or "Fist", _dice(sheet, each.trait), each.damage_factor)
            for each in (*person.weapons, FIST)[:MAX_ATTACKS]
        )
        stats = Stats(
            rolls=tuple(NamedRoll(roll_name(each.name), each.dice) for each in _named(sheet)),
            attacks=tuple(attacks),
            defence=_dice(sheet),
            hit_points=person.hit_points,
        )
        return stats, Losses(min(person.damage, person.hit_points))

    def with_harm(self, sheet: Sheet, harm: Losses) -> Sheet:
        return replace(sheet, person=replace(sheet.person, damage=harm.hit_points))
