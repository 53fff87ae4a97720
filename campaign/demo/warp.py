"""An example campaign of WaRP Madness, in a hotel that nobody remembers checking in to."""

from datetime import date

from campaign.characters.models import Character
from campaign.demo.downtimes import plan_downtime, resolve_downtime
from campaign.demo.stage import Stage
from campaign.fights.foes import HealthChange
from campaign.play import clock
from sanity_rules.calendar import Unit
from sanity_rules.warp.downtime import Activity, Plan
from sanity_rules.warp.ordinary import AwardExperience, TraitRoll
from sanity_rules.warp.sheet import CENTRAL, Flaw, Mind, Person, Sheet, Trait, Weapon
from sanity_rules.warp.wounds import ChangeHitPoints

CAMPAIGN = {
    "name": "Hotel Meridian",
    "today": date(1994, 6, 2),
    "story_name": "Late Checkout",
    "stored_options": {"care": True},
}


def _sheet(person: Person, central: Trait, first: Trait, second: Trait, madness: int = 0) -> Sheet:
    return Sheet(person, {CENTRAL: central, "1": first, "2": second}, Mind(madness))


PARTY = {
    "Marguerite Oyelaran": _sheet(
        Person(
            "Foreign correspondent between wars",
            Flaw("Cannot leave a question alone", "Answers with another question"),
            motivation="To file one story that nobody can deny",
            important_person="Her first editor, who still rings on Sundays",
            gear="A tape recorder\nThree passports",
            fights_with=CENTRAL,
            weapons=(Weapon("Letter opener", 1, damage_factor=2),),
        ),
        Trait("War reporter", "Always sits facing the door", 4),
        Trait("Drinks anyone under the table", "A voice like gravel"),
        Trait("Lapsed Catholic", "Crosses herself, then swears"),
    ),
    "Pim de Wit": _sheet(
        Person("Piano tuner", Flaw("Has not slept since March", "Grey under the eyes")),
        Trait("Perfect ear", "Winces at doorbells", 4),
        Trait("Good with locks", "Long, careful fingers"),
        Trait("Hears tomorrow", "Answers before you speak", 2, fringe=True),
        madness=1,
    ),
    "Big Sunday": _sheet(
        Person(
            "Retired wrestler",
            Flaw("Trusts everyone", "Lends money"),
            hit_points=28,
            fights_with="1",
        ),
        Trait("Showman", "Enters every room twice"),
        Trait("Enormously strong", "Ducks under lintels", 4),
        Trait("Devoted father", "A wallet full of photographs"),
    ),
    "Dr Noor Haddad": _sheet(
        Person("Insurance assessor", Flaw("Owes the wrong people", "Never gives an address")),
        Trait("Explains things away", "Carries a clipboard", 4),
        Trait("Former surgeon", "Washes to the elbow"),
        Trait("Card sharp", "Shuffles the beer mats"),
    ),
}


def play(stage: Stage) -> None:
    party = [stage.cast(name, sheet, played="Marguerite" in name) for name, sheet in PARTY.items()]
    marguerite, pim, sunday, noor = party
    _late_checkout(stage, party)
    plans = {sunday: Plan(Activity.MADNESS)}
    resolve_downtime(stage, plan_downtime(stage, 1, Unit.MONTHS, plans, {sunday: noor}))
    _the_thirteenth_floor(stage, party)
    plans = {marguerite: Plan(Activity.MADNESS), pim: Plan(Activity.CRACKS)}
    plan_downtime(stage, 3, Unit.MONTHS, plans, {pim: noor})


def _late_checkout(stage: Stage, party: list[Character]) -> None:
    marguerite, pim, sunday, noor = party
    clock.begin_session(stage.seat, [each.pk for each in party])
    stage.do(pim, TraitRoll("1", against=7), [5, 4, 2])
    porter = stage.horror(
        "The night porter",
        revealed=True,
        description="He is at the desk, and in the lift, and outside your door with the towels.",
    )
    its = [6, 4]
    stage.face(marguerite, porter, [*its, 4, 3, 2], trait="Lapsed Catholic")
    stage.face(pim, porter, [*its, 6, 5, 4, 3, 1], trait="Perfect ear")
    stage.face(sunday, porter, [*its, 5, 2, 1], trait="Showman")
    stage.face(noor, porter, [*its, 4, 3, 2, 1], trait="Explains things away")
    stage.do(sunday, TraitRoll(CENTRAL, bonus=1, against_dice=2), [6, 5, 3, 1, 4, 4])
    for each in party:
        stage.do(each, AwardExperience())
    clock.end_session(stage.seat)
    clock.end_story(stage.seat, "The Thirteenth Floor")


def _the_thirteenth_floor(stage: Stage, party: list[Character]) -> None:
    marguerite, pim, sunday, noor = party
    clock.set_date(stage.seat, date(1994, 9, 13))
    clock.begin_session(stage.seat, [each.pk for each in party])
    stage.do(sunday, ChangeHitPoints(9))
    board = stage.horror(
        "The board of directors",
        alias="the meeting in room 1301",
        notes="They own the hotel and, by the small print, the guests.",
    )
    its = [5, 4, 2, 2]
    stage.face(noor, board, [*its, 6, 5, 3, 2], trait="Explains things away")
    stage.face(pim, board, [*its, 4, 3, 1], trait="Hears tomorrow")
    stage.face(marguerite, board, [*its, 6, 4, 3, 2, 2], trait="War reporter")
    stage.do(marguerite, TraitRoll("2", against=9), [6, 4, 2])


def fight(stage: Stage) -> None:
    """The night porter has come for the keys, and he has brought the children."""
    stage.foes("The night porter")
    stage.foes("The children who wait", hidden=True)
    stage.fight(HealthChange(6, "hit_points"))
