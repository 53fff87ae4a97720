"""The cards that one sheet calls for, and those suggested for a Derangement with no name."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.utils.http import urlencode

from campaign.characters.projection import ShownCharacter
from campaign.guidance.deck import Deck, folded
from campaign.presenters.cards import Card, Carried
from campaign.words.translation import Text, label

SUGGESTED = 3


class DealtCard(NamedTuple):
    card: Card
    is_acute: bool
    is_open: bool
    is_general: bool  # the name has no card of its own
    edit_url: str  # empty until it has a name


class SheetCards:
    """It reads only the projected sheet, so a player's has no horror to suggest anything from."""

    def __init__(self, c: ShownCharacter) -> None:
        self.c, self.deck = c, Deck(c.seat.campaign)

    @cached_property
    def carried(self) -> list[Carried]:
        carried = self.deck.guidance.carried(self.c.viewed.view)
        return [each._replace(key=self.deck.key_of(each.key)) for each in carried]

    @property
    def dealt(self) -> list[DealtCard]:
        """One card for each name, however often the sheet has it."""
        by_name: dict[str, Carried] = {}
        for each in self.carried:
            if each.is_acute or folded(each.key) not in by_name:
                by_name[folded(each.key)] = each
        return [self.deal(each) for each in by_name.values()]

    def deal(self, carried: Carried) -> DealtCard:
        card, general = self.deck.card(carried.key), self.deck.guidance.general
        title = carried.title or card.title or label("A Derangement, not yet named")
        if is_general := card.is_blank:
            card = self.deck.card(general.key) if general else card
        url = f"{self.c.seat.url('guidance:edit')}?{urlencode({'card': carried.key})}"
        is_new = carried.since == self.deck.campaign.today if carried.since else carried.is_acute
        is_open = (is_new or self.c.is_draft) and not self.c.seat.is_storyteller
        titled = replace(card, title=title)
        return DealtCard(titled, carried.is_acute, is_open, is_general, carried.key and url)

    def rolls_touched(self, name: str) -> Text:
        return self.deck.card(name).rolls

    @property
    def names(self) -> dict[str, Text]:
        """The campaign's list, as it is stored and as it is shown."""
        return {name: self.deck.guidance.title_of(name) for name in self.deck.listed}

    def unnamed(self, derangement: str) -> Carried | None:
        waiting = (each for each in self.carried if each.derangement and not each.key)
        return next((each for each in waiting if each.derangement == derangement), None)

    def fitting(self, derangement: str) -> list[str]:
        """The listed names that the character lacks and that fit the horror, the closest first."""
        unnamed = self.unnamed(derangement)
        if not (unnamed and (tags := self.c.horror_tags(unnamed.horror))):
            return []
        had = {folded(each.key) for each in self.carried}
        lacking = (name for name in self.deck.listed if folded(name) not in had)
        return self.deck.fitting(lacking, tags, salt=self.c.name)

    def suggested(self, derangement: str) -> list[tuple[str, Card]]:
        return [(name, self.deck.card(name)) for name in self.fitting(derangement)[:SUGGESTED]]
