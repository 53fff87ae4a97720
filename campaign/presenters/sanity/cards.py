"""How to play being Shaken, and being Permanently Insane."""

from collections.abc import Iterator

from campaign.presenters.cards import Card, Carried, Guidance
from campaign.presenters.storyteller import derangement_cards
from campaign.presenters.storyteller.derangement_cards.general import ANY_DERANGEMENT
from campaign.words.translation import label, label_in
from sanity_rules.sanity.mind import State
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rulings import NameDerangement
from sanity_rules.sanity.view import View

SHAKEN = Card(
    "state:shaken",
    label_in("card", "Shaken"),
    label("You understood it, and for a few breaths there is room for nothing else."),
    trigger=label(
        "Losing Sanity, and grasping what you saw. It comes back in a wave each time you look "
        "again."
    ),
    ways=(
        label("Say one plain, useless thing over and over. “But the door was locked.”"),
        label("Carry on with the small task that you were doing: fold the map, find your hat."),
        label("Take hold of the nearest sleeve, and go wherever it goes."),
    ),
    rolls=label("Every ordinary roll, unless you are fighting or fleeing."),
    way_back=label(
        "It passes by itself, in a few turns or when the scene ends. Say what brings you back: "
        "your name, the cold air, a stair under your foot."
    ),
)

LOST = Card(
    "state:lost",
    label_in("card", "Permanently Insane"),
    label("The struggle is over. From inside, it feels like being right at last."),
    trigger=label(
        "The last dot of Sanity. From now on nothing sets it off, because it never stops."
    ),
    ways=(
        label(
            "Take a last scene. Say what the others see change, and leave each of them one "
            "sentence."
        ),
        label(
            "Be at peace. Keep your manners, your jokes and your love for them, and let all of it "
            "serve what you now know."
        ),
        label(
            "Hand the Storyteller three things: where you go, what you take, and which friend you "
            "will write to."
        ),
    ),
    rolls=label(
        "None, as a rule: the character passes to the Storyteller. If they stay with you, Humanity "
        "says whether they can pass unnoticed."
    ),
    way_back=label(
        "Usually there is no way back. Where the house rules allow one, make it a story for the "
        "others, and let it end with a single dot."
    ),
)


def carried(view: View) -> Iterator[Carried]:
    is_lost = view.state is State.PERMANENTLY_INSANE
    if is_lost:
        yield Carried(LOST.key, is_acute=True)
    elif view.shaken_penalty:
        yield Carried(SHAKEN.key, is_acute=True)
    for each in view.derangements:
        it, is_acute = each.derangement, bool(each.until) and not is_lost
        yield Carried(it.name, is_acute, it.since, derangement=each.key, horror=it.horror)


GUIDANCE = Guidance[Options, View](
    title=label("Derangement cards"),
    intro=label(
        "A player gets the card on their sheet when they get the Derangement. "
        "Its penalty is offered on each roll, and the card says which rolls should take it."
    ),
    states=(SHAKEN, LOST),
    carried=carried,
    named=derangement_cards.CARDS,
    general=ANY_DERANGEMENT,
    listed=derangement_cards.listed,
    field="derangements",
    naming=NameDerangement.id,
)
