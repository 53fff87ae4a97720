"""What the log calls a field of the sheet that was set by hand."""

from collections.abc import Sequence

from campaign.presenters.fields import field_label
from campaign.presenters.stress.traits import ABILITIES, SKILLS, damage_type
from campaign.words.translation import Text, label, label_in, say

# By the end of the field's path.
FIELDS = {
    "mind.points": label("count of Stress Points"),
    "mind.dice_spent": label("count of spent stress dice"),
    "mind.successes": label("count of Breakdown saves made"),
    "mind.failures": label("count of Breakdown saves failed"),
    "body.points": label("count of hit points"),
    "body.dice_spent": label("count of spent hit dice"),
    "body.successes": label("count of death saves made"),
    "body.failures": label("count of death saves failed"),
    "hours": label("wait in hours"),
    "class_name": label_in("of a character", "class"),
    "ancestry": label("ancestry"),
    "background": label("background"),
    "level": label("level"),
    "hit_die": label("hit die"),
    "armor_class": label("Armor Class"),
    "speed": label("speed"),
    "raging": label("rage"),
    "most_hit_points": label("hit point maximum"),
    "temporary_hit_points": label("count of temporary hit points"),
    "attacks": label("list of attacks"),
    "weapons": label("list of weapons"),
    "features": label("list of features"),
    "gear": label("gear"),
    "notes": label("page of notes"),
    "name": label("Breakdown"),
    "effect": label("Breakdown's effect"),
}


def field(path: Sequence[str]) -> Text:
    match path:
        case [*_, "abilities", key]:
            return ABILITIES.get(key, key)
        case [*_, "saves", key]:
            return say("proficiency in %(ability)s saves", ability=ABILITIES.get(key, key))
        case [*_, "skills", key]:
            return say("proficiency in %(skill)s", skill=SKILLS.get(key, key))
        case [*_, "defences", key]:
            return say("defence against %(type)s damage", type=damage_type(key))
        case [*_, "stress_rolls", level]:
            return say("stress die for level %(level)s", level=level)
    return FIELDS.get(".".join(path)) or FIELDS.get(path[-1], field_label(path[-1]))
