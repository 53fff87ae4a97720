"""The names on a mortal's sheet."""

ATTRIBUTES = {
    "Physical": ("Strength", "Dexterity", "Stamina"),
    "Social": ("Charisma", "Manipulation", "Appearance"),
    "Mental": ("Perception", "Intelligence", "Wits"),
}

ABILITIES = {
    "Talents": (
        *("Alertness", "Athletics", "Awareness", "Brawl", "Empathy"),
        *("Expression", "Intimidation", "Leadership", "Streetwise", "Subterfuge"),
    ),
    "Skills": (
        *("Animal Ken", "Crafts", "Drive", "Etiquette", "Firearms"),
        *("Larceny", "Melee", "Performance", "Stealth", "Survival"),
    ),
    "Knowledges": (
        *("Academics", "Computer", "Enigmas", "Finance", "Investigation", "Law"),
        *("Medicine", "Occult", "Politics", "Psychoanalysis", "Science", "Technology"),
    ),
}

VIRTUES = ("Conscience", "Self-Control", "Courage")

# Each health level with its penalty in dice. The last allows no action at all.
HEALTH = (
    ("Bruised", 0),
    ("Hurt", 1),
    ("Injured", 1),
    ("Wounded", 2),
    ("Mauled", 2),
    ("Crippled", 5),
    ("Incapacitated", None),
)

ATTRIBUTE_NAMES = tuple(name for names in ATTRIBUTES.values() for name in names)
ABILITY_NAMES = tuple(name for names in ABILITIES.values() for name in names)
PRINTED_TRAITS = (*ATTRIBUTE_NAMES, *ABILITY_NAMES, *VIRTUES, "Humanity", "Willpower")
