"""How to play a crack, and the end."""

from collections.abc import Iterator

from campaign.presenters.cards import Card, Carried, Guidance
from campaign.presenters.warp.sheet import mind_of
from campaign.words.translation import label, label_in
from sanity_rules.warp.options import Options
from sanity_rules.warp.view import State, View

CRACK = Card(
    "state:crack",
    label_in("card", "A cracked Trait"),
    label("You met it with the best part of yourself, and that is where it got in."),
    trigger=label(
        "A cracked die is the highest that you keep, or ties for highest. A success is still a "
        "success."
    ),
    ways=(
        label(
            "Do the thing well, by a method that nobody should have thought of. The surgeon hums "
            "to the wound, and it closes."
        ),
        label(
            "Let a detail of the horror leak into the Trait's sign: its smell, its rhythm, its way "
            "of standing."
        ),
        label(
            "Fail to stop. The lock is open, and you go on to take it apart and lay out the pieces "
            "by size."
        ),
    ),
    rolls=label("Every roll of that Trait. One die is cracked for each crack, and none is lost."),
    way_back=label(
        "Only where the house rules allow care, at a month for each crack. Learn the Trait again "
        "from a beginner's first lesson."
    ),
)

FRINGE = Card(
    "state:fringe",
    label_in("card", "A fringe power's crack"),
    label("Nobody comes by such a gift and stays quite level."),
    trigger=label(
        "Using the power, when its cracked die comes up highest. With so few dice, that is often."
    ),
    ways=(
        label("Answer something that the power said to you, aloud."),
        label("Pay it a small fee that it never asked for: salt, a tooth, a minute on one leg."),
        label("Forget that others cannot do it, and be hurt that they did not."),
    ),
    rolls=label("Every roll of the power."),
    way_back=label(
        "Where the house rules allow care, a month can mend it. Spend that month doing everything "
        "the slow, ordinary way."
    ),
)

FULLY_CRACKED = Card(
    "state:fully_cracked",
    label_in("card", "A fully cracked Trait"),
    label("It still works. It is no longer on your side."),
    trigger=label("Any use of the Trait at all, since every one of its dice is cracked."),
    ways=(
        label("Speak of it as someone else. “The Doctor will see to that.”"),
        label("Go to absurd lengths not to use it, and then use it with terrible relief."),
        label("Let its sign show all the time, even when you sleep."),
    ),
    rolls=label(
        "Every roll of that Trait calls for something unhinged, and it can no longer be picked "
        "against a horror."
    ),
    way_back=label(
        "Where the house rules allow care, mending one crack makes it yours again. Until then, "
        "lean on what else you are."
    ),
)

LOST = Card(
    "state:lost",
    label_in("card", "Fully Insane"),
    label("The cracks have met, and what is left is a new shape."),
    trigger=label(
        "The last sound die of your central Trait cracks, or the last of all your side Traits."
    ),
    ways=(
        label("Use the Trait one more time, perfectly, for a purpose that only you can see."),
        label("Thank each horror that cracked you, in order."),
        label(
            "Tell the GM what you do for a living now, and on which street the others may run into "
            "you."
        ),
    ),
    rolls=label("None. The character passes to the GM."),
    way_back=label(
        "The rules give no way back. Ask that your important person be told, and play that scene."
    ),
)


def carried(view: View) -> Iterator[Carried]:
    mind = mind_of(view)
    cracks = [crack for damage in mind.damage.values() for crack in damage.cracks]
    latest = max((crack.since for crack in cracks), default=None)
    if mind.state is State.INSANE:
        yield Carried(LOST.key, is_acute=True)
    if mind.state is State.BROKEN:
        yield Carried(FULLY_CRACKED.key, is_acute=True, since=latest)
    if any(not crack.is_fringe for crack in cracks):
        yield Carried(CRACK.key, is_acute=mind.state is State.CRACKED, since=latest)
    if any(crack.is_fringe for crack in cracks):
        yield Carried(FRINGE.key, is_acute=False)


GUIDANCE = Guidance[Options, View](
    title=label("Crack cards"),
    intro=label("A player gets these on their sheet as their Traits crack."),
    states=(CRACK, FRINGE, FULLY_CRACKED, LOST),
    carried=carried,
)
