"""A spreadsheet's columns, and the headings that people give them."""

import re
import unicodedata

from campaign.bestiary import stats
from campaign.bestiary.checking import rating_columns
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


def by_heading(system: AnySystem) -> dict[str, str]:
    """Each column, under the `heading_key` of every heading that means it."""
    columns = [*of_system(system), KEY]
    if "factor" in columns:
        columns += FACTOR_PARTS
    return {
        heading_key(heading): column
        for column in columns
        for heading in (
            title(column),
            *([] if column == "description" else [column]),
            *_SYNONYMS.get(column, ()),
        )
    }


def heading_key(heading: str) -> str:
    """Without case, spacing, punctuation, or a remark in brackets as in "Schedule (0-4)"."""
    plain = unicodedata.normalize("NFKC", heading[:100]).casefold()
    return re.sub(r"(?<=.)[(\[].*|[\W_]", "", plain)
