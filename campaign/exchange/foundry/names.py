"""Foundry's ids, as the names on a sheet."""

from sanity_rules.storyteller.traits import ABILITY_NAMES


def key_of(name: str) -> str:
    """What "Self-Control" and "selfcontrol" share."""
    return "".join(filter(str.isalnum, name.casefold()))


_TWO_WORDS = ("Primal-Urge", "Martial Arts", "Hearth Wisdom", "Blood Pool")
_NAMES = {key_of(name): name for name in (*ABILITY_NAMES, *_TWO_WORDS)} | {"craft": "Crafts"}


def ability_name(called: str) -> str:
    """Rules find an Ability by its exact name, so "mythos lore" has to become "Mythos Lore"."""
    words = called.split()
    capitalised = [
        word[0].upper() + word[1:] if place == 0 or len(word) > 3 else word
        for place, word in enumerate(words)
    ]
    return _NAMES.get(key_of(called)) or " ".join(capitalised)
