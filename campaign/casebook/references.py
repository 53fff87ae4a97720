"""A link as it is written, such as `[[Places/The Old Mill#Cellar|the cellar]]`."""

import re
from dataclasses import dataclass

from campaign.casebook.models import MAX_LOOKUP
from campaign.words.accents import fold

# In a table, Obsidian writes the bar as `\|`.
WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,1000})\]\]")
_BAR = re.compile(r"\\?\|")


def lookup_of(name: str) -> str:
    """How names are compared. A title's brackets, bars and hashes cannot be put in a link."""
    return fold(linkable(name))[:MAX_LOOKUP]


def linkable(name: str) -> str:
    return " ".join(re.sub(r"[\[\]|#]", " ", name).split())


def last_part(path: str) -> str:
    return path.rpartition("/")[2]


@dataclass(frozen=True)
class Reference:
    target: str  # empty for a heading of the same page
    heading: str = ""
    label: str = ""
    is_embed: bool = False

    @classmethod
    def parse(cls, match: re.Match[str]) -> "Reference":
        """From a match of `WIKILINK`."""
        address, *labels = _BAR.split(match[2], maxsplit=1)
        target, _hash, heading = address.partition("#")
        return cls(target.strip(), heading.strip(), "".join(labels).strip(), bool(match[1]))

    @property
    def name(self) -> str:
        """The same for every way of spelling one target."""
        return lookup_of(self.target).removesuffix(".md")

    def __str__(self) -> str:
        heading = f"#{self.heading}" if self.heading else ""
        label = f"|{self.label}" if self.label else ""
        return f"{'!' * self.is_embed}[[{self.target}{heading}{label}]]"
