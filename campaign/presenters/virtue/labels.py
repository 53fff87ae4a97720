"""Labels for the system's stored keys, and its words for the shared pages."""

from markupsafe import Markup

from campaign.presenters.protocol import About, DowntimeLabels, OddsLabels, Stamp, Topic
from campaign.presenters.storyteller import therapy
from campaign.words.joining import listed, semicolon
from campaign.words.translation import label, label_in
from sanity_rules.virtue.calm import Rest
from sanity_rules.virtue.downtime import Caution, Meditation
from sanity_rules.virtue.quote import Block, Quote
from sanity_rules.virtue.view import State

ABOUT = About(
    title=label("Sanity Virtue"),
    summary=label(
        "The World of Darkness sheet, with Sanity kept like Willpower. One quick check spends "
        "Temporary points, which rest brings back. Run out, and Permanent ones go, each with a "
        "Derangement."
    ),
    credit=label("These rules follow the fan article “Sanity, an optional Virtue for WoD”."),
    call=label("Call a Sanity check"),
    call_any=label("Call a Sanity check, or any roll"),
    group_actions=label("Rest, losses and awards"),
    topics={
        "horror": Topic(label("Sanity checks and losses"), "the-sanity-check"),
        "roll": Topic(label("Ordinary rolls"), "the-base-game"),
        "gain": Topic(label("Rest and meditation"), "recovery"),
        "damage": Topic(label("Wounds"), "the-base-game"),
        "fight": Topic(label("Fights"), "fights"),
        "award": Topic(label("Awards"), "the-base-game"),
    },
    lists={"analysts": therapy.ANALYSTS},
    gentler_words=label("Gentler: Scar"),
)

ODDS = OddsLabels(
    gauge=label("Temporary Sanity"),
    outcomes={
        State.STEADY: label("Unharmed"),
        State.WORN: label("Worn"),
        State.DERANGED: label("Derangement"),
        State.COLLAPSED: label("Collapse"),
        State.LOST: label("Lost"),
    },
    assumes=label(
        "Nobody spends Willpower or meditates, and nobody rests except where the plan says so."
    ),
    awards={Rest.id: label("Rest")},
)

DOWNTIME = DowntimeLabels(
    gauge=label("Sanity"),
    marks={"permanent": label("Permanent"), "ceiling": label("Ceiling")},
    goals={"full": label("Boxes full"), "clear": label("Mind clear")},
    aim=label("full Temporary Sanity"),
    afflictions={
        "derangement": label("Derangement"),
        "passing": label("Passing Derangement"),
        "wounds": label("Wounds"),
        "incapacitated": label("Incapacitated"),
    },
)

STAMPS = {
    State.STEADY: Stamp(label("Steady")),
    State.WORN: Stamp(label("Worn")),
    State.DERANGED: Stamp(label("Derangement"), "warning"),
    State.COLLAPSED: Stamp(label("Collapsed"), "dire"),
    State.LOST: Stamp(label("Lost"), "dire"),
}

# Each with a line of help.
ROUTINES = {
    Meditation.NEVER: (label("Rest"), label("A point a day, with no risk.")),
    Meditation.WHEN_SAFE: (
        label("Rest, and meditate when safe"),
        label("Quicker with a good pool. Never on a day when a botch could bring a collapse."),
    ),
    Meditation.DAILY: (label("Rest, and meditate daily"), label("Even at the edge of collapse.")),
}

CAUTIONS = {
    Caution.FULL: label("Temporary Sanity is full, so rest and meditation add nothing."),
    Caution.REST_SUFFICES: label("Rest alone fills Temporary Sanity in this time, with no risk."),
    Caution.RISKS_COLLAPSE: label(
        "Meditating with 2 points or fewer can bring a collapse, and cost a Permanent point."
    ),
    Caution.LORE_COSTS: label(
        "Each dot of Cthonic Lore costs a Permanent point, and brings a Derangement."
    ),
    Caution.LORE_ENDS: label(
        "This Cthonic Lore would take the last Permanent point, and end the character."
    ),
}

# The mind's fields as the log names them, by the end of their path.
MIND_FIELDS = {
    "permanent": label("Permanent Sanity"),
    "temporary": label("Temporary Sanity"),
    "meditated": label_in("field", "last day of meditation"),
    "name": label("Derangement"),
    "scenes": label_in("field", "count of scenes left for a Derangement"),
    **therapy.FIELDS,
}

BLOCKS = {
    Block.APTITUDE: label("Permanent Sanity has reached Wits + Charisma"),
    Block.CEILING: label("Permanent Sanity has reached 10 less Cthonic Lore"),
    Block.DERANGED: label("a Derangement remains"),
    Block.NOT_FULL: label("Temporary Sanity is not full"),
    Block.TOO_DEAR: label("there is not enough experience"),
}


def blocks(quote: Quote) -> Markup:
    """Every reason why a Permanent point cannot be bought."""
    return listed((BLOCKS[block] for block in quote.blocks), semicolon())
