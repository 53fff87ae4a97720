"""A campaign's cards: those that Brink ships, with the Storyteller's own laid over them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from zlib import crc32

from django.db.models import prefetch_related_objects

from campaign.campaigns.models import Campaign
from campaign.guidance.models import WrittenCard
from campaign.presenters.cards import Card
from campaign.words.accents import fold


def folded(key: str) -> str:
    """A typed name finds its card whatever its capitals and spaces."""
    return " ".join(key.casefold().split())


class Deck:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.guidance = campaign.presenter.guidance

    @cached_property
    def states(self) -> list[str]:
        """The keys of the cards that are on no list, and can only be reworded."""
        return [card.key for card in (*self.guidance.states, self.guidance.general) if card]

    @cached_property
    def listed(self) -> dict[str, str]:
        """The names on the campaign's list, by their card's key."""
        return dict(self.guidance.listed(self.campaign.options))

    @property
    def unlisted(self) -> list[str]:
        """The keys of the cards that have left the list. A sheet that has one still shows it."""
        known = {key: card.key for key, card in self.shipped.items()}
        known |= {key: row.key for key, row in self.written.items()}
        placed = set(map(folded, (*self.listed, *self.states)))
        return [key for key in known.values() if folded(key) not in placed]

    @cached_property
    def shipped(self) -> dict[str, Card]:
        cards = (*self.guidance.named, *self.guidance.states, self.guidance.general)
        return {folded(card.key): card for card in cards if card}

    @cached_property
    def written(self) -> dict[str, WrittenCard]:
        """A request reads them at most once, and not at all in a campaign that has none."""
        if not self.campaign.has_written_cards:
            return {}
        prefetch_related_objects([self.campaign], "cards")
        return {folded(row.key): row for row in self.campaign.cards.all()}

    def key_of(self, name: str) -> str:
        """A name that has no card of its own may be one of Brink's, typed in another language."""
        if not name or folded(name) in self.shipped or folded(name) in self.written:
            return name
        titles, typed = self.guidance.translations, fold(name)
        return next((key for key in titles if typed in map(fold, titles[key])), name)

    def card(self, key: str) -> Card:
        """It is blank if nobody has written it."""
        key = self.key_of(key)
        card = self.shipped.get(folded(key)) or Card(key, key)
        if (name := self.listed.get(key, key)) != key:
            card = replace(card, title=name)
        if not (row := self.written.get(folded(key))):
            return card
        themes = row.themes.split(", ") if row.themes else []
        texts = (row.summary, row.trigger, row.ways.splitlines(), row.rolls, row.way_back)
        return Card(card.key, card.title, *texts, themes)

    def fitting(self, keys: Iterable[str], tags: Collection[str], salt: str) -> list[str]:
        """Those that share a tag with a horror, the closest first.

        `salt` settles ties, so that a party who break at one horror are not all offered the same.
        """

        def closeness(key: str) -> int:
            themes = self.card(key).themes
            return sum(2 if place else 3 for place, theme in enumerate(themes) if theme in tags)

        ranked = sorted((-closeness(key), crc32(f"{salt}{key}".encode()), key) for key in keys)
        return [key for score, _, key in ranked if score]
