"""How to play a collapse, and the end."""

from collections.abc import Iterator

from campaign.presenters.cards import Card, Carried, Guidance
from campaign.presenters.storyteller import derangement_cards
from campaign.presenters.storyteller.derangement_cards.general import ANY_DERANGEMENT
from campaign.presenters.virtue.sheet import mind_of
from campaign.words.translation import label, label_in
from sanity_rules.virtue.derangement import NameDerangement
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.view import State, View

COLLAPSED = Card(
    "state:collapsed",
    label_in("card", "Collapsed"),
    label("There is nothing left between you and the next thing."),
    trigger=label(
        "Your last Temporary point is gone. Until one comes back, every loss strikes what cannot "
        "be replaced."
    ),
    ways=(
        label("Speak very softly and move with great care, like someone carrying a full basin."),
        label("Ask the others to look first, and to tell you only what you need."),
        label("Fix on one homely want, such as dry socks, and bring every talk back to it."),
    ),
    rolls=label("No ordinary roll. Each further loss of Sanity calls for a collapse roll."),
    way_back=label(
        "One day's rest brings back a point. Say where you sleep, and who sits outside the door."
    ),
)

LOST = Card(
    "state:lost",
    label_in("card", "Lost"),
    label("Each Derangement took a room, and now there is none left for you."),
    trigger=label("The last Permanent point."),
    ways=(
        label(
            "Go through your Derangements in the order that they came, and show each one for the "
            "last time."
        ),
        label("Have one clear minute. Spend it on somebody else."),
        label(
            "Tell the Storyteller where the others can visit you, and what you always ask them to "
            "bring."
        ),
    ),
    rolls=label("None. The character passes to the Storyteller."),
    way_back=label(
        "The rules give no way back. Let your next character find something that this one left for "
        "them."
    ),
)


def carried(view: View) -> Iterator[Carried]:
    mind = mind_of(view)
    if card := {State.COLLAPSED: COLLAPSED, State.LOST: LOST}.get(mind.state):
        yield Carried(card.key, is_acute=True)
    for key, each in mind.derangements.items():
        yield Carried(
            each.name, not each.is_permanent, each.since, derangement=key, horror=each.horror
        )


GUIDANCE = Guidance[Options, View](
    title=label("Derangement cards"),
    intro=label(
        "A player gets the card on their sheet when they get the Derangement. "
        "These rules give it no penalty, so the rolls that it touches are for you to make harder."
    ),
    states=(COLLAPSED, LOST),
    carried=carried,
    named=derangement_cards.CARDS,
    general=ANY_DERANGEMENT,
    listed=derangement_cards.listed,
    field="derangements",
    naming=NameDerangement.id,
)
