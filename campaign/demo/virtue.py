"""An example campaign of the Sanity Virtue: a winter in a mountain sanatorium."""

from datetime import date

from campaign.characters.models import Character
from campaign.demo.downtimes import plan_downtime, resolve_downtime
from campaign.demo.mortals import mortal
from campaign.demo.stage import Stage
from campaign.fights.foes import HealthChange
from campaign.play import clock
from sanity_rules.calendar import Unit
from sanity_rules.storyteller.actions import AwardExperience, OrdinaryRoll
from sanity_rules.storyteller.weapon import Weapon
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.derangement import NameDerangement
from sanity_rules.virtue.downtime import Meditation, Plan
from sanity_rules.virtue.permanent import LearnLore
from sanity_rules.virtue.sheet import Sheet

CAMPAIGN = {"name": "The Winter Cure", "today": date(1931, 1, 9), "story_name": "The Closed Ward"}

PARTY = {
    "Ilse Brandt": mortal(
        "223322334",
        "334",
        {"Alertness": 2, "Empathy": 3, "Stealth": 1, "Enigmas": 2, "Medicine": 3, "Science": 1},
        concept="Night nurse",
        nature="Caregiver",
        demeanor="Conformist",
        willpower=6,
        specialties={"Wits": "Emergencies"},
        backgrounds={"Allies": 2, "Contacts": 2, "Resources": 1},
        gear="Keys to every door but one\nA fob watch",
        weapons=(Weapon("Surgical scissors", 1),),
    ),
    "Brother Anselm": mortal(
        "222322343",
        "442",
        {"Awareness": 2, "Academics": 3, "Enigmas": 3, "Occult": 3, "Cthonic Lore": 1},
        concept="Chaplain and librarian",
        nature="Visionary",
        demeanor="Pedagogue",
        willpower=5,
    ),
    "Tomas Reiner": mortal(
        "334222322",
        "235",
        {"Athletics": 3, "Brawl": 2, "Survival": 3, "Firearms": 2, "Crafts": 2},
        concept="Mountain guide",
        nature="Survivor",
        demeanor="Curmudgeon",
        weapons=(Weapon("Ice axe", 1, damage=3),),
        willpower=7,
    ),
    "Lotte Weiss": mortal(
        "121433324",
        "343",
        {"Expression": 3, "Subterfuge": 2, "Etiquette": 3, "Performance": 3},
        concept="Soprano, taking the cure",
        nature="Bon Vivant",
        demeanor="Gallant",
        willpower=4,
        backgrounds={"Fame": 2, "Resources": 3},
    ),
}


def play(stage: Stage) -> None:
    party = [stage.cast(name, Sheet(each), played="Ilse" in name) for name, each in PARTY.items()]
    ilse, anselm, tomas, _ = party
    _the_closed_ward(stage, party)
    plans = {tomas: Plan(Meditation.DAILY), ilse: Plan(purchases=("Enigmas",))}
    resolve_downtime(stage, plan_downtime(stage, 2, Unit.MONTHS, plans), [9, 3])
    _the_thaw(stage, party)
    plans = {anselm: Plan(Meditation.DAILY), ilse: Plan(Meditation.WHEN_SAFE)}
    plan_downtime(stage, 2, Unit.DAYS, plans)


def _the_closed_ward(stage: Stage, party: list[Character]) -> None:
    ilse, anselm, tomas, _ = party
    clock.begin_session(stage.seat, [each.pk for each in party])
    stage.do(ilse, OrdinaryRoll("Perception", "Medicine"), [9, 8, 6, 5, 3, 2])
    returned = stage.horror(
        "A friend who comes back wrong",
        revealed=True,
        description="Dr Haller walked out into the snow in December. He is back on his rounds.",
    )
    stage.face(ilse, returned, [6, 6, 5, 4, 3, 2, 2])
    stage.face(tomas, returned, [5, 4, 2, 1, 6, 5, 3, 2])
    stage.do(tomas, NameDerangement("1", "Tremors"))
    stage.do(tomas, NameDerangement("2", "Dread of footsteps"))
    clock.end_scene(stage.seat)
    letters = stage.horror("Letters from the Ice", revealed=True)
    stage.face(anselm, letters, [9, 7, 4, 3, 2])
    stage.do(anselm, LearnLore(), entity=letters)
    stage.do(anselm, NameDerangement("1", "Obsession"))
    clock.set_date(stage.seat, date(1931, 1, 10))
    for each in (ilse, tomas):
        stage.do(each, Rest())
    stage.do(ilse, Meditate(), [10, 6, 5, 4, 3, 2])
    for each in party:
        stage.do(each, AwardExperience(7))
    clock.end_session(stage.seat)
    clock.end_story(stage.seat, "The Thaw")


def _the_thaw(stage: Stage, party: list[Character]) -> None:
    ilse, anselm, tomas, lotte = party
    clock.set_date(stage.seat, date(1931, 3, 20))
    clock.begin_session(stage.seat, [each.pk for each in party])
    elder = stage.horror(
        "Elder Thing",
        alias="what the glacier gave up",
        notes="It wrote the last six letters, and it wants them back.",
    )
    stage.face(tomas, elder, willpower=True)
    stage.face(anselm, elder, [5, 4, 3, 2])
    stage.face(lotte, elder, [5, 5, 4, 4, 3, 3, 2, 1])
    stage.face(ilse, elder, [7, 5, 4, 3, 3, 2, 1])


def fight(stage: Stage) -> None:
    """The thaw has woken the thing in the ice house, and what it keeps."""
    stage.foes("Elder Thing")
    stage.foes("Animated corpse", 2, hidden=True)
    stage.fight(HealthChange(2, "bashing"))
