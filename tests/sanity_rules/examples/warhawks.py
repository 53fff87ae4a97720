from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.guns import Carried, Design, Workshop, sketch
from sanity_rules.warhawks.options import Stat
from sanity_rules.warhawks.ordinary import StatRoll
from sanity_rules.warhawks.shooting import Fire
from sanity_rules.warhawks.strain import TakeDamage
from tests.sanity_rules.examples.reading import example
from tests.sanity_rules.warhawks.squad import horror, soldier


@example("an ordinary roll", "warhawks")
def an_ordinary_roll(play):
    play(StatRoll(Stat.REFLEXES, 10), soldier())
    rolled = play.fact("warhawks.rolled")
    return [rolled.total, "succeeds" if rolled.success else "fails"]


@example("a stress test", "warhawks")
def a_stress_test(play):
    holding = play(horror(3), soldier(stress=4))
    broken = play(horror(5), holding)
    return [
        f"{holding.stress} stress",
        play.fact("warhawks.stressed").held,
        f"{broken.stress} stress",
        f"{broken.points} Insanity Point",
    ]


@example("a damage test", "warhawks")
def a_damage_test(play):
    after = play(TakeDamage(6), soldier(damage=5))
    return [
        play.fact("warhawks.damaged").held,
        f"{after.damage} damage",
        f"{after.wounds} Wound",
        f"{after.dice(Stat.BODY, play.table.options)} dice",
    ]


@example("firing", "warhawks")
def firing(play):
    rifle = sketch(Design("Rifle", GunClass.RIFLE, caliber=1, bullets=3, barrel=3), Workshop())
    play(Fire("g01", shots=2, difficulty=10), soldier(guns={"g01": Carried(rifle)}))
    fired = play.fact("warhawks.fired")
    return [fired.aim, "{} and {} damage".format(*fired.damage), f"{fired.left} shots"]
