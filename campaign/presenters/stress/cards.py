"""How to play a Fugue State, and each Breakdown."""

from collections.abc import Iterator

from campaign.presenters.cards import Card, Carried, Guidance
from campaign.presenters.shipped import shown_breakdown
from campaign.words.translation import label, label_in
from sanity_rules.stress.options import Options
from sanity_rules.stress.view import State, View

BREAKDOWNS = (
    Card(
        "Berserk",
        shown_breakdown("Berserk"),
        label("Everything that moves is the thing that did this."),
        trigger=label("Movement, a raised voice, or the glint of a weapon, whoever holds it."),
        ways=(
            label("Go for the nearest creature. Change targets when another one touches you."),
            label("Shout the name of an enemy who died long ago."),
            label(
                "With nobody in reach, fight the door, the tree or your own shield, until your "
                "arms give out."
            ),
        ),
        rolls=label(
            "Attack rolls, against friend and foe alike. You make no check that needs words or "
            "patience."
        ),
        way_back=label(
            "Only a cure as great as resurrection ends it. Afterward, ask each friend to show you "
            "the marks, and dress them yourself."
        ),
    ),
    Card(
        "Routed",
        shown_breakdown("Routed"),
        label("Your legs have taken command."),
        trigger=label("Any threat in sight, and soon anything that sounds like one."),
        ways=(
            label("Leave a trail: shield, pack, the heirloom that you swore to die holding."),
            label("Scream at the others to run too. You are trying to save them."),
            label(
                "Wedge yourself into a space too small for you, and bite the hand that reaches in."
            ),
        ),
        rolls=label("You attack only when cornered. Athletics and Stealth serve only to get away."),
        way_back=label(
            "It takes a cure as great as resurrection. Then walk back along the way you ran, and "
            "pick up each thing that you dropped."
        ),
    ),
    Card(
        "Frozen",
        shown_breakdown("Frozen"),
        label("If you do not move, the next moment cannot come."),
        trigger=label("It holds all the time, and tightens when someone asks you to decide."),
        ways=(
            label("Keep the pose that you had: the arrow half drawn, the word half said."),
            label("Walk when you are led, and stop when the hand lets go, even in a stream."),
            label(
                "On your turn, tell the table one tiny thing that you notice. You hear all that "
                "they say about you."
            ),
        ),
        rolls=label("You take no action, so you make no attacks or checks of your own."),
        way_back=label(
            "After a cure as great as resurrection, the first thing that you do is finish the "
            "movement. Someone should take the arrow away first."
        ),
    ),
    Card(
        "Mistrustful",
        shown_breakdown("Mistrustful"),
        label("How convenient, that they all lived and only you were hurt."),
        trigger=label("An offered hand, a potion, a spell, or two friends talking out of earshot."),
        ways=(
            label(
                "Keep your back to the wall and the whole party in view, even if that means facing "
                "away from the enemy."
            ),
            label("Recite old kindnesses, and explain what each was really for."),
            label("Try to make a separate peace with the monster. At least it is honest."),
        ),
        rolls=label(
            "You save against every spell, even a healing one, and neither give nor take Help."
        ),
        way_back=label(
            "The cure must be as great as resurrection, and you will fight it. Later, let the one "
            "who held you down keep watch while you sleep."
        ),
    ),
    Card(
        "Heedless",
        shown_breakdown("Heedless"),
        label("The waiting was the unbearable part, so you have stopped waiting."),
        trigger=label("The largest danger in sight. If there is none, the darkest doorway."),
        ways=(
            label("Walk, with your guard down and your helmet under your arm."),
            label(
                "Greet the thing like a host who has been kept waiting, and introduce yourself in "
                "full."
            ),
            label("Pull the lever, open the box, read the inscription aloud."),
        ),
        rolls=label(
            "Attacks on you have advantage, and you make no check to hide or to look for traps."
        ),
        way_back=label(
            "Nothing short of a cure as great as resurrection will do. The fear that you skipped "
            "arrives afterward, all at once. Let it."
        ),
    ),
    Card(
        "Hopeless",
        shown_breakdown("Hopeless"),
        label("You can see the end of this, and you are sorry that you brought them."),
        trigger=label("Any talk of going on, and above all a brave speech."),
        ways=(
            label("Sit down, unbuckle your sword, and lay it neatly beside you."),
            label("Plead with each friend by name, with what they have to go home to."),
            label("Compose the letters to their families, aloud, and ask how to spell things."),
        ),
        rolls=label("You make no attack, cast no spell, and fail every save."),
        way_back=label(
            "A cure as great as resurrection lifts it. Belief takes longer: go and see one village "
            "that is still there because of you."
        ),
    ),
)

FUGUE = Card(
    "state:fugue",
    label_in("card", "Fugue State"),
    label("You are awake, a long way down, and the fight is a noise upstairs."),
    trigger=label("Dropping to 0 Stress Points."),
    ways=(
        label("With each save, give the table one line of the memory in which you are hiding."),
        label(
            "On a success, let a friend's voice get into that memory. On a failure, let the enemy "
            "in."
        ),
        label(
            "Have your hands go on with something from home: kneading, mending a net, plaiting "
            "hair."
        ),
    ),
    rolls=label("You are incapacitated, and roll a Breakdown save each turn."),
    way_back=label(
        "One Stress Point ends it. Three successes make you stable, and the point comes back "
        "within hours."
    ),
)

ANY_BREAKDOWN = Card(
    "state:any_breakdown",
    label_in("card", "Any other Breakdown"),
    label("One answer is left, and you give it to every question."),
    trigger=label(
        "Three failed Breakdown saves. After that, whatever most resembles the blow that did it."
    ),
    ways=(
        label("Read its line on the table, and do just that on your turn, as simply as you can."),
        label("Twist your ideal or your bond into the reason for it."),
        label(
            "Show one flicker of your old self to one friend, so that they have a reason to carry "
            "you home."
        ),
    ),
    rolls=label("Those that its line on the Breakdown table names."),
    way_back=label(
        "Rest does nothing. It takes a cure as great as resurrection, and finding one can be the "
        "next adventure."
    ),
)


def carried(view: View) -> Iterator[Carried]:
    if view.state is State.FUGUE:
        yield Carried(FUGUE.key, is_acute=True)
    if view.state is State.BREAKDOWN and view.breakdown:
        yield Carried(view.breakdown.id, is_acute=True, title=shown_breakdown(view.breakdown.name))


GUIDANCE = Guidance[Options, View](
    title=label("Breakdown cards"),
    intro=label(
        "Each line of the Breakdown table has a card, which its player gets with the Breakdown. "
        "Add a line to the table, and you can write its card here."
    ),
    states=(FUGUE,),
    carried=carried,
    named=BREAKDOWNS,
    general=ANY_BREAKDOWN,
    listed=lambda options: {entry.id: entry.name for entry in options.breakdowns},
)
