"""Labels for the system's stored keys, and its words for the shared pages."""

from collections.abc import Sequence

from campaign.presenters.health import QUICK_POINTS, Amounts
from campaign.presenters.protocol import About, DowntimeLabels, OddsLabels, Stamp, Topic
from campaign.words.translation import label, label_in
from sanity_rules.warp.downtime import Activity, Reason
from sanity_rules.warp.view import State
from sanity_rules.warp.wounds import ChangeHitPoints

ABOUT = About(
    title=label("WaRP Madness"),
    summary=label(
        "Three Traits in your own words, and a handful of d6. Meet each horror with the Trait of "
        "your choice. Fail, and that Trait cracks: it works as well as ever, but not sanely."
    ),
    credit=label(
        "These rules follow Avram's “SANity mechanics for WaRP”, written for the open rules of "
        "Over the Edge."
    ),
    call=label("Call a Madness roll"),
    call_any=label("Call a Madness roll, or any roll"),
    group_actions=label("Damage and awards"),
    topics={
        "horror": Topic(label("Madness rolls"), "meeting-a-horror"),
        "roll": Topic(label("Ordinary rolls"), "the-base-game"),
        "damage": Topic(label("Wounds"), "the-base-game"),
        "fight": Topic(label("Fights"), "fights"),
        "award": Topic(label("Awards"), "the-base-game"),
    },
    gentler_words=label("Gentler: Strain and Lost"),
)

ODDS = OddsLabels(
    gauge=label("Sound dice"),
    gauge_means=label("Sound dice are those that have not cracked."),
    outcomes={
        State.WHOLE: label("Holds"),
        State.CRACKED: label("A crack"),
        State.BROKEN: label("Fully cracked"),
        State.INSANE: label("Fully Insane"),
    },
    assumes=label(
        "Each player picks their Trait with the most dice, unless a failure with it would be "
        "the end."
    ),
)

DOWNTIME = DowntimeLabels(
    gauge=label("Sound dice"),
    marks={"madness": label("Madness")},
    goals={"calm": label("No Madness"), "mended": label("No cracks")},
    aim=label("Madness 0"),
    afflictions={
        "crack": label("Crack"),
        "wounds": label("Wounds"),
        "down": label("Out of hit points"),
    },
)

STAMPS = {
    State.WHOLE: Stamp(label("Whole")),
    State.CRACKED: Stamp(label("Cracked"), "warning"),
    State.BROKEN: Stamp(label("Breaking"), "dire"),
    State.INSANE: Stamp(label("Fully Insane"), "dire"),
}

# Each with a line of help.
ACTIVITIES = {
    Activity.REST: (label("Rest"), label("Wounds heal. The mind stays as it is.")),
    Activity.MADNESS: (
        label("Care, for Madness"),
        label("One point a month, and then the cracks."),
    ),
    Activity.CRACKS: (
        label("Care, for cracks"),
        label("One crack a month, and then the Madness."),
    ),
}

UNMENDED = {
    Reason.NO_RECOVERY: label("In this campaign, neither Madness nor a crack ever mends."),
    Reason.NO_CARE: label("Rest alone mends nothing in the mind: that takes care."),
    Reason.WHOLE: label("There is no Madness and no crack to mend."),
}

# The sheet's fields as the log names them, by the end of their path.
FIELDS = {
    "fights_with": label("fighting Trait"),
    "madness": label("Madness"),
    "cracks": label_in("field", "cracks"),
    "concept": label_in("field", "concept"),
    "motivation": label_in("field", "motivation"),
    "important_person": label_in("field", "important person"),
    "hit_points": label_in("field", "full hit points"),
    "damage": label_in("field", "damage"),
    "experience": label_in("field", "experience pool"),
    "experience_used": label_in("field", "count of used experience dice"),
    "gear": label_in("field", "gear"),
    "notes": label_in("field", "notes"),
    "dice": label_in("field", "count of dice in a Trait"),
    "fringe": label_in("field", "mark for a fringe power"),
    "flaw.name": label_in("field", "Flaw's name"),
    "flaw.sign": label_in("field", "Flaw's sign"),
    "central.name": label_in("field", "central Trait's name"),
    "central.sign": label_in("field", "central Trait's sign"),
    "name": label_in("field", "side Trait's name"),
    "sign": label_in("field", "side Trait's sign"),
}
_CHANGE = {"action": ChangeHitPoints.id}
HEALTH_AMOUNTS: Sequence[Amounts] = (
    Amounts(label("Lose"), "points", _CHANGE, QUICK_POINTS, typed=99),
    Amounts(label("Regain"), "points", _CHANGE | {"regained": "true"}, typed=99),
)
