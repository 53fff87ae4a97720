"""The card for a Derangement that has none of its own."""

from campaign.presenters.cards import Card
from campaign.words.translation import label, label_in

ANY_DERANGEMENT = Card(
    "state:any_derangement",
    label_in("card", "Any other Derangement"),
    label("The mind has built something to keep it out, and now has to live there."),
    trigger=label(
        "Pick one sight, one sound and one kind of place from the scene in which it began."
    ),
    ways=(
        label("Decide what it protects you from. Do that sensible thing where it makes no sense."),
        label(
            "Find one small sign that the others can learn to read, and show it before each bad "
            "moment."
        ),
        label(
            "Once in a session, let it cost you something that you want. Choose the moment "
            "yourself."
        ),
    ),
    rolls=label(
        "Agree with the Storyteller on two or three kinds of roll, and own up when one comes."
    ),
    way_back=label(
        "Ask what the character would have to do, or bear, to find that it is no longer needed. "
        "Get there by small steps, with help."
    ),
)
