"""A JSON object from which each value is removed as it is read, leaving what was not."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Document, Json
from campaign.words.refusals import Refusal

MAX_NUMBER = 9999
MAX_CHILDREN = 500

Path = tuple[str, ...]


class Node:
    """Foundry saves an emptied field as null or as "", and often saves a number as text."""

    def __init__(self, data: Json, path: Path = ()) -> None:
        self.data: Document = data if isinstance(data, dict) else {}
        self.path = path

    def __getitem__(self, key: str) -> "Node":
        """It is empty if there is no such object."""
        return Node(self.data.get(key), (*self.path, key))

    def children(self) -> dict[str, "Node"]:
        if len(self.data) > MAX_CHILDREN:
            reason = _("At %(place)s: it can hold %(limit)s entries at most.")
            raise Refusal(reason % {"place": ".".join(self.path), "limit": MAX_CHILDREN})
        return {key: self[key] for key, value in self.data.items() if isinstance(value, dict)}

    def text(self, key: str) -> str:
        """Look at a value, and leave it unread."""
        value = self.data.get(key)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return str(value).strip() if type(value) in (str, int, float) else ""

    def take_text(self, key: str) -> str:
        if text := self.text(key):
            del self.data[key]
        return text

    def take_number(self, key: str) -> int | None:
        if not (text := self.take_text(key)):
            return None
        digits = text.removeprefix("-")
        if not digits.isdecimal() or len(digits) > len(str(MAX_NUMBER)):
            reason = _("At %(place)s: it must be a whole number, of %(limit)s at most.")
            place = ".".join((*self.path, key))[:100]
            raise Refusal(reason % {"place": place, "limit": MAX_NUMBER})
        return int(text)

    def discard(self, *keys: str) -> None:
        for key in keys:
            self.data.pop(key, None)

    def unread(self) -> Iterator[tuple[Path, Json]]:
        """Every value that is left, by its path from here. Blanks and zeros are not values."""
        return _values(self.data, ())


def _values(value: Json, path: Path) -> Iterator[tuple[Path, Json]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _values(inner, (*path, key))
    elif isinstance(value, list):
        for inner in value:
            yield from _values(inner, path)
    elif value and str(value).strip() not in ("", "0"):
        yield path, value
