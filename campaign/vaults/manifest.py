"""What an export changed so that Obsidian can read it, by which an import changes it back.

Obsidian finds a note only by its file's name, and a picture must be named for its format. So some
links and names in an export differ from the casebook's. Obsidian ignores the file that lists them.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import BaseModel

from campaign.casebook.models import MAX_PATH
from campaign.casebook.references import WIKILINK, Reference
from campaign.vaults.files import PICTURES
from sanity_rules.bounds import Characters

NAME = ".brink.json"

# A wikilink, or the address of a Markdown link or picture.
LINK = re.compile(rf"{WIKILINK.pattern}|(?<=\]\()(<[^<>\n]+>|(?:[^\s()]|\([^\s()]*\)){{1,1000}})")
_ADDED_ENDING = re.compile(rf"(\.(?:{'|'.join(sorted(PICTURES))}))\.webp", re.IGNORECASE)


class Original(BaseModel):
    """An attachment as the casebook had it."""

    path: Annotated[str, Characters(MAX_PATH)]
    page: Annotated[str, Characters(16)] = ""  # the key of the page where it was uploaded


class Manifest(BaseModel):
    # By a page's key, and then by a link as exported: how each of its uses was written.
    links: dict[str, dict[str, list[str]]] = {}
    files: dict[str, Original] = {}  # by exported path

    def record(self, key: str, written: dict[str, list[str]]) -> None:
        changed = {
            link: uses
            for link, uses in written.items()
            if set(uses) != {link} or _ADDED_ENDING.search(link)
        }
        if changed:
            self.links[key] = changed

    def restore(self, key: str, source: str) -> str:
        """A picture that someone has embedded since gets its name in the casebook too."""
        originals = {link: iter(uses) for link, uses in self.links.get(key, {}).items()}

        def restored(link: re.Match[str]) -> str:
            return next(originals.get(link[0], iter(())), _ADDED_ENDING.sub(r"\1", link[0]))

        return LINK.sub(restored, source)

    def original(self, path: str) -> Original:
        return self.files.get(path) or Original(path=_ADDED_ENDING.sub(r"\1", path)[-MAX_PATH:])

    def meanings(self, key: str) -> Iterator[tuple[str, str]]:
        """Each name that a page's changed links were written with, and the path that it meant."""
        for exported, written in self.links.get(key, {}).items():
            for link in written:
                yield reference_in(link).name, reference_in(exported).name


def reference_in(link: str) -> Reference:
    """Of a match of `LINK`."""
    if wikilink := WIKILINK.fullmatch(link):
        return Reference.parse(wikilink)
    target, _hash, heading = link.strip("<>").partition("#")
    return Reference(unquote(target), unquote(heading))


def pointed_at(link: re.Match[str], path: str, label: str) -> str:
    """The same link with another target. `label` is what it reads as, if it has none of its own."""
    reference = reference_in(link[0])
    if link[3]:
        return quote(path) + (f"#{quote(reference.heading)}" if reference.heading else "")
    written = str(replace(reference, target=path, label=reference.label or label))
    line = link.string[link.string.rfind("\n", 0, link.start()) + 1 : link.start()]
    in_table = "\\|" in link[0] or line.lstrip("> ").startswith("|")
    return re.sub(r"\\?\|", r"\\|", written) if in_table else written
