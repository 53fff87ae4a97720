"""Joining two people's edits of one page. Where both changed the same words, both are kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

from rapidfuzz.distance import Levenshtein

from campaign.casebook.content import Content

Parts = list[str]  # lines, or words
MAX_WORDS = 10_000  # Both versions of a longer passage are kept, as comparing them is slow.
_WORDS = re.compile(r"\s+|\S+")


@dataclass(frozen=True)
class Merged:
    content: Content
    clashed: bool  # both changed the same words, or the same detail


def merge(base: Content, theirs: Content, mine: Content) -> Merged:
    """`theirs` and `mine` both began as `base`. Of two titles, kinds or looks, mine stands."""
    merged: dict[str, Any] = {}
    clashed = False
    for field in fields(Content):
        old, other, own = (getattr(each, field.name) for each in (base, theirs, mine))
        if old in (other, own) or other == own:
            merged[field.name] = other if own == old else own
        elif field.name in ("text", "secret_text"):
            merged[field.name], both_kept = merge_text(old, other, own)
            clashed |= both_kept
        elif isinstance(own, tuple):
            removed = set(old) - (set(other) & set(own))
            merged[field.name] = tuple(each for each in (*other, *own) if each not in removed)
        else:
            merged[field.name], clashed = own, True
    return Merged(Content(**merged), clashed)


def merge_text(base: str, theirs: str, mine: str) -> tuple[str, bool]:
    """The text, and whether it holds two versions of some lines, theirs first."""
    lines: Parts = []
    clashed = False
    for old, other, own in _stretches(*(text.split("\n") for text in (base, theirs, mine))):
        if (agreed := _agreed(old, other, own)) is None:
            agreed = _merged_words(old, other, own)
        if agreed is None:
            agreed, clashed = [*other, *own], clashed or any(old)
        lines += agreed
    return "\n".join(lines), clashed


def _merged_words(old: Parts, other: Parts, own: Parts) -> Parts | None:
    """A paragraph is one line, and two people may mend different words of it."""
    versions = [_WORDS.findall("\n".join(lines)) for lines in (old, other, own)]
    if max(map(len, versions)) > MAX_WORDS:
        return None
    words: Parts = []
    for stretch in _stretches(*versions):
        if (agreed := _agreed(*stretch)) is None:
            agreed = _rewritten_and_continued(*stretch)
        if agreed is None:
            return None
        words += agreed
    return "".join(words).split("\n")


def _agreed(old: Parts, other: Parts, own: Parts) -> Parts | None:
    if own in (old, other):
        return other
    return own if other == old else None


def _rewritten_and_continued(old: Parts, other: Parts, own: Parts) -> Parts | None:
    """One changed some words, and the other only wrote on after them."""
    for rewritten, continued in ((other, own), (own, other)):
        if old and rewritten and continued[: len(old)] == old:
            return rewritten + continued[len(old) :]
    return None


def _stretches(base: Parts, theirs: Parts, mine: Parts) -> Iterator[tuple[Parts, Parts, Parts]]:
    """Cut all three at each part that neither side has touched."""
    in_theirs, in_mine = _kept(base, theirs), _kept(base, mine)
    b = t = m = 0
    for index in sorted(in_theirs.keys() & in_mine.keys()):
        yield base[b:index], theirs[t : in_theirs[index]], mine[m : in_mine[index]]
        yield [base[index]], [base[index]], [base[index]]
        b, t, m = index + 1, in_theirs[index] + 1, in_mine[index] + 1
    yield base[b:], theirs[t:], mine[m:]


def _kept(old: Parts, new: Parts) -> dict[int, int]:
    """Where each part of `old` that is still there now stands."""
    blocks = Levenshtein.editops(old, new, score_hint=100).as_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}
