"""Two versions of a text, each cut down to the words that differ and a few around them."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

SHORT = 60  # A line of up to this many characters is shown whole.
CONTEXT = 30  # characters on each side of a change
MAX_COMPARED = 300  # words and gaps. The comparison is quadratic.


class Run(NamedTuple):
    text: str
    differs: bool


def excerpts(before: str, after: str) -> tuple[list[Run], list[Run]]:
    if all(len(text) <= SHORT and "\n" not in text for text in (before, after)):
        return [Run(before, True)], [Run(after, True)]
    old, new = (re.findall(r"\w+|\s+|.", text) for text in (before, after))
    spans = list(_spans(old, new))
    removed = [(text, differs) for text, _, differs in spans]
    added = [(text, differs) for _, text, differs in spans]
    return _excerpt(removed), _excerpt(added)


def _spans(old: list[str], new: list[str]) -> Iterator[tuple[str, str, bool]]:
    """Each stretch of both texts, and whether it differs."""
    start = Prefix.similarity(old, new)
    end = Postfix.similarity(old[start:], new[start:])
    a, b = old[start : len(old) - end], new[start : len(new) - end]
    yield "".join(old[:start]), "".join(new[:start]), False
    if max(len(a), len(b)) > MAX_COMPARED:
        yield "".join(a), "".join(b), True
    else:
        for tag, i, j, k, m in SequenceMatcher(None, a, b).get_opcodes():
            yield "".join(a[i:j]), "".join(b[k:m]), tag != "equal"
    yield "".join(old[len(old) - end :]), "".join(new[len(new) - end :]), False


def _excerpt(spans: list[tuple[str, bool]]) -> list[Run]:
    runs = []
    for place, (text, differs) in enumerate(spans):
        if differs:
            text = text.replace("\n", "↵\n")
        elif len(text) > 2 * CONTEXT:
            head = text[:CONTEXT].rsplit(" ", 1)[0] if place > 0 else ""
            tail = text[-CONTEXT:].split(" ", 1)[-1] if place < len(spans) - 1 else ""
            text = f"{head}…{tail}"
        if text:
            runs.append(Run(text, differs))
    return runs
