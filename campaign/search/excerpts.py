"""The part of a text that a search found, with its terms marked."""

import re

from markupsafe import Markup, escape

from campaign.search.terms import has_term, words_of
from campaign.words.accents import fold

BEFORE, LENGTH = 50, 200  # characters
STRETCH = re.compile(r"\S(?:.{0,400}\S)?(?!\S)|\S{400}", re.DOTALL)
WORD = re.compile(r"(\w[\w\u0300-\u036f'\N{RIGHT SINGLE QUOTATION MARK}]*)")


def marked(text: str, terms: list[str]) -> Markup:
    return Markup().join(
        Markup("<mark>%s</mark>") % piece if _is_found(piece, terms) else escape(piece)
        for piece in WORD.split(text)
    )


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
        folded = fold(stretch[0]).replace("'", "")
        if any(term in folded for term in terms):
            for word in WORD.finditer(text, stretch.start(), stretch.end()):
                if _is_found(word[0], terms):
                    return word.start()
    return 0


def _is_found(word: str, terms: list[str]) -> bool:
    if word.isascii() and not any(term[0] in word.lower() for term in terms):
        return False
    words = words_of(word)
    return any(has_term(words, term) for term in terms)
