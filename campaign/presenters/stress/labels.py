"""What 5e Stress calls things, on every page."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.presenters.health import QUICK_POINTS, Amounts
from campaign.presenters.protocol import About, DowntimeLabels, ListPage, OddsLabels, Stamp, Topic
from campaign.presenters.shipped import shown_breakdown
from campaign.words.dice import written
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.stress.attack import TakeDamage
from sanity_rules.stress.d20 import Edge
from sanity_rules.stress.damage import MAX_POINTS
from sanity_rules.stress.downtime import Activity
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.outcome import Outcome
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import State

ABOUT = About(
    title=label("5e Stress"),
    summary=label(
        "Stress Points beside hit points, for the fifth edition. Every blow wears on the nerves "
        "too; at 0 you save each turn against a Breakdown. Quick to fall, and quick to mend."
    ),
    credit=label(
        "These rules come from a blog post that brings the stress of Darkest Dungeon "
        "to the fifth edition."
    ),
    call=label("Strike with this horror"),
    call_any=label("Strike with a horror, or call a roll"),
    group_actions=label("Healing, rests and levels"),
    topics={
        "horror": Topic(label("Damage and stress"), "damage-and-stress"),
        "brink": Topic(label("Breakdown and death saves"), "fugue-state-and-breakdown"),
        "roll": Topic(label("Checks and attacks"), "the-base-game"),
        "rest": Topic(label("Healing and rest"), "healing-and-rest"),
        "fight": Topic(label("Fights"), "fights"),
        "award": Topic(label("Levels"), "stress-points"),
    },
    lists={
        "breakdowns": ListPage(
            link=label("Breakdown table"),
            title=label("Breakdown table"),
            intro=label(
                "Three failed Breakdown saves roll on this table, with a die that has a side for "
                "each line. A change here leaves every Breakdown under way as it is."
            ),
            new=label("A new Breakdown"),
            add=label("Add the Breakdown"),
            add_first=label("Add the first Breakdown."),
            form="stress/breakdown_form.html",
            card="stress/breakdown_card.html",
            is_numbered=True,
            shown=shown_breakdown,
        )
    },
)


def _healing(heal: Heal) -> Text:
    return say(
        "%(label)s: %(value)s", label=SIDES[heal.side].points, value=written(str(heal.amount))
    )


ODDS = OddsLabels(
    gauge=label("Stress Points"),
    outcomes={
        Outcome.STEADY: label("No stress"),
        Outcome.STRESSED: label("Stressed"),
        Outcome.FUGUE: label("Fugue State"),
        Outcome.UNCONSCIOUS: label("Unconscious"),
        Outcome.LOST: label("Breakdown or death"),
    },
    assumes=label(
        "Wounds and stress build up until a planned rest or healing. Every attack hits, none is "
        "critical, nobody rages, and nobody rolls death or Breakdown saves between the steps."
    ),
    awards={
        ShortRest.id: label("Short rest"),
        LongRest.id: label("Long rest"),
        Heal.id: label("Healing"),
    },
    award_forms={Heal.id: "stress/planned_healing.html"},
    award_terms={Heal.id: _healing},
)

DOWNTIME = DowntimeLabels(
    gauge=label("Stress Points"),
    marks={"maximum": label("Maximum")},
    goals={"calm": label("All Stress Points"), "rested": label("Fully rested")},
    aim=label("having all Stress Points back"),
    afflictions={
        "breakdown": label("Breakdown"),
        "fugue": label("Fugue State"),
        "unconscious": label("Unconscious"),
        "wounds": label("Wounds"),
    },
)

PLANS = {
    Activity.REST: label("Rest"),
    Activity.TRAIN: label("Training for a level"),
    Activity.WORK: label("Work"),
}

STAMPS = {
    State.STEADY: Stamp(label("Steady")),
    State.STRAINED: Stamp(label("Strained"), "warning"),
    State.FUGUE: Stamp(label("Fugue State"), "dire"),
    State.UNCONSCIOUS: Stamp(label("Unconscious"), "dire"),
    State.BREAKDOWN: Stamp(label("Breakdown"), "dire"),
    State.DEAD: Stamp(label("Dead"), "dire"),
}

EDGES: dict[str, Text] = {
    Edge.NONE: label_in("d20 roll", "Plain"),
    Edge.ADVANTAGE: label("Advantage"),
    Edge.DISADVANTAGE: label("Disadvantage"),
}

DEFENCES = {
    Defence.NONE: label_in("defence", "None"),
    Defence.RESISTANT: label("Resistant"),
    Defence.VULNERABLE: label("Vulnerable"),
    Defence.BOTH: label("Resistant and vulnerable"),
    Defence.IMMUNE: label("Immune"),
}

# The sheet's free text, by its field.
NOTES = {
    "attacks": label("Other attacks and ammunition"),
    "features": label("Features"),
    "gear": label("Gear"),
    "notes": label("Notes"),
}


@dataclass(frozen=True, slots=True)
class SideLabels:
    points: Text
    dice: Text
    dice_spent: Text
    saves_made: Text
    saves_failed: Text
    emptied: Text
    roll_save: Text
    restore: Text


SIDES = {
    Side.BODY: SideLabels(
        points=label("Hit points"),
        dice=label("Hit dice"),
        dice_spent=label("Spent hit dice"),
        saves_made=label("Death saves made"),
        saves_failed=label("Death saves failed"),
        emptied=label("Unconscious."),
        roll_save=label("Roll a death save"),
        restore=label("Raise from the dead"),
    ),
    Side.MIND: SideLabels(
        points=label("Stress Points"),
        dice=label("Stress dice"),
        dice_spent=label("Spent stress dice"),
        saves_made=label("Breakdown saves made"),
        saves_failed=label("Breakdown saves failed"),
        emptied=label("Fugue State."),
        roll_save=label("Roll a Breakdown save"),
        restore=label("Cure the Breakdown"),
    ),
}
HEALTH_AMOUNTS: Sequence[Amounts] = (
    Amounts(label("Flat damage, with no dice"), "damage", {"action": TakeDamage.id}, QUICK_POINTS),
    Amounts(label("Heal hit points"), "amount", {"action": Heal.id}, typed=MAX_POINTS),
)
