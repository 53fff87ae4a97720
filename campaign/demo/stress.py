"""An example campaign of 5e Stress, in the middle of a fight in its second story."""

from dataclasses import replace
from datetime import date

from campaign.characters.edits import Edit
from campaign.characters.models import Character
from campaign.demo.downtimes import plan_downtime, resolve_downtime
from campaign.demo.stage import Stage
from campaign.fights.foes import HealthChange
from campaign.play import clock
from sanity_rules.calendar import Unit
from sanity_rules.stress.brink import BreakdownSave, Restore
from sanity_rules.stress.checks import Check, DealDamage
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.downtime import Activity, Plan
from sanity_rules.stress.hero import ABILITIES, Defence, Hero, settled
from sanity_rules.stress.rest import ShortRest
from sanity_rules.stress.sheet import Sheet, Track
from sanity_rules.stress.weapon import Weapon

CAMPAIGN = {"name": "The Drowned Abbey", "today": date(1342, 9, 14), "story_name": "The Causeway"}


def _sheet(hero: Hero, scores: tuple[int, ...], skills: list[str]) -> Sheet:
    """A character of level 7, with the hit die, saves and hit points of the class."""
    abilities = dict(zip(ABILITIES, scores, strict=True))
    hero = replace(hero, level=7, abilities=abilities, skills=dict.fromkeys(skills, 1))
    hero = settled(Hero(), hero)
    return Sheet(hero, Track(hero.most_hit_points), Track(hero.max_stress_points))


PARTY = {
    "Brannoch Reed": _sheet(
        Hero(
            "Barbarian",
            "Human",
            "Eel catcher",
            armor_class=15,
            speed=40,
            weapons=(
                Weapon("Greataxe", 1, "Strength", damage="1d12+4 slashing"),
                Weapon("Eel spear", 2, "Strength", damage="1d6+4 piercing", notes="thrown"),
            ),
            gear="A tarred rope\nHis sister's ferry token",
        ),
        (18, 14, 16, 10, 12, 8),
        ["Athletics", "Intimidation", "Perception", "Survival"],
    ),
    "Sister Oda": _sheet(
        Hero(
            "Cleric",
            "Dwarf",
            "The abbey's last novice",
            armor_class=18,
            defences={"poison": Defence.RESISTANT},
        ),
        (13, 10, 14, 10, 18, 14),
        ["Insight", "Medicine", "Religion"],
    ),
    "Quill": _sheet(
        Hero("Rogue", "Halfling", "Relic thief", armor_class=16),
        (8, 18, 12, 13, 12, 12),
        ["Deception", "Perception", "Sleight of Hand", "Stealth"],
    ),
    "Ysolde Varn": _sheet(
        Hero("Wizard", "Elf", "Surveyor", armor_class=12),
        (8, 14, 14, 18, 12, 6),
        ["Arcana", "History", "Investigation"],
    ),
}


def play(stage: Stage) -> None:
    party = [stage.cast(name, sheet, played="Brannoch" in name) for name, sheet in PARTY.items()]
    _the_causeway(stage, party)
    _the_nave(stage, party)
    plan_downtime(stage, 1, Unit.MONTHS, {party[2]: Plan(Activity.TRAIN)})


def _the_causeway(stage: Stage, party: list[Character]) -> None:
    brannoch, oda, quill, ysolde = party
    clock.begin_session(stage.seat, [each.pk for each in party])
    stage.do(quill, Check("Stealth", Edge.ADVANTAGE, dc=15), [6, 14])
    eel = stage.horror("Choir eel", revealed=True, description="It sings through what it bites.")
    stage.face(brannoch, eel, [4, 5, 6])
    stage.face(ysolde, eel, [2, 3, 4])
    widow = stage.horror(
        "Salt widow", "veiled", revealed=True, description="She asks after her husband."
    )
    stage.face(oda, widow, [15, 4])
    stage.face(ysolde, widow, [4, 5])
    for faces in ([7], [13], [1, 3]):
        stage.do(ysolde, BreakdownSave(), faces)
    stage.do(brannoch, ShortRest(1, 2), [9, 3, 4])
    clock.set_date(stage.seat, date(1342, 9, 25))
    stage.do(ysolde, Restore())
    clock.end_session(stage.seat)
    clock.end_story(stage.seat, "The Ninety-Year Sermon")
    plans = dict.fromkeys(party, Plan(Activity.TRAIN))
    plans[oda] = Plan(Activity.TRAIN, roll_stress_die=True)
    resolve_downtime(stage, plan_downtime(stage, 1, Unit.MONTHS, plans), [4])


def _the_nave(stage: Stage, party: list[Character]) -> None:
    brannoch, oda, quill, ysolde = party
    clock.set_date(stage.seat, date(1342, 10, 31))
    clock.begin_session(stage.seat, [each.pk for each in party])
    abbot = stage.horror("The Drowned Abbot", "preaching", alias="the voice from the flooded nave")
    stage.face(oda, abbot, [12, 5, 4])
    stage.face(quill, abbot, [9, 7, 6])
    stage.face(ysolde, abbot, [3, 8, 5])
    stage.do(ysolde, BreakdownSave(), [6])
    stage.do(brannoch, Edit("hero.raging", ("true",)))
    stage.do(brannoch, Check("Strength attack", Edge.ADVANTAGE, dc=16), [8, 20])
    stage.do(brannoch, DealDamage(Damage.parse("1d12+6 slashing"), critical=True), [9, 5])
    headsman = stage.horror(
        "Abbey headsman", revealed=True, description="Nobody ever gave him the order to stop."
    )
    stage.face(brannoch, headsman, [11, 4, 8])


def fight(stage: Stage) -> None:
    """The headsman bars the nave, while the crows gather above it."""
    stage.foes("Abbey headsman")
    stage.foes("Gallows crow", 2)
    stage.fight(HealthChange(17, "hit_points"))
