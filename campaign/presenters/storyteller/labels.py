"""Labels for the keys that a World of Darkness sheet stores."""

from collections.abc import Sequence

from campaign.presenters.fields import field_label
from campaign.words.translation import Text, label, label_in, say
from sanity_rules.storyteller.kinds import CharacterKind

TRAITS = {
    "Strength": label_in("trait", "Strength"),
    "Dexterity": label_in("trait", "Dexterity"),
    "Stamina": label_in("trait", "Stamina"),
    "Charisma": label_in("trait", "Charisma"),
    "Manipulation": label_in("trait", "Manipulation"),
    "Appearance": label_in("trait", "Appearance"),
    "Perception": label_in("trait", "Perception"),
    "Intelligence": label_in("trait", "Intelligence"),
    "Wits": label_in("trait", "Wits"),
    "Alertness": label_in("trait", "Alertness"),
    "Athletics": label_in("trait", "Athletics"),
    "Awareness": label_in("trait", "Awareness"),
    "Brawl": label_in("trait", "Brawl"),
    "Empathy": label_in("trait", "Empathy"),
    "Expression": label_in("trait", "Expression"),
    "Intimidation": label_in("trait", "Intimidation"),
    "Leadership": label_in("trait", "Leadership"),
    "Streetwise": label_in("trait", "Streetwise"),
    "Subterfuge": label_in("trait", "Subterfuge"),
    "Animal Ken": label_in("trait", "Animal Ken"),
    "Crafts": label_in("trait", "Crafts"),
    "Drive": label_in("trait", "Drive"),
    "Etiquette": label_in("trait", "Etiquette"),
    "Firearms": label_in("trait", "Firearms"),
    "Larceny": label_in("trait", "Larceny"),
    "Melee": label_in("trait", "Melee"),
    "Performance": label_in("trait", "Performance"),
    "Stealth": label_in("trait", "Stealth"),
    "Survival": label_in("trait", "Survival"),
    "Academics": label_in("trait", "Academics"),
    "Computer": label_in("trait", "Computer"),
    "Enigmas": label_in("trait", "Enigmas"),
    "Finance": label_in("trait", "Finance"),
    "Investigation": label_in("trait", "Investigation"),
    "Law": label_in("trait", "Law"),
    "Medicine": label_in("trait", "Medicine"),
    "Occult": label_in("trait", "Occult"),
    "Politics": label_in("trait", "Politics"),
    "Psychoanalysis": label_in("trait", "Psychoanalysis"),
    "Science": label_in("trait", "Science"),
    "Technology": label_in("trait", "Technology"),
    "Mythos Lore": label_in("trait", "Mythos Lore"),
    "Cthonic Lore": label_in("trait", "Cthonic Lore"),
    "Conscience": label_in("trait", "Conscience"),
    "Self-Control": label_in("trait", "Self-Control"),
    "Courage": label_in("trait", "Courage"),
    "Humanity": label_in("trait", "Humanity"),
    "Willpower": label_in("trait", "Willpower"),
    "Allies": label_in("trait", "Allies"),
    "Contacts": label_in("trait", "Contacts"),
    "Fame": label_in("trait", "Fame"),
    "Influence": label_in("trait", "Influence"),
    "Library": label_in("trait", "Library"),
    "Mentor": label_in("trait", "Mentor"),
    "Resources": label_in("trait", "Resources"),
}
GROUPS = {
    "Physical": label_in("group of traits", "Physical"),
    "Social": label_in("group of traits", "Social"),
    "Mental": label_in("group of traits", "Mental"),
    "Talents": label_in("group of traits", "Talents"),
    "Skills": label_in("group of traits", "Skills"),
    "Knowledges": label_in("group of traits", "Knowledges"),
    "Added": label_in("group of traits", "Added"),
    "Advantages": label_in("group of traits", "Advantages"),
    "Backgrounds": label_in("group of traits", "Backgrounds"),
    "Virtues": label_in("group of traits", "Virtues"),
}
KINDS = {
    CharacterKind.MORTAL: label_in("kind of character", "Mortal"),
    CharacterKind.GHOUL: label_in("kind of character", "Ghoul"),
    CharacterKind.MAGE: label_in("kind of character", "Mage"),
    CharacterKind.VAMPIRE: label_in("kind of character", "Vampire"),
    CharacterKind.WEREWOLF: label_in("kind of character", "Werewolf"),
    CharacterKind.CHANGELING: label_in("kind of character", "Changeling"),
    CharacterKind.WRAITH: label_in("kind of character", "Wraith"),
    CharacterKind.OTHER: label_in("kind of character", "Other"),
}
HEALTH_LEVELS = {
    "Bruised": label_in("health level", "Bruised"),
    "Hurt": label_in("health level", "Hurt"),
    "Injured": label_in("health level", "Injured"),
    "Wounded": label_in("health level", "Wounded"),
    "Mauled": label_in("health level", "Mauled"),
    "Crippled": label_in("health level", "Crippled"),
    "Incapacitated": label_in("health level", "Incapacitated"),
}
# What fills a health level.
WOUNDS = {
    "": label("unhurt"),
    "bashing": label_in("wound", "bashing"),
    "lethal": label_in("wound", "lethal"),
    "aggravated": label_in("wound", "aggravated"),
}
# What the log calls a field that was set by hand.
FIELDS = {
    "concept": label("concept"),
    "nature": label("nature"),
    "demeanor": label("demeanor"),
    "kind": label("kind"),
    "kind_label": label("label for their kind"),
    "humanity": TRAITS["Humanity"],
    "willpower": TRAITS["Willpower"],
    "willpower_spent": label("spent Willpower"),
    "bashing": label("bashing damage"),
    "lethal": label("lethal damage"),
    "aggravated": label("aggravated damage"),
    "extra_bruised": label("extra Bruised levels"),
    "armour": label("armour"),
    "weapons": label("weapons"),
    "soaks": label("what Stamina soaks"),
    "experience": label("experience"),
    "merits": label("merits"),
    "flaws": label("flaws"),
    "powers": label("powers"),
    "gear": label("gear"),
    "notes": label("notes"),
}


def trait_label(name: str) -> Text:
    """A trait that a group has added is called what they typed."""
    return TRAITS.get(name, name)


def person_field(path: Sequence[str]) -> Text:
    """What the log calls a field of the base game's sheet."""
    match path:
        case [*_, "specialties", trait]:
            return say("specialty in %(trait)s", trait=trait_label(trait))
        case [*_, "attributes" | "abilities" | "backgrounds" | "virtues", trait]:
            return trait_label(trait)
        case [*_, name]:
            return FIELDS.get(name, field_label(name))
    return ""
