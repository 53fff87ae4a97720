"""The part of a text that a search found, with its terms marked."""

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from campaign.search.terms import has_term, words_of
from campaign.words.accents import fold

BEFORE, LENGTH = 50, 200  # characters
STRETCH = re.compile(r"\S(?:.{0,400}\S)?(?!\S)|\S{400}", re.DOTALL)
WORD = re.compile(r"(\w[\w\u0300-\u036f'\N{RIGHT SINGLE QUOTATION MARK}]*)")


def marked(text: str, terms: list[str]) -> Markup:
    pieces, done = [], 0
    for word in _found(text, terms, 0, len(text)):
        pieces += [escape(text[done : word.start()]), Markup("<mark>%s</mark>") % word[0]]
        done = word.end()
    return Markup().join([*pieces, text[done:]])


def excerpt(text: str, terms: list[str]) -> Markup:
    """Around the first term that is found, or else the text's opening."""
    text = " ".join(text.split())
    found = _first_found(text, terms)
    start = text.find(" ", found - BEFORE, found) + 1 or found if found > BEFORE else 0
    end = start + LENGTH
    if end < len(text):
        end = max(text.rfind(" ", start, end), end - BEFORE)
    return ("…" if start else "") + marked(text[start:end], terms) + "…" * (end < len(text))


def _first_found(text: str, terms: list[str]) -> int:
    """A long text is folded a stretch at a time, which is far quicker than word by word."""
    for stretch in STRETCH.finditer(text):
        if _could_hold(stretch[0], terms):
            for word in _found(text, terms, *stretch.span()):
                return word.start()
    return 0


def _found(text: str, terms: list[str], start: int, end: int) -> Iterator[re.Match[str]]:
    for word in WORD.finditer(text, start, end):
        if _could_hold(word[0], terms):
            words = words_of(word[0])
            if any(has_term(words, term) for term in terms):
                yield word


def _could_hold(text: str, terms: list[str]) -> bool:
    return any(map(fold(text).replace("'", "").__contains__, terms))
