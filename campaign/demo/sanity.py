"""An example campaign of World of Darkness Sanity, in the middle of its second story."""

from datetime import date
from typing import Any

from campaign.characters.edits import Edit
from campaign.characters.models import Character
from campaign.demo.stage import Stage
from campaign.play import clock
from sanity_rules.sanity.gain import GainRoll, Occasion
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.storyteller.actions import AwardExperience
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, VIRTUES

CAMPAIGN = {"name": "The Harbour Lights", "today": date(1925, 11, 2), "story_name": "The Wake"}


def _sheet(attributes: str, virtues: str, abilities: dict[str, int], **rest: Any) -> Sheet:
    """Attributes and Virtues are given as digits, in the order of the printed sheet."""
    rest["attributes"] = dict(zip(ATTRIBUTE_NAMES, map(int, attributes), strict=True))
    rest["virtues"] = dict(zip(VIRTUES, map(int, virtues), strict=True))
    rest["humanity"] = int(virtues[0]) + int(virtues[1])
    return Sheet(Person(abilities=abilities, **rest))


PARTY = {
    "Ada Marlowe": _sheet(
        "232232433",
        "334",
        {"Alertness": 3, "Streetwise": 2, "Drive": 1, "Firearms": 2, "Investigation": 4, "Law": 2},
        concept="Private detective",
        nature="Judge",
        demeanor="Loner",
        willpower=7,
        specialties={"Investigation": "Missing persons"},
        backgrounds={"Contacts": 3, "Resources": 2},
        gear="A .38 revolver\nHer brother's last letter",
    ),
    "Ben Okafor": _sheet(
        "233322332",
        "433",
        {"Athletics": 3, "Empathy": 2, "Stealth": 2, "Academics": 3, "Science": 2},
        concept="Student",
        nature="Visionary",
        demeanor="Jester",
        willpower=3,
    ),
    "Cora Lindqvist": _sheet(
        "122332343",
        "433",
        {"Empathy": 3, "Etiquette": 2, "Medicine": 3, "Psychoanalysis": 3, "Academics": 2},
        concept="Psychiatrist",
        nature="Caregiver",
        demeanor="Director",
        willpower=5,
        backgrounds={"Resources": 3, "Influence": 2},
    ),
    "Dev Raman": _sheet(
        "222232343",
        "334",
        {"Awareness": 3, "Subterfuge": 2, "Enigmas": 3, "Occult": 3, "Mythos Lore": 1},
        concept="Dealer in rare books",
        nature="Fanatic",
        demeanor="Gallant",
        willpower=8,
    ),
    "Eli Thorne": _sheet(
        "334222223",
        "234",
        {"Brawl": 3, "Intimidation": 2, "Drive": 3, "Larceny": 2, "Melee": 2},
        concept="Chauffeur",
        nature="Survivor",
        demeanor="Conformist",
        willpower=4,
        kind="Ghoul",
    ),
}


def play(stage: Stage) -> None:
    party = [stage.cast(name, sheet, played="Ada" in name) for name, sheet in PARTY.items()]
    _the_wake(stage, party)
    _the_bay(stage, party)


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
    stage.do(ben, GainRoll(3, Occasion.STORY), [7, 2, 9])
    for each in party:
        stage.do(each, AwardExperience(6))
    clock.end_session(stage.seat)
    clock.end_story(stage.seat, "The Shape in the Bay")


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
    stage.do(cora, Edit("mind.derangements.1.name", ("Dread of deep water",)))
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
