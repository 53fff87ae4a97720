"""Sorting and matching names without regard to letter case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Protocol, TypeVar

# Only these marks are accents. Those of kana or Devanagari make another letter.
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart, and the apostrophe that phones curl.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ł": "l", "ø": "o", "ŧ": "t"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "\N{RIGHT SINGLE QUOTATION MARK}": "'"}
)


class Named(Protocol):
    @property
    def pk(self) -> int: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def fold(text: str) -> str:
    """In lower case, with single spaces and no accents: `Glåmr` gives `glamr`."""
    if not text.isascii():
        letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = unicodedata.normalize("NFC", letters.translate(_PLAIN))
    return " ".join(text.lower().split())


def fold_in_place(text: str) -> str:
    """The same letter for letter, so that a match in it has the same place in `text`."""
    if text.isascii():
        return text.lower()
    return "".join(map(_fold_letter, text))


def _fold_letter(letter: str) -> str:
    if letter == "\N{NO-BREAK SPACE}":
        return " "
    return folded if len(folded := fold(letter)) == 1 else letter


def alphabetical(text: str) -> tuple[str, str]:
    """A sort key. Accents only break ties."""
    return fold(text), text


def by_name(items: Iterable[N]) -> list[N]:
    """For a short list of rows. Sorting here gives the same order on every database."""
    return sorted(items, key=lambda item: (alphabetical(item.name), item.pk))
