"""An example campaign of Warhawks, with compels in hand and one soldier close to the end."""

from datetime import date

from campaign.characters.models import Character
from campaign.demo.downtimes import plan_downtime, resolve_downtime
from campaign.demo.stage import Stage
from campaign.fights.foes import HealthChange
from campaign.play import clock
from sanity_rules.calendar import Unit
from sanity_rules.warhawks.compels import Compel
from sanity_rules.warhawks.guns import Carried
from sanity_rules.warhawks.options import GUNS, Stat
from sanity_rules.warhawks.ordinary import ExtraEffort, Payment, StatRoll
from sanity_rules.warhawks.powers import UsePower
from sanity_rules.warhawks.rest import NightsRest, Plan
from sanity_rules.warhawks.sheet import Sheet, Stats
from sanity_rules.warhawks.shooting import Fire
from sanity_rules.warhawks.strain import GainStress, TakeDamage

CAMPAIGN = {"name": "Kestrel Company", "today": date(2071, 9, 14), "story_name": "The Relay"}


def _carrying(*names: str) -> dict[str, Carried]:
    armoury = {gun.name: gun for gun in GUNS}
    return {f"g{place:02}": Carried(armoury[name]) for place, name in enumerate(names, 1)}


SQUAD = {
    "Ines Varga": Sheet(
        "Company psychic",
        "Hears the dead give orders",
        Stats(body=2, reflexes=3, mind=3, will=4),
        guns=_carrying("Carbine", "Service pistol"),
        powers=("Danger sense", "Memory probe"),
        gear="Suppressant tablets, six left\nSomeone else's identity tags",
    ),
    "Jonah Pike": Sheet(
        "Heavy gunner",
        "Sadistic",
        Stats(body=5, reflexes=3, mind=2, will=2),
        guns=_carrying("Grenade launcher"),
    ),
    "Kit Adeyemi": Sheet(
        "Scout",
        "Cowardly",
        Stats(body=2, reflexes=5, mind=2, will=3),
        guns=_carrying("Service pistol", "Service pistol"),
    ),
    "Lena Sorokin": Sheet(
        "Sergeant",
        "Psychotic",
        Stats(body=3, reflexes=3, mind=3, will=3),
        guns=_carrying("Marksman's rifle"),
    ),
}


def play(stage: Stage) -> None:
    squad = [stage.cast(name, sheet, played="Ines" in name) for name, sheet in SQUAD.items()]
    _the_relay(stage, squad)
    _the_choir(stage, squad)


def _the_relay(stage: Stage, squad: list[Character]) -> None:
    ines, jonah, kit, lena = squad
    clock.begin_session(stage.seat, [each.pk for each in squad])
    ambush = stage.horror("An ambush", revealed=True)
    stage.face(ines, ambush, [4, 2, 5, 1])
    stage.face(jonah, ambush, [2, 1])
    stage.face(kit, ambush, [3, 3, 6])
    stage.do(kit, Fire("g01", off_hand="g02"), [5, 2])
    stage.do(lena, TakeDamage(9), [1, 4, 2])
    clock.end_scene(stage.seat)
    puppet = stage.horror(
        "Puppet soldier", "someone you knew", revealed=True, description="Corporal Haas, mostly."
    )
    stage.face(ines, puppet, [3, 1, 4, 2])
    stage.face(jonah, puppet, [5, 3])
    stage.face(kit, puppet, [2, 5, 4])
    for each in squad:
        stage.do(each, NightsRest())
    clock.end_session(stage.seat)
    clock.end_story(stage.seat, "The Choir")


def _the_choir(stage: Stage, squad: list[Character]) -> None:
    ines, jonah, kit, lena = squad
    on_duty = dict.fromkeys((ines, jonah), Plan(on_duty=True))
    resolve_downtime(stage, plan_downtime(stage, 1, Unit.MONTHS, on_duty))
    clock.begin_session(stage.seat, [each.pk for each in squad])
    stage.do(kit, StatRoll(Stat.REFLEXES, 15), [6, 4, 3, 3, 2])
    stage.do(jonah, Compel("The prisoner has stopped talking. Make him start."))
    stage.do(ines, UsePower("Memory probe"), [5, 2, 2, 6])
    stage.do(lena, GainStress(4, "Memory probe"), [3, 4, 1])
    clock.end_scene(stage.seat)
    stage.do(kit, ExtraEffort(Payment.STRESS, 2, "A dash across the yard"), [1, 4, 2])
    stage.do(ines, Fire("g01", shots=2, difficulty=10), [6, 2, 4, 3, 5, 6, 1])
    choir = stage.horror(
        "The Choir",
        "heard",
        alias="the singing under the hill",
        notes="Forty psychics wired into one mind. Ines trained with six of them.",
    )
    stage.face(jonah, choir, [4, 2])
    stage.face(kit, choir, [5, 4, 2])
    stage.face(ines, choir, [4, 3, 5, 2])
    stage.do(lena, TakeDamage(11), [5, 1, 3])
    plan_downtime(stage, 3, Unit.MONTHS, {jonah: Plan(), lena: Plan(on_duty=True)})


def fight(stage: Stage) -> None:
    """The Choir sends its puppets forward, with a sniper behind them."""
    stage.foes("Puppet soldier", 2)
    stage.foes("Sniper", hidden=True)
    stage.fight(HealthChange(1, "wounds"))
