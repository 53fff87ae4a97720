"""Labels for stored keys, and the fixed words that the shared pages ask for."""

from collections.abc import Sequence

from campaign.presenters.health import QUICK_POINTS, Amounts
from campaign.presenters.protocol import About, DowntimeLabels, ListPage, OddsLabels, Topic
from campaign.presenters.shipped import shown_gun, shown_power
from campaign.words.translation import Text, label, label_in
from sanity_rules.warhawks.gun_class import GunClass
from sanity_rules.warhawks.options import MAX_GAIN, Stat
from sanity_rules.warhawks.rest import NightsRest, PatchUp
from sanity_rules.warhawks.strain import TakeDamage

ARMOURY = ListPage(
    link=label("Armoury"),
    title=label("Armoury"),
    intro=label(
        "Characters take copies of these guns. "
        "Changing or removing one here leaves those copies as they are."
    ),
    new=label("A new gun"),
    add=label("Add the gun"),
    add_first=label("Add the first gun."),
    form="warhawks/lists/gun_form.html",
    card="warhawks/lists/gun_card.html",
    take="warhawks/lists/gun_take.html",
    shown=shown_gun,
)

POWERS = ListPage(
    link=label("Powers"),
    title=label("Psychic powers"),
    intro=label(
        "Each has its own costs, which apply to everyone who knows it. "
        "Players tick theirs as they make a character; after that the Storyteller does."
    ),
    new=label("A new power"),
    add=label("Add the power"),
    add_first=label("Add the first power."),
    form="warhawks/lists/power_form.html",
    card="warhawks/lists/power_card.html",
    shown=shown_power,
)

ABOUT = About(
    title=label("Warhawks"),
    summary=label(
        "Soldiers, psychic powers and guns of your own design. Stress piles up until Will gives "
        "way; each break is a psychosis that the Storyteller can compel, and the fourth is the end."
    ),
    credit=label(
        "These rules follow “Sanity and Guns” (2012), a post by the designer of Warhawks."
    ),
    call=label("Call a stress test"),
    call_any=label("Call a stress test, or any roll"),
    group_actions=label("Stress, damage and rest"),
    topics={
        "horror": Topic(label("Stress"), "stress"),
        "compel": Topic(label("Compels"), "compels"),
        "roll": Topic(label("Ordinary rolls"), "characters"),
        "power": Topic(label("Powers"), "psychic-powers"),
        "damage": Topic(label("Effort and damage"), "effort-and-damage"),
        "gun": Topic(label("Guns"), "guns"),
        "fight": Topic(label("Fights"), "fights"),
        "award": Topic(label("Rest"), "recovery"),
    },
    lists={"armoury": ARMOURY, "powers": POWERS},
)

ODDS = OddsLabels(
    gauge=label("Margin"),
    gauge_means=label("Margin is how many more Insanity Points would put them out of play."),
    outcomes={"held": label("Holding"), "snapped": label("Snapping"), "out": label("Out of play")},
    awards={NightsRest.id: label("A night's rest")},
    assumes=label(
        "Nobody uses a power, makes an extra effort or takes a Wound, "
        "and stress clears only with a night's rest in the plan."
    ),
)

DOWNTIME = DowntimeLabels(
    gauge=label("Margin"),
    marks={},
    goals={"clear": label("No Insanity Points"), "healed": label("No Wounds")},
    aim=label("shedding every Insanity Point"),
    afflictions={
        "point": label("Insanity Point"),
        "wound": label("Wound"),
        "down": label_in("from Wounds", "Down"),
    },
)

# The title of a prompt, by action id.
# What the log calls a field of the sheet, by the last step of its path.
FIELDS = {
    "concept": label_in("field", "concept"),
    "psychosis": label_in("field", "psychosis"),
    Stat.BODY: label_in("field", "body rating"),
    Stat.REFLEXES: label_in("field", "reflexes rating"),
    Stat.MIND: label_in("field", "mind rating"),
    Stat.WILL: label_in("field", "will rating"),
    "stress": label_in("field", "stress"),
    "points": label_in("field", "count of Insanity Points"),
    "compels": label_in("field", "count of compels left"),
    "acting_out": label_in("field", "acting out"),
    "damage": label_in("field", "damage"),
    "wounds": label_in("field", "count of Wounds"),
    "fired": label_in("field", "count of shots fired"),
    "powers": label_in("field", "list of powers"),
    "gear": label_in("field", "gear"),
    "notes": label_in("field", "notes"),
}

# By the name that each has until a campaign renames it.
STATS = {
    "Body": label("Body"),
    "Reflexes": label("Reflexes"),
    "Mind": label("Mind"),
    "Will": label("Will"),
}

# The house rules that rename the stats.
STAT_NAME_RULES = {
    Stat.BODY: label("Name for Body"),
    Stat.REFLEXES: label("Name for Reflexes"),
    Stat.MIND: label("Name for Mind"),
    Stat.WILL: label("Name for Will"),
}

GUN_CLASSES = {
    GunClass.PISTOL: label_in("gun class", "Pistol"),
    GunClass.RIFLE: label_in("gun class", "Rifle"),
    GunClass.HEAVY: label_in("gun class", "Heavy"),
}
GUN_CLASSES_IN_SENTENCE = {
    GunClass.PISTOL: label_in("gun class", "pistol"),
    GunClass.RIFLE: label_in("gun class", "rifle"),
    GunClass.HEAVY: label_in("gun class", "heavy"),
}
HANDLING = {
    GunClass.PISTOL: label("Easy to use, and can be dual-wielded."),
    GunClass.RIFLE: label("No special handling."),
    GunClass.HEAVY: label("Not usable on the move, and slow to reload."),
}


def stat_label(name: str) -> Text:
    """A name that the campaign has chosen is shown as it was typed."""
    return STATS.get(name, name)


HEALTH_AMOUNTS: Sequence[Amounts] = (
    Amounts(label("Take damage"), "amount", {"action": TakeDamage.id}, QUICK_POINTS, MAX_GAIN),
    Amounts(label("Clear damage"), "damage", {"action": PatchUp.id}),
    Amounts(label("Heal Wounds"), "wounds", {"action": PatchUp.id}, top=3),
)
