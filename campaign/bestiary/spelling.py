"""Near misses: mending the words of a search that has found nothing."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from campaign.words.accents import fold

WORD = re.compile(r"[\w']+")


def corrected(words: Sequence[str], names: Iterable[str]) -> list[str]:
    """Each folded word that is in none of the names becomes the nearest word that is, if any."""
    text = fold(" ".join(names))
    known = sorted(set(WORD.findall(text)))
    return [word if word in text else _nearest(word, known) for word in words]


def _nearest(word: str, known: Sequence[str]) -> str:
    """One slip is forgiven from four letters, two from six, and three from nine."""
    slips = min(len(word) // 3, 3) if len(word) > 3 else 0
    found = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else word
