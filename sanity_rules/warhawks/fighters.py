"""Turn order is a Reflexes roll (house). A tie goes to the higher Reflexes."""

from dataclasses import replace

from sanity_rules.fighters import FighterRules, FoeRoll, FoeScore, InitiativeDice, roll_name
from sanity_rules.foes import MAX_ATTACKS
from sanity_rules.procedure import Procedure
from sanity_rules.warhawks.foe import FoeAttack, Injuries, NamedRoll, Stats
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.ordinary import STAT_ROLL, StatDice
from sanity_rules.warhawks.sheet import Sheet


class Fighters(FighterRules[Sheet, Options, Stats, Injuries]):
    def can_act(self, sheet: Sheet, options: Options) -> bool:
        return not sheet.is_down(options)

    def initiative(self, sheet: Sheet, options: Options, trait: str) -> InitiativeDice:
        dice = sheet.dice(Stat.REFLEXES, options)
        return InitiativeDice(dice, options.die, rating=sheet.stats.reflexes)

    def foe_initiative(self, stats: Stats, harm: Injuries, options: Options) -> InitiativeDice:
        dice = harm.dice(stats.reflexes, options)
        return InitiativeDice(dice, options.die, rating=stats.reflexes)

    def foe_roll(self, asked: FoeRoll, rating: int, options: Options) -> Procedure[FoeScore]:
        target = None if asked.difficulty is None else options.to_beat(asked.difficulty)
        dice = max(rating + asked.extra, 1)
        total = yield StatDice(STAT_ROLL, dice, asked.name, target, die=options.die)
        return FoeScore(total, passed=None if target is None else total >= target)

    def as_foe(self, sheet: Sheet, options: Options) -> tuple[Stats, Injuries]:
        guns = [carried.gun for carried in sheet.guns.values()]
        attacks = [
            FoeAttack(name, sheet.stats.reflexes, gun.damage_dice, gun.damage_bonus)
            for gun in guns
            if (name := roll_name(gun.name))
        ]
        names = {stat: roll_name(options.stat_names.of(stat)) or stat.title() for stat in Stat}
        stats = Stats(
            rolls=tuple(NamedRoll(name, sheet.stats.of(stat)) for stat, name in names.items()),
            attacks=tuple(attacks[:MAX_ATTACKS]) or (FoeAttack("Fist", sheet.stats.body),),
            reflexes=sheet.stats.reflexes,
            body=sheet.stats.body,
            wounds=options.wounds_to_fall,
        )
        return stats, Injuries(sheet.wounds, sheet.damage)

    def with_harm(self, sheet: Sheet, harm: Injuries) -> Sheet:
        return replace(sheet, wounds=harm.wounds, damage=harm.damage)
