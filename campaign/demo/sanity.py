"""An example campaign of World of Darkness Sanity, in the middle of its second story."""

from datetime import date

from campaign.characters.edits import Edit
from campaign.characters.list_edits import change_list
from campaign.characters.models import Character
from campaign.demo.downtimes import plan_downtime, resolve_downtime
from campaign.demo.mortals import mortal
from campaign.demo.stage import Stage
from campaign.fights.foes import HealthChange
from campaign.play import clock
from sanity_rules.calendar import Unit
from sanity_rules.campaign_lists import put
from sanity_rules.sanity.downtime import Activity, Plan
from sanity_rules.sanity.gain import GainRoll, Occasion
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.rulings import NameDerangement
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.storyteller.actions import AwardExperience
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.keys import numbered
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.point_pool import PointPool
from sanity_rules.storyteller.rated_item import ItemKind, RatedItem
from sanity_rules.storyteller.therapy import Analyst
from sanity_rules.storyteller.weapon import AttackAbility, Weapon

CAMPAIGN = {"name": "The Harbour Lights", "today": date(1925, 11, 2), "story_name": "The Wake"}


PARTY = {
    "Ada Marlowe": mortal(
        "232232433",
        "334",
        {"Alertness": 3, "Streetwise": 2, "Drive": 1, "Firearms": 2, "Investigation": 4, "Law": 2},
        concept="Private detective",
        nature="Judge",
        demeanor="Loner",
        willpower=7,
        specialties={"Investigation": "Missing persons"},
        backgrounds={"Contacts": 3, "Resources": 2},
        gear="Her brother's last letter",
        weapons=(Weapon(".38 revolver", 1, AttackAbility.FIREARMS, 4, adds_strength=False),),
    ),
    "Ben Okafor": mortal(
        "233322332",
        "433",
        {"Athletics": 3, "Empathy": 2, "Stealth": 2, "Academics": 3, "Science": 2},
        concept="Student",
        nature="Visionary",
        demeanor="Jester",
        willpower=3,
    ),
    "Cora Lindqvist": mortal(
        "122332343",
        "433",
        {"Empathy": 3, "Etiquette": 2, "Medicine": 3, "Psychoanalysis": 3, "Academics": 2},
        concept="Psychiatrist",
        nature="Caregiver",
        demeanor="Director",
        willpower=5,
        backgrounds={"Resources": 3, "Influence": 2},
    ),
    "Dev Raman": mortal(
        "222232343",
        "334",
        {"Awareness": 3, "Subterfuge": 2, "Enigmas": 3, "Occult": 3, "Mythos Lore": 1},
        concept="Dealer in rare books",
        nature="Fanatic",
        demeanor="Gallant",
        willpower=8,
    ),
    "Eli Thorne": mortal(
        "334222223",
        "234",
        {"Brawl": 3, "Intimidation": 2, "Drive": 3, "Larceny": 2, "Melee": 2},
        concept="Chauffeur",
        nature="Survivor",
        demeanor="Conformist",
        willpower=4,
        kind=CharacterKind.GHOUL,
        rated=numbered(
            RatedItem("Potence", cost=1, paid_from="1"),
            RatedItem("Nightmares", ItemKind.FLAW, notes="He wakes with the taste of it."),
        ),
        pools=numbered(PointPool("Vitae", 2, 3)),
        weapons=(Weapon("Tyre iron", 1, damage=2, kind=DamageKind.BASHING),),
    ),
}

ANALYSTS = (
    Analyst(
        "Dr Halloran", 6, description="Trained in Vienna. She writes nothing down until you leave."
    ),
    Analyst("The Larches", 4, True, "A rest home, forty miles inland. No window faces the sea."),
)

RECAP = """\
They came to the wake of Silas Marsh, who had been nine days in the harbour. Ada had the lid off \
the coffin while the family was at prayers. Ben looked too, and wished that he had not.

At midnight there was a knock at the kitchen door. The coffin was empty, and Silas had walked \
home. Eli held the door for as long as it could be held.

Nobody has yet asked the Marsh girl why she had laid a place for him."""


def play(stage: Stage) -> None:
    party = [
        stage.cast(name, Sheet(person), played="Ada" in name) for name, person in PARTY.items()
    ]
    _the_wake(stage, party)
    _the_winter(stage, party)
    _the_bay(stage, party)
    _the_spring(stage, party)


def _the_wake(stage: Stage, party: list[Character]) -> None:
    ada, ben, _, _, eli = party
    clock.begin_session(stage.seat, [each.pk for each in party])
    stage.do(ada, OrdinaryRoll("Perception", "Investigation"), [9, 8, 7, 6, 4, 3, 2, 1])
    corpse = stage.horror("A mutilated corpse", revealed=True)
    stage.face(ada, corpse, [9, 7, 6, 5, 4, 2, 1])
    stage.face(ben, corpse, [2, 2, 1, 8, 5, 1, 7, 3])
    clock.end_scene(stage.seat)
    risen = stage.horror(
        "Animated corpse", revealed=True, description="It remembers the way home, and little else."
    )
    stage.face(ada, risen, [6, 3, 3, 2, 2, 1, 1, 9, 8, 4, 2, 5, 4, 2])
    stage.face(eli, risen, [8, 6, 3, 2])
    stage.do(eli, Edit("person.wounds.lethal", ("3",)))
    stage.do(ben, GainRoll(3, Occasion.STORY), [7, 2, 9])
    for each in party:
        stage.do(each, AwardExperience(6))
    clock.end_session(stage.seat)
    stage.publish_recap(RECAP)
    clock.end_story(stage.seat, "The Shape in the Bay")


def _the_winter(stage: Stage, party: list[Character]) -> None:
    ada, _, cora, dev, eli = party
    plans = {
        ada: Plan(Activity.THERAPY),
        dev: Plan(Activity.STUDY, subject="The parish records", purchases=("Occult",)),
        eli: Plan(purchases=("Willpower",)),
    }
    winter = plan_downtime(stage, 3, Unit.MONTHS, plans, carers={ada: cora})
    november = [9, 7, 5, 4, 3, 2, 2, 8, 6, 9, 3, 10, 6]
    december = [8, 5, 5, 4, 3, 2, 1, 7, 9]
    january = [10, 8, 6, 5, 3, 3, 2, 9, 4, 8, 10, 7]
    resolve_downtime(stage, winter, [*november, *december, *january])


def _the_spring(stage: Stage, party: list[Character]) -> None:
    """Ada's plan is left for the example player to make."""
    _, ben, cora, dev, _ = party
    for each in ANALYSTS:
        change_list(stage.seat, "analysts", put(stage.campaign.options, "analysts", each))
    plans = {
        ben: Plan(Activity.WORK, subject="His examinations", purchases=("Willpower",)),
        cora: Plan(
            Activity.THERAPY, analyst="Dr Halloran", analyst_dice=6, analyst_id="Dr Halloran"
        ),
        dev: Plan(Activity.THERAPY),
    }
    plan_downtime(stage, 3, Unit.MONTHS, plans, carers={dev: cora})


def _the_bay(stage: Stage, party: list[Character]) -> None:
    ada, ben, cora, dev, _ = party
    clock.set_date(stage.seat, date(1926, 3, 10))
    clock.begin_session(stage.seat, [each.pk for each in party])
    deep_one = stage.horror(
        "Deep One",
        factor="1/6",
        suggested=False,
        revealed=True,
        description="Grey, patient, and at home in any depth of water.",
    )
    stage.face(cora, deep_one, [5, 4, 3, 2, 2, 9, 7, 6, 5, 2, 1, 8, 6, 3])
    stage.do(cora, NameDerangement("1", "Dread of deep water"))
    stage.face(ben, deep_one, [2], willpower=True)
    clock.end_scene(stage.seat)
    stage.face(dev, stage.horror("The Salt Psalter", revealed=True))
    dagon = stage.horror(
        "Father Dagon or Mother Hydra",
        name="Father Dagon",
        factor="2/8",
        suggested=False,
        alias="the shape in the bay",
        notes="He rises only on the spring tide, and the Marsh girl can call him.",
    )
    stage.face(dev, dagon, [9, 8, 5, 4, 3, 2, 8, 3, 5, 4, 4, 3, 2, 2])
    stage.face(ada, dagon, [10, 3, 9, 7, 2], willpower=True)
    dream = stage.campaign.entities.get(name="A dream of the drowned city")
    stage.plan_encounter(dream)
    stage.plan_award(GainRoll(4))
    stage.plan_encounter(deep_one)


def fight(stage: Stage) -> None:
    """Deep Ones come up the slipway, and a third waits under it."""
    stage.foes("Deep One", 2)
    stage.foes("Deep One", hidden=True)
    stage.fight(HealthChange(3, "lethal"))
