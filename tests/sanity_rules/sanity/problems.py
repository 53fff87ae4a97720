"""The icepool model's problems, as the rules take them."""

from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.mind import Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.sheet import LORE, Sheet
from sanity_rules.storyteller.person import Person
from tests.sanity_rules.sanity.icepool_model import Gain, Meet, Mortal

TABLE = Table(Options(), date(1925, 3, 1))

SIX_MORTALS = (
    *(Mortal(3, 4, 2), Mortal(4, 4, 1), Mortal(5, 5, 3)),
    *(Mortal(6, 6, 2), Mortal(7, 7, 4, lore=1), Mortal(8, 8, 3)),
)
TWELVE_HORRORS = tuple(
    Meet(str(place), *factor)
    for place, factor in enumerate(
        [
            *((0, 2), (0, 4), (1, 6), (0, 3), (2, 8), (1, 4)),
            *((0, 5), (1, 5), (2, 6), (1, 3), (3, 7), (0, 10, 2)),
        ]
    )
)


def sheet_of(mortal, **mind):
    person = Person(
        attributes={**Person().attributes, "Wits": mortal.wits},
        abilities={LORE: mortal.lore},
        willpower=mortal.willpower,
    )
    return Sheet(person, Mind(mortal.base, mortal.current, mortal.lore, **mind))


def action_of(step, **choices):
    if isinstance(step, Gain):
        return GainRoll(step.dice)
    rating = Rating(Factor(step.x, step.y, step.automatic), mythos=step.mythos)
    return SanityRoll(Horror(step.name, rating), **choices)
