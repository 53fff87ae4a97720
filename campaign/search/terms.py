"""Text as the words that are indexed and searched for: folded, and without punctuation."""

import re

from campaign.words.accents import fold

MAX_TERMS = 10
MAX_LETTERS = 40

# Chinese and Japanese are written without spaces, so each of their characters is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


def terms_of(query: str) -> list[str]:
    """Without apostrophes, so that `rlyeh` and `R'lyeh` are the same search."""
    return _words(fold(query).replace("'", ""))[:MAX_TERMS]


def words_of(text: str) -> list[str]:
    """Each word once. One with an apostrophe is there both whole and in its parts."""
    folded = fold(text)
    joined = (word.replace("'", "") for word in folded.split() if "'" in word)
    return _words(" ".join([folded, *joined]))


def is_whole(term: str) -> bool:
    """A term is the start of a word, unless it is one letter, which would match everything."""
    return len(term) == 1


def has_term(words: list[str], term: str) -> bool:
    return term in words if is_whole(term) else any(word.startswith(term) for word in words)


def could_mention(text: str, terms: list[str]) -> bool:
    """A quick test, which passes whatever `mentions` does."""
    folded = fold(text).replace("'", "")
    return bool(terms) and all(term in folded for term in terms)


def mentions(text: str, terms: list[str]) -> bool:
    if not could_mention(text, terms):
        return False
    words = words_of(text)
    return all(has_term(words, term) for term in terms)


def _words(folded: str) -> list[str]:
    return list(dict.fromkeys(word[:MAX_LETTERS] for word in _WORD.findall(folded)))
