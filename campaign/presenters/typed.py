"""Fields that the rules read in English, and that people type in their own language."""

import re
import unicodedata
from collections.abc import Callable

from campaign.presenters.storyteller.labels import TRAITS, WOUNDS
from campaign.presenters.stress.traits import ABILITIES, DAMAGE_TYPES, SHORT_ABILITIES
from campaign.presenters.warhawks.cards import PSYCHOSES
from campaign.words.accents import fold, fold_in_place
from campaign.words.translation import label, pgettext
from sanity_rules.storyteller.actions import AddTrait


def in_english(field: str, text: str, owner: type | None = None) -> str:
    """What was typed in a field of this name. Words that are not known stay as they are."""
    reader = _READERS.get((owner, field)) or _READERS.get((None, field))
    return reader(text) if reader else text


def dice_in_english(text: str) -> str:
    """`Sigilo 4 dados, Trepar 3` gives `Sigilo 4 dice, Trepar 3`."""
    words = pgettext("words after a number of dice", "dice, die").split(",")
    own = "|".join(re.escape(fold(word)) for word in words)
    found = re.finditer(rf"(?<=[0-9]) ?(?:{own})(?=[,;.)]|$)", fold_in_place(text))
    for match in reversed(list(found)):
        text = f"{text[: match.start()]} dice{text[match.end() :]}"
    return text


def levels_in_english(text: str) -> str:
    """`daño 6 letal, dificultad 7` gives `6 lethal, difficulty 7`. A kind may have any ending."""
    text = fold(text)
    for english, name in (*WOUNDS.items(), ("difficulty", label("Difficulty"))):
        if english and (own := fold(str(name))) != english:
            text = re.sub(rf"(?<![a-z]){re.escape(own)}[a-z]*", english, text)
    return without_word_for_damage(text)


def without_word_for_damage(text: str) -> str:
    """`dégâts 2d6+1` gives `2d6+1`."""
    text = fold(text)
    for word in pgettext("words for typing damage", "damage").split(","):
        text = re.sub(rf"\b{re.escape(fold(word))}\b ?:? ?", "", text)
    return text.strip()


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


def _trait(text: str) -> str:
    return next((key for key, name in TRAITS.items() if fold(str(name)) == fold(text)), text)


def _psychosis(text: str) -> str:
    return next((card.key for card in PSYCHOSES if fold(str(card.title)) == fold(text)), text)


# By the field's class, or None for any, and its name.
_READERS: dict[tuple[type | None, str], Callable[[str], str]] = {
    (None, "damage"): _damage,
    (None, "extra_damage"): _damage,
    (None, "save_ability"): _ability,
    (None, "psychosis"): _psychosis,
    (AddTrait, "name"): _trait,
}
