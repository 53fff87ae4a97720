"""Turn order is d20 + the Dexterity modifier. A tie goes to the higher modifier."""

from dataclasses import replace

from sanity_rules.fighters import FighterRules, FoeRoll, FoeScore, InitiativeDice, roll_name
from sanity_rules.foes import MAX_ATTACKS, MAX_ROLLS
from sanity_rules.procedure import Procedure
from sanity_rules.stress import checks
from sanity_rules.stress.d20 import Edge, Natural
from sanity_rules.stress.damage import TYPES, Damage
from sanity_rules.stress.foe import FoeAttack, Losses, NamedRoll, Stats
from sanity_rules.stress.hero import ABILITIES, DEX, Defence
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet
from sanity_rules.stress.side import Side

EDGES = {1: Edge.ADVANTAGE, 0: Edge.NONE, -1: Edge.DISADVANTAGE}


def _bounded(bonus: int) -> int:
    return min(max(bonus, -20), 30)


class Fighters(FighterRules[Sheet, Options, Stats, Losses]):
    def can_act(self, sheet: Sheet, options: Options) -> bool:
        return checks.why_unable(sheet) is None

    def initiative(self, sheet: Sheet, options: Options, trait: str) -> InitiativeDice:
        return InitiativeDice(1, 20, sheet.hero.modifier(DEX), sheet.hero.modifier(DEX))

    def foe_initiative(self, stats: Stats, harm: Losses, options: Options) -> InitiativeDice:
        return InitiativeDice(1, 20, stats.initiative, stats.initiative)

    def foe_roll(self, asked: FoeRoll, rating: int, options: Options) -> Procedure[FoeScore]:
        edge, modifier = EDGES[asked.edge], rating + asked.extra
        roll = Natural(checks.CHECK, edge.dice, edge, modifier, asked.difficulty, asked.name)
        natural = yield roll
        return FoeScore(natural + modifier, passed=roll.succeeds(natural) if roll.target else None)

    def as_foe(self, sheet: Sheet, options: Options) -> tuple[Stats, Losses]:
        hero, modifiers = sheet.hero, checks.modifiers(sheet.hero)
        saves = (checks.roll_name(ability, checks.Test.SAVE) for ability in ABILITIES)
        names = [*saves, *sorted(skill for skill, rank in hero.skills.items() if rank)]
        attacks = [
            FoeAttack(
                roll_name(each.name) or "Unarmed strike",
                _bounded(hero.to_hit(each)),
                Damage.parse(each.damage),
            )
            for each in (*hero.weapons, hero.unarmed)
            if each.damage
        ]
        defences = {kind: hero.defence(kind) for kind in TYPES}
        stats = Stats(
            rolls=tuple(NamedRoll(name, modifiers[name]) for name in names[:MAX_ROLLS]),
            attacks=tuple(attacks[:MAX_ATTACKS]),
            initiative=hero.modifier(DEX),
            armor_class=hero.armor_class,
            hit_points=sheet.maximum(Side.BODY),
            stress_points=sheet.maximum(Side.MIND),
            defences={kind: each for kind, each in defences.items() if each is not Defence.NONE},
        )
        return stats, Losses(sheet.missing(Side.BODY), sheet.missing(Side.MIND))

    def with_harm(self, sheet: Sheet, harm: Losses) -> Sheet:
        for side, lost in ((Side.BODY, harm.hit_points), (Side.MIND, harm.stress_points)):
            sheet = sheet.with_track(
                side, replace(sheet.track(side), points=sheet.maximum(side) - lost)
            )
        return sheet
