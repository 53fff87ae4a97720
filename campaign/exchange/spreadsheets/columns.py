"""A spreadsheet's columns, and the headings that people give them.

Brink writes them in English for everyone, and also reads each field's label in any language.
"""

import re
from collections import defaultdict
from functools import cache

from campaign.bestiary import stats
from campaign.bestiary.checking import field_of, rating_columns
from campaign.presenters.fields import field_label
from campaign.words.accents import fold
from campaign.words.translation import in_every_language
from sanity_rules.system import AnySystem

FACTOR_PARTS = ("x", "y", "automatic")  # in place of a Factor, which a spreadsheet takes for a date
KEY = "brink_key"  # see `keys.py`

# Any other column's heading is its name, with spaces and a capital.
_TITLES = {
    "factor": "Sanity Factor",
    "automatic": "Automatic loss",
    "lore": "Mythos Lore granted",
    "harmless_at_humanity": "Harmless at Humanity",
    "save_dc": "Save DC",
    "description": "Players' description",
}
# "Description" is left out on purpose: it may hold secrets, and players would come to see them.
_SYNONYMS = {
    "name": ("entity", "horror", "creature", "monster", "being"),
    "form": ("variant",),
    "other_names": ("other name", "also known as", "aka"),
    "factor": ("sf", "x/y", "san factor", "sanity"),
    "x": ("factor x", "sanity factor x"),
    "y": ("factor y", "sanity factor y"),
    "schedule": ("sched",),
    "mythos": ("is mythos",),
    "lore": ("mythos lore",),
    "save_ability": ("save",),
    "save_dc": ("dc",),
    "health": ("health levels",),
    "initiative": ("init",),
    "armour": ("armor",),
    "armor_class": ("armour class", "ac"),
    "hit_points": ("hp",),
    "stress_points": ("sp",),
    "defence": ("defense",),
    "defences": ("defenses",),
    "attacks": ("attack",),
    "rolls": ("roll", "dice pools"),
    "tags": ("tag",),
    "notes": ("note", "private notes"),
}


def of_system(system: AnySystem) -> list[str]:
    """Even the columns that its options hide, so that switching one off loses nothing."""
    words = ("other_names", "tags", "notes", "revealed", "alias", "description", "archived")
    return ["name", "form", "kind", *rating_columns(system), *words, *stats.columns(system)]


def stored(system: AnySystem) -> list[str]:
    """The same, as an entry names them."""
    own = (name for name in of_system(system) if name not in stats.columns(system))
    return [*("status" if name == "archived" else name for name in own), "stats"]


def title(column: str) -> str:
    return _TITLES.get(column) or column.replace("_", " ").capitalize()


@cache
def by_heading(system: AnySystem) -> dict[str, str]:
    """Each column, under the `heading_key` of every heading that means it."""
    columns = [*of_system(system), KEY]
    if "factor" in columns:
        columns += FACTOR_PARTS
    return _by_label(system) | {
        heading_key(heading): column
        for column in columns
        for heading in (
            title(column),
            *([] if column == "description" else [column]),
            *_SYNONYMS.get(column, ()),
        )
    }


def _by_label(system: AnySystem) -> dict[str, str]:
    """Without any label that two columns share."""
    meanings = defaultdict(set)
    for column in of_system(system):
        is_field = column in stored(system)
        label = field_of(column).verbose_name if is_field else field_label(column)
        for heading in in_every_language(label):
            meanings[heading_key(heading)].add(column)
    return {heading: found.pop() for heading, found in meanings.items() if len(found) == 1}


def heading_key(heading: str) -> str:
    """Without case, accents, spacing, punctuation, or a remark as in "Schedule (0-4)"."""
    return re.sub(r"(?<=.)[(\[].*|[\W_]", "", fold(heading[:100]))
