"""What the shared pages call things in this system, and a label for each stored key."""

from campaign.presenters.protocol import About, DowntimeLabels, OddsLabels, Topic
from campaign.presenters.storyteller import therapy
from campaign.words.translation import Text, label
from sanity_rules.sanity.downtime import Activity
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.mind import State, Touches
from sanity_rules.sanity.roll import Exemption

STATES: dict[str, Text] = {
    State.SANE: label("Sane"),
    State.SHAKEN: label("Shaken"),
    State.INSANE: label("Insane"),
    State.PERMANENTLY_INSANE: label("Permanently Insane"),
}

# The rolls to which a Derangement's penalty applies.
TOUCHES = {
    Touches.MARKED: label("rolls marked as touching it"),
    Touches.PHYSICAL: label("all Physical rolls"),
    Touches.SOCIAL: label("all Social rolls"),
    Touches.MENTAL: label("all Mental rolls"),
    Touches.ALL: label("every ordinary roll"),
}

EXEMPTIONS: dict[str, Text] = {
    Exemption.SCHEDULE: label("it is of their own Schedule, or a lower one"),
    Exemption.KIND: label("it is harmless to their kind"),
    Exemption.HUMANITY: label("their Humanity is too low to be moved"),
    Exemption.INURED: label("they are inured to it"),
    Exemption.CAP: label("it has taken all that it can in this story"),
    Exemption.ALREADY_READ: label("they have already read it"),
}

# Each way to spend a month of downtime, with a line of help.
ACTIVITIES = {
    Activity.REST: (
        label("Rest"),
        label("Slow, but it can lift Sanity past Base, to the ceiling."),
    ),
    Activity.THERAPY: (
        label("Psychoanalysis"),
        label("Rest too. Each success is a Gain die, up to Base, or helps work off a Derangement."),
    ),
    Activity.STUDY: (
        label("Study"),
        label("No Gain dice. It reads a tome on offer, or accounts for experience spent."),
    ),
    Activity.WORK: (label("Work"), label("No Gain dice.")),
}

# What the log calls a field of the mind that was set by hand.
FIELDS = {
    "current": label("Sanity"),
    "base": label("Base"),
    "crossed": label("count of crossed dots"),
    "schedule": label("Schedule"),
    "name": label("Derangement"),
    "since": label("Derangement's first day"),
    "touches": label("Derangement's reach"),
    "start": label("episode's start"),
    "months": label("episode's length in months"),
    "penalty": label("penalty while Insane"),
    "inured": label("list of horrors that call for no roll"),
    "bound_by_humanity": label("being bound by Humanity"),
    **therapy.FIELDS,
}

ABOUT = About(
    title=label("World of Darkness Sanity"),
    summary=label(
        "Ten dots of Sanity for mortals. Each horror is a roll in three steps, "
        "in which understanding what you saw is the bad result. Deadly, and slow to mend."
    ),
    credit=label(
        "These rules follow “Sanity in the World of Darkness” by J. Edward Tremlett, "
        "which draws on Chaosium's Call of Cthulhu."
    ),
    call=label("Call a Sanity Roll"),
    call_any=label("Call a Sanity Roll, or any roll"),
    group_actions=label("Gain Rolls, Conscience and awards"),
    topics={
        "horror": Topic(label("Sanity Rolls"), "the-sanity-roll"),
        "roll": Topic(label("Ordinary rolls"), "the-base-game"),
        "gain": Topic(label("Gain Rolls"), "gaining-sanity"),
        "conscience": Topic(label("Conscience rolls"), "humanity"),
        "damage": Topic(label("Wounds"), "the-base-game"),
        "fight": Topic(label("Fights"), "fights"),
        "award": Topic(label("Awards"), "the-base-game"),
    },
    lists={"analysts": therapy.ANALYSTS},
    gentler_words=label("Gentler: Overwhelmed, Lost and Scar"),
    rating_key=label(
        "A Sanity Factor is the horror's dice after a pass, then after a failure. "
        "A Schedule ranks a being from 0 to 4: only one that outranks a character calls for a "
        "roll. Mortals are 0."
    ),
)

ODDS = OddsLabels(
    gauge=label("Sanity"),
    outcomes=STATES,
    assumes=label(
        "Nobody spends Willpower, "
        "and what each horror has taken in this story counts toward its cap."
    ),
    awards={GainRoll.id: label("Gain Roll")},
    flags={"mythos": label("Of the Mythos")},
)

DOWNTIME = DowntimeLabels(
    gauge=label("Sanity"),
    marks={"base": label("Base"), "ceiling": label("Ceiling")},
    goals={"base": label("At Base"), "sane": label("Not Insane")},
    aim=label("reaching Base"),
    afflictions={
        "insane": label("Insane"),
        "derangement": label("Derangement"),
        "wounds": label("Wounds"),
        "incapacitated": label("Incapacitated"),
    },
)
