"""How to play each psychosis, and the end."""

from collections.abc import Iterator

from campaign.presenters.cards import Card, Carried, Guidance
from campaign.words.translation import Text, label, label_in
from sanity_rules.warhawks.options import Options
from sanity_rules.warhawks.view import View

PSYCHOSES = (
    Card(
        "Sadistic",
        label_in("psychosis", "Sadistic"),
        label("While someone else is afraid, it is not your turn."),
        trigger=label(
            "An enemy who is down, cornered or begging, just after you have been made to feel "
            "helpless."
        ),
        ways=(
            label("Put away the quick weapon. Take your time, and let the squad wait."),
            label("Find what a prisoner or a friend is most ashamed of, and say it pleasantly."),
            label(
                "Afterward, explain why it was necessary. Go on explaining after they have agreed."
            ),
        ),
        rolls=label(
            "It takes no dice. It picks your target: the one who cannot fight back, while the one "
            "who can is reloading. Keep within your table's limits."
        ),
        way_back=label(
            "A month off duty takes a point away. Spend it looking after something weak, with "
            "nobody watching."
        ),
    ),
    Card(
        "Cowardly",
        label_in("psychosis", "Cowardly"),
        label("You have done the sum, and somebody else should go."),
        trigger=label("Your name is called for the door, the ladder or the open street."),
        ways=(
            label("Find a sound reason to be at the back. Somebody must guard the transport."),
            label(
                "Fire everything that you have from behind the wall, without looking, and report a "
                "jam."
            ),
            label(
                "Run. Come back when it is over, carrying something useful, and meet nobody's eye."
            ),
        ),
        rolls=label(
            "It takes no dice. It spends your action on cover or distance, just when a friend was "
            "counting on you."
        ),
        way_back=label(
            "A month off duty takes a point away. Spend it visiting the one you left, and tell "
            "them before they tell you."
        ),
    ),
    Card(
        "Psychotic",
        label_in("psychosis", "Psychotic"),
        label("You are fighting well, in a different battle."),
        trigger=label(
            "Noise, smoke and orders that do not agree, until the scene stops making sense and you "
            "supply one that does."
        ),
        ways=(
            label(
                "Call the squad by the names of an older squad. Warn them about things that "
                "happened then."
            ),
            label("Acknowledge an order that nobody gave, and carry it out to the letter."),
            label("Tell the table what you see in place of what is there. Act on it bravely."),
        ),
        rolls=label(
            "It takes no dice. Roll as usual, against the target or the danger that you believe in."
        ),
        way_back=label(
            "A month off duty takes a point away. Spend it in one quiet place, where each day is "
            "like the last and someone tells you the date."
        ),
    ),
)

ANY_PSYCHOSIS = Card(
    "state:any_psychosis",
    label_in("card", "Any other psychosis"),
    label("Under enough weight, everyone becomes one simple thing."),
    trigger=label(
        "A failed stress test, or the Storyteller's compel. Decide what the last straw tends to be."
    ),
    ways=(
        label("Put it as a verb that can be done under fire: hoard, obey, confess, charge."),
        label(
            "Give it a warning sign that the squad can learn, such as a tune or a sudden "
            "politeness."
        ),
        label("Make it one step worse for each point that you hold."),
    ),
    rolls=label("It takes no dice. It decides what you do with them until the scene ends."),
    way_back=label(
        "A month off duty takes a point away. Say who you spend it with, and what you cannot tell "
        "them."
    ),
)

LOST = Card(
    "state:lost",
    label_in("card", "Out of play"),
    label("It used to come and go."),
    trigger=label("A fourth point, held with the other three."),
    ways=(
        label("Act on the psychosis once more, as far as it will go, and narrate it yourself."),
        label(
            "Hand in your weapon, cleaned and in perfect order, to someone who did not ask for it."
        ),
        label(
            "Walk off toward the noise. Tell the Storyteller what rumour of you reaches the squad."
        ),
    ),
    rolls=label("None. The character leaves play."),
    way_back=label(
        "No rest mends it. Give your replacement the same bunk, and something that was left under "
        "it."
    ),
)


def psychosis_title(name: str) -> Text:
    return GUIDANCE.title_of(name)


def carried(view: View) -> Iterator[Carried]:
    sheet = view.sheet
    if sheet.is_lost:
        yield Carried(LOST.key, is_acute=True)
    if sheet.psychosis:
        yield Carried(sheet.psychosis, is_acute=sheet.acting_out)


GUIDANCE = Guidance[Options, View](
    title=label("Psychosis cards"),
    intro=label("A player has the card for their psychosis on their sheet. It opens as they snap."),
    states=(LOST,),
    carried=carried,
    named=PSYCHOSES,
    general=ANY_PSYCHOSIS,
    listed=lambda options: {name: name for name in options.psychoses},
    field="psychoses",
)
