"""Labels for the base game's abilities, skills and types of damage, by their stored keys."""

from contextlib import suppress

from markupsafe import Markup, escape

from campaign.words.dice import written
from campaign.words.joining import listed
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.errors import Malformed
from sanity_rules.stress.checks import INITIATIVE, Test, parse_roll
from sanity_rules.stress.damage import Damage, Part

ABILITIES = {
    "Strength": label("Strength"),
    "Dexterity": label("Dexterity"),
    "Constitution": label("Constitution"),
    "Intelligence": label("Intelligence"),
    "Wisdom": label("Wisdom"),
    "Charisma": label("Charisma"),
}
SHORT_ABILITIES = {
    "Strength": label_in("short for Strength", "Str"),
    "Dexterity": label_in("short for Dexterity", "Dex"),
    "Constitution": label_in("short for Constitution", "Con"),
    "Intelligence": label_in("short for Intelligence", "Int"),
    "Wisdom": label_in("short for Wisdom", "Wis"),
    "Charisma": label_in("short for Charisma", "Cha"),
}
SKILLS = {
    "Acrobatics": label("Acrobatics"),
    "Animal Handling": label("Animal Handling"),
    "Arcana": label("Arcana"),
    "Athletics": label("Athletics"),
    "Deception": label("Deception"),
    "History": label_in("skill", "History"),
    "Insight": label("Insight"),
    "Intimidation": label("Intimidation"),
    "Investigation": label("Investigation"),
    "Medicine": label("Medicine"),
    "Nature": label_in("skill", "Nature"),
    "Perception": label("Perception"),
    "Performance": label("Performance"),
    "Persuasion": label("Persuasion"),
    "Religion": label("Religion"),
    "Sleight of Hand": label("Sleight of Hand"),
    "Stealth": label("Stealth"),
    "Survival": label("Survival"),
}
CHECKS = {**ABILITIES, **SKILLS, INITIATIVE: label("Initiative")}

# Within a sentence.
DAMAGE_TYPES = {
    "bludgeoning": label_in("damage", "bludgeoning"),
    "piercing": label_in("damage", "piercing"),
    "slashing": label_in("damage", "slashing"),
    "acid": label_in("damage", "acid"),
    "cold": label_in("damage", "cold"),
    "fire": label_in("damage", "fire"),
    "force": label_in("damage", "force"),
    "lightning": label_in("damage", "lightning"),
    "necrotic": label_in("damage", "necrotic"),
    "poison": label_in("damage", "poison"),
    "psychic": label_in("damage", "psychic"),
    "radiant": label_in("damage", "radiant"),
    "thunder": label_in("damage", "thunder"),
}
# Above a field.
DAMAGE_HEADINGS = {
    "bludgeoning": label_in("damage", "Bludgeoning"),
    "piercing": label_in("damage", "Piercing"),
    "slashing": label_in("damage", "Slashing"),
    "acid": label_in("damage", "Acid"),
    "cold": label_in("damage", "Cold"),
    "fire": label_in("damage", "Fire"),
    "force": label_in("damage", "Force"),
    "lightning": label_in("damage", "Lightning"),
    "necrotic": label_in("damage", "Necrotic"),
    "poison": label_in("damage", "Poison"),
    "psychic": label_in("damage", "Psychic"),
    "radiant": label_in("damage", "Radiant"),
    "thunder": label_in("damage", "Thunder"),
}


def roll_label(name: str) -> Markup:
    """For the key of a d20 roll, such as `Stealth` or `Wisdom save`."""
    trait, test = parse_roll(name)
    if test is Test.SAVE:
        return say("%(ability)s save", ability=ABILITIES[trait])
    if test is Test.ATTACK:
        return say("%(ability)s attack", ability=ABILITIES[trait])
    return escape(CHECKS.get(name, name))


def damage_type(key: str) -> Text:
    return DAMAGE_TYPES.get(key, key)


def damage_words(damage: Damage) -> Markup:
    """`2d6+3 piercing plus 1d4 stress`."""
    words, *others = map(_part_words, damage.parts)
    for more in others:
        words = say("%(damage)s plus %(more)s", damage=words, more=more)
    return words


def stored_damage_words(text: str) -> Markup:
    """For damage that a fact keeps as text."""
    with suppress(Malformed):  # A file can hold any text there, which is then shown as it is.
        return damage_words(Damage.parse(text))
    return escape(text)


def _part_words(part: Part) -> Markup:
    words = listed([written(str(part.amount)), damage_type(part.type)], " ")
    return say("%(amount)s stress", amount=words) if part.direct else words
