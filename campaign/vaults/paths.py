"""The paths of an export: safe on every system, distinct, and found as Obsidian finds them."""

import posixpath
import re
from collections import defaultdict
from itertools import count

from campaign.casebook.references import last_part

MAX_NAME_BYTES = 220  # which leaves room for a number and an extension

# Windows forbids some of these, and the rest break a link.
_UNSAFE = re.compile(r'[\x00-\x1f\\/:*?"<>|#^\[\]]|%%')
_RESERVED = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


def safe_name(name: str) -> str:
    name = _UNSAFE.sub("", name).encode()[:MAX_NAME_BYTES].decode(errors="ignore")
    return _RESERVED.sub(r"\1_", name.strip(". ")) or "_"


class Paths:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._by_name = defaultdict[str, list[str]](list)
        self._numbers = defaultdict[str, "count[int]"](lambda: count(2))

    def add(self, parts: list[str], extension: str) -> str:
        """Two that differ only in case would be one file on Windows and macOS."""
        stem = "/".join(map(safe_name, parts))
        path = wanted = f"{stem}.{extension}"
        while path.lower() in self._taken:
            path = f"{stem} {next(self._numbers[wanted.lower()])}.{extension}"
        self._taken.add(path.lower())
        self._by_name[last_part(path).lower()].append(path.lower())
        return path

    def leads_to(self, target: str, source: str, path: str) -> bool:
        """Whether a link's target, written in the file at `source`, can only mean `path`."""
        target, path = target.lower(), path.lower()
        if path.endswith(".md") and not target.endswith(".md"):
            target += ".md"
        if target in self._taken:
            return target == path
        if posixpath.normpath(posixpath.join(posixpath.dirname(source.lower()), target)) == path:
            return True
        namesakes = self._by_name.get(last_part(target), [])
        return [each for each in namesakes if each.endswith(f"/{target}")] == [path]

    def shortest(self, path: str) -> str:
        """As Obsidian writes a link: the file's name, or its whole path if another shares that."""
        is_unique = len(self._by_name[last_part(path).lower()]) == 1
        return (last_part(path) if is_unique else path).removesuffix(".md")
