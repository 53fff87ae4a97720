"""Words for foes, in any system."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from django.utils.text import capfirst
from markupsafe import Markup

from campaign.presenters.health import Amounts, Health
from campaign.words.joining import listed_with_and
from campaign.words.translation import Phrase, Text, gettext, label_in, say
from sanity_rules.bases import BaseOptions
from sanity_rules.fight import FoeName
from sanity_rules.foes import BaseHarm, BaseStats, Condition

Stats = TypeVar("Stats", bound=BaseStats, contravariant=True)
Harm = TypeVar("Harm", bound=BaseHarm, contravariant=True)
Options = TypeVar("Options", bound=BaseOptions, contravariant=True)

CONDITIONS = {
    Condition.UNHURT: label_in("foe", "unhurt"),
    Condition.HURT: label_in("foe", "hurt"),
    Condition.BADLY_HURT: label_in("foe", "badly hurt"),
    Condition.DOWN: label_in("foe", "down"),
}


NO_ALIAS = "something dreadful"  # stored for a horror that has none, whoever placed it


def shown_alias(alias: str) -> str:
    return gettext("something dreadful") if alias == NO_ALIAS else alias


def stored_alias(typed: str) -> str:
    return NO_ALIAS if typed == shown_alias(NO_ALIAS) else typed


def foe_name(called: FoeName) -> str:
    """A projected name as plain text: "Deep One 2", or for players "A wet shape 2"."""
    return _as_written(called) if called.name else capfirst(_as_written(called))


def foe_in_sentence(called: FoeName) -> Markup:
    """The same as a value for `say`: "Ada attacks a wet shape 2"."""
    return foes_in_sentence([called])


def foes_in_sentence(foes: Iterable[FoeName]) -> Markup:
    foes = list(foes)
    names = listed_with_and(map(_as_written, foes))
    return Phrase(names) if foes and not foes[0].name else names


def _as_written(called: FoeName) -> str:
    name = called.name or shown_alias(called.alias) or gettext("Someone").lower()
    if not called.mark:
        return name
    return gettext("%(foe)s %(mark)s") % {"foe": name, "mark": called.mark}


class FoeCard(Protocol[Stats, Harm, Options]):
    """A system's words for a foe's card, which only Storytellers see."""

    amounts: Sequence[Amounts]  # each posts an `amount`, and perhaps its `kind` and `healed`
    difficulty: Text  # what a roll is made against
    usual_difficulty: int | None
    extra: Text  # what is added to a roll
    edges: Mapping[int, Text]  # empty if the system has none

    def health(self, stats: Stats, harm: Harm) -> Health: ...

    def defences(self, stats: Stats, harm: Harm, options: Options) -> Sequence[tuple[Text, object]]:
        """Each with its label."""

    def rating(self, rating: int) -> Text:
        """A named roll's dice, or its modifier."""


AnyFoeCard = FoeCard[Any, Any, Any]


def harm_amounts(
    name: Text, kind: str = "", *, healed: bool = False, top: int = 7, typed: int = 0
) -> Amounts:
    values = {"kind": kind} | ({"healed": "true"} if healed else {})
    return Amounts(name, "amount", values, top, typed)


def points_left(full: int, lost: int) -> Health:
    left = max(full - lost, 0)
    reading = say("Hit points %(left)s/%(full)s", left=left, full=full)
    return Health(reading, left, full, is_grave=left * 2 <= full)
