from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.procedure import replay
from sanity_rules.warp.madness import MadnessRoll
from sanity_rules.warp.options import Options
from sanity_rules.warp.rating import Rating
from sanity_rules.warp.sheet import Crack, Mind, Sheet, Trait
from sanity_rules.warp.system import SYSTEM

TODAY = date(1992, 6, 1)
TABLE = Table(Options(), TODAY)
KEYS = ("central", "1", "2", "3")


def sheet(dice=(4, 3, 3), cracks=(), madness=0, fringe=(), **others):
    """Each of `dice` and `cracks` starts with the central Trait."""
    traits = {
        key: Trait(f"Trait {key}", dice=count, fringe=key in fringe)
        for key, count in zip(KEYS, dice, strict=False)
    }
    made = [
        Crack(key, TODAY) for key, count in zip(KEYS, cracks, strict=False) for _ in range(count)
    ]
    return Sheet(traits=traits, mind=Mind(madness, tuple(made)), **{"started": True, **others})


def meet(dice=2, trait=""):
    return MadnessRoll(Horror("horror", Rating(dice)), trait=trait and f"Trait {trait}")


def do(action, before, *throws, **options):
    return replay(SYSTEM.resolve(action, before, Table(Options(**options), TODAY)), *throws)


def cracks(sheet):
    return tuple(len(sheet.cracks_in(key)) for key in ("central", *sheet.sides))
