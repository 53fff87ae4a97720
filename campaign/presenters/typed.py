"""Fields that the rules read in English, and that people type in their own language."""

import re
import unicodedata
from collections.abc import Callable

from campaign.presenters.stress.traits import ABILITIES, DAMAGE_TYPES, SHORT_ABILITIES
from campaign.words.accents import fold
from campaign.words.translation import pgettext


def in_english(field: str, text: str) -> str:
    """What was typed in a field of this name. Words that are not known stay as they are."""
    return _READERS[field](text) if field in _READERS else text


def _damage(text: str) -> str:
    """`2W6 Hiebschaden` gives `2W6 slashing`. A type's name may have any ending."""
    types = {fold(str(name)): key for key, name in DAMAGE_TYPES.items()}
    others = {
        fold(word): english
        for english, words in (
            ("stress", pgettext("words for typing damage", "stress")),
            ("plus", pgettext("words for typing damage", "plus")),
            ("", pgettext("words for typing damage", "damage")),  # These are left out.
        )
        for word in words.split(",")
    }

    def english(match: re.Match[str]) -> str:
        word = fold(match[0])
        keys = (key for name, key in types.items() if name != key and word.startswith(name))
        found = others.get(word, next(keys, word))
        return match[0] if word in (found, "damage") else found and f" {found}"

    return re.sub(r" ?[^\W\d_]{2,}", english, unicodedata.normalize("NFC", text))


def _ability(text: str) -> str:
    names = (*ABILITIES.items(), *SHORT_ABILITIES.items())
    return next((key for key, name in names if fold(str(name)) == fold(text).strip(".")), text)


_READERS: dict[str, Callable[[str], str]] = {
    "damage": _damage,
    "extra_damage": _damage,
    "save_ability": _ability,
}
