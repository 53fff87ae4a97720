"""Cards that tell a player how to play a state of mind, and which of them a sheet calls for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from campaign.words.translation import Text, in_every_language
from sanity_rules.action import O
from sanity_rules.bases import BaseView

V = TypeVar("V", bound=BaseView)


@dataclass(frozen=True)
class Card:
    key: str  # a name as sheets store it, or "state:" and a word
    title: Text
    summary: Text = ""
    trigger: Text = ""
    ways: Sequence[Text] = ()
    rolls: Text = ""
    way_back: Text = ""
    themes: Sequence[str] = ()  # the tags of the horrors that it fits, the closest first

    @property
    def is_blank(self) -> bool:
        return not (self.summary or self.trigger or self.ways or self.rolls or self.way_back)


class Carried(NamedTuple):
    """Something on a sheet that calls for a card."""

    key: str  # the card's. It is empty for a Derangement that has no name yet.
    is_acute: bool  # it is to be played right now
    since: date | None = None  # for what lasts, whose card is open only on its first day
    title: Text = ""  # if the sheet has its own name for it
    derangement: str = ""  # its key on the sheet
    horror: str = ""  # the key of what brought it on, for a Storyteller


@dataclass(frozen=True)
class Guidance(Generic[O, V]):
    """A system's cards, as Brink ships them."""

    title: Text
    intro: Text
    states: Sequence[Card]
    carried: Callable[[V], Iterable[Carried]]
    # For what a sheet picks by name from one of the campaign's lists, such as a Derangement.
    named: Sequence[Card] = ()
    general: Card | None = None  # stands in for a name that has no card
    listed: Callable[[O], Mapping[str, str]] = lambda options: {}  # each name, by its card's key
    field: str = ""  # of the options, if that list is of plain names
    naming: str = ""  # the id of the action that names a Derangement

    @cached_property
    def translations(self) -> dict[str, list[str]]:
        """The titles of each named card in every language, by its key."""
        return {card.key: in_every_language(card.title) for card in self.named}

    def title_of(self, name: str) -> Text:
        """A name that Brink ships is translated. Any other is the user's own."""
        return next((card.title for card in self.named if card.key == name), name)
