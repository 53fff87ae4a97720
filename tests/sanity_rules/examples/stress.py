from sanity_rules.stress.brink import BreakdownSave, DeathSave
from sanity_rules.stress.checks import Check, DealDamage
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.damage import Amount, Damage
from sanity_rules.stress.levels import LevelUp
from sanity_rules.stress.rest import Heal, ShortRest
from tests.sanity_rules.examples.reading import example
from tests.sanity_rules.stress.cast import attack, counted, hero, take


def losses(play):
    struck = play.fact("stress.struck")
    return [f"{struck.hit_points} hit points", f"{struck.stress} SP"]


@example("a check", "stress")
def a_check(play):
    play(Check("Dexterity", Edge.ADVANTAGE, dc=15), hero(Dexterity=14))
    checked = play.fact("stress.checked")
    return [checked.total, "succeeds" if checked.passed else "fails"]


@example("a new level", "stress")
def a_new_level(play):
    play(LevelUp(True, True), hero(hit_die=8, Constitution=14, Charisma=12))
    gained = play.fact("stress.levelled")
    return [f"{gained.hit_points} hit points", f"{gained.stress_points} SP"]


@example("dealing damage", "stress")
def dealing_damage(play):
    play(DealDamage(Damage.parse("1d12+4 slashing")), hero())
    dealt = play.fact("stress.dealt")
    return [f"{dealt.hit_points} damage", f"{dealt.stress} stress"]


@example("a horror's attack", "stress")
def a_horrors_attack(play):
    play(attack("4d6 cold", "Constitution", 13), hero())
    return losses(play)


@example("a fall", "stress")
def a_fall(play):
    play(take("2d6 bludgeoning"), hero())
    return losses(play)


@example("Breakdown saves", "stress")
def breakdown_saves(play):
    play(BreakdownSave(), counted(hero(sp=0), failures=1))
    return [f"{play.fact('stress.held_on').failures} failures", play.fact("stress.broke_down").name]


@example("a death save", "stress")
def a_death_save(play):
    after = play(DeathSave(), counted(hero(hp=0), "body", successes=2))
    return [f"{after.body.hours} hours"]


@example("a potion", "stress")
def a_potion(play):
    return [f"{play(Heal(Amount.parse('2d4+2')), hero(hp=10)).body.points} hit points"]


@example("a short rest", "stress")
def a_short_rest(play):
    after = play(ShortRest(1, 2), hero(hp=20, sp=5))
    return [f"{after.body.points} hit points", f"{after.mind.points} SP"]
