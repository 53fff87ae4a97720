"""What stands for a character who has no portrait. The same name always gives the same one."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

TONES = 8  # as many as the stylesheet has
# A title such as "Dr.", a nickname or an aside, and what follows a comma.
ASIDES = re.compile(r'^\w{2,4}\.\s|["“(].*?["”)]|,.*')


@dataclass(frozen=True, slots=True)
class Monogram:
    initials: str
    tone: int


@lru_cache(maxsize=1024)
def monogram(name: str) -> Monogram:
    name = unicodedata.normalize("NFC", name)
    letters = _first_letters(ASIDES.sub(" ", name)) or _first_letters(name)
    initials = letters[:1] + letters[1:][-1:]
    return Monogram(initials.upper(), crc32(name.encode()) % TONES)


def _first_letters(text: str) -> str:
    return "".join(found[0] for word in text.split() if (found := re.search(r"[^\W_]", word)))
