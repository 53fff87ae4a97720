"""What a search asks, and what it finds."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from campaign.search.terms import MAX_TERMS, mentions, terms_of
from campaign.words.accents import fold

MAX_QUERY = 100  # characters


@dataclass(frozen=True)
class Query:
    text: str

    @cached_property
    def terms(self) -> list[str]:
        return terms_of(self.text)

    @cached_property
    def parts(self) -> list[str]:
        """Folded. A name or a title matches if it holds each of them, even inside a word."""
        return fold(self.text).split()[:MAX_TERMS]

    def is_in(self, name: str) -> bool:
        folded = fold(name)
        return all(part in folded for part in self.parts) or mentions(name, self.terms)


@dataclass(frozen=True)
class Hit:
    """A page, a horror or a character."""

    name: Markup
    address: str  # empty for a character whose sheet the reader may not open
    label: str = ""
    excerpt: str = ""
