"""A spreadsheet's columns, and the headings that people give them."""

import re
import unicodedata

from campaign.bestiary.checking import field_of, rating_columns
from sanity_rules.system import AnySystem

FACTOR_PARTS = ("x", "y", "automatic")  # in place of a Factor, which a spreadsheet takes for a date

_TITLES = {
    "x": "X",
    "y": "Y",
    "automatic": "Automatic loss",
    "notes": "Notes",
    "archived": "Archived",
}
# "Description" is left out on purpose: it may hold secrets, and players would come to see them.
_ALSO = {
    "name": ("entity", "horror", "creature", "monster", "being"),
    "form": ("variant",),
    "factor": ("sf", "x/y", "san factor", "sanity"),
    "x": ("factor x", "sanity factor x"),
    "y": ("factor y", "sanity factor y"),
    "schedule": ("sched",),
    "mythos": ("is mythos",),
    "lore": ("mythos lore",),
    "save_ability": ("save",),
    "save_dc": ("dc",),
    "tags": ("tag",),
    "notes": ("note", "private notes"),
}


def of_system(system: AnySystem) -> list[str]:
    """Even those that the options hide, so that switching one off loses nothing."""
    words = ("tags", "notes", "revealed", "alias", "description", "archived")
    return ["name", "form", "kind", *rating_columns(system), *words]


def title(column: str) -> str:
    text = _TITLES.get(column) or str(field_of(column).verbose_name)
    return text[0].upper() + text[1:]


def by_heading(system: AnySystem) -> dict[str, str]:
    """Each column, under the `heading_key` of every heading that means it."""
    columns = of_system(system)
    if "factor" in columns:
        columns += FACTOR_PARTS
    return {
        heading_key(heading): column
        for column in columns
        for heading in (
            title(column),
            *([] if column == "description" else [column]),
            *_ALSO.get(column, ()),
        )
    }


def heading_key(heading: str) -> str:
    """Without case, spacing, punctuation, or a remark in brackets as in "Schedule (0-4)"."""
    plain = unicodedata.normalize("NFKC", heading[:100]).casefold()
    return re.sub(r"(?<=.)[(\[].*|[\W_]", "", plain)
