"""A card for each Derangement that Brink ships. None names a horror, so none can unveil one."""

from campaign.presenters.storyteller.derangement_cards import body, haunting, meaning, memory, vigil
from campaign.words.translation import Text
from sanity_rules.storyteller.therapy import TherapyOptions

CARDS = (*memory.CARDS, *vigil.CARDS, *body.CARDS, *haunting.CARDS, *meaning.CARDS)
_TITLES = {card.key: card.title for card in CARDS}


def title_of(name: str) -> Text:
    """A name that Brink ships is translated. Any other is the user's own."""
    return _TITLES.get(name, name)


def listed(options: TherapyOptions) -> dict[str, str]:
    return {name: name for name in options.derangements}
