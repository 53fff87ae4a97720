"""The YAML at the head of a note. Every value is read as the text that was typed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import dedent

import yaml

from campaign.uploads import UNSTORABLE

MAX_CHARACTERS = 20_000

_BLOCK = re.compile(r"\A---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")


class Unreadable(ValueError):
    """It is not a list of properties."""


@dataclass(frozen=True)
class _Property:
    value: yaml.Node
    source: str  # its lines, as they were typed


class FrontMatter:
    """Properties are taken out one by one, and `rest` is what nothing has asked for."""

    def __init__(self, source: str = "") -> None:
        self._properties: dict[str, _Property] = {}
        if len(source) > MAX_CHARACTERS:
            raise Unreadable
        root = _composed(source := dedent(source))
        if root is None:
            return
        if root.flow_style:  # JSON, which Obsidian also saves again as YAML
            root.flow_style = False
            source = yaml.serialize(root, allow_unicode=True, width=MAX_CHARACTERS)
            root = _composed(source) or root
        starts = [key.start_mark.index for key, _value in root.value] + [len(source)]
        for (key, value), start, end in zip(root.value, starts, starts[1:], strict=False):
            is_borrowed = value.start_mark.index < start  # through an anchor, as in `*name`
            if is_borrowed or not isinstance(key.value, str) or key.value in self._properties:
                raise Unreadable
            self._properties[key.value] = _Property(value, source[start:end].rstrip())

    def _key(self, name: str) -> str:
        return next((key for key in self._properties if key.lower() == name), "\0")

    def texts(self, name: str) -> list[str] | None:
        """A property that is a list or a single value, or None if it is absent or nested."""
        if not (found := self._properties.get(self._key(name))):
            return None
        nodes = found.value.value if isinstance(found.value, yaml.SequenceNode) else [found.value]
        if not all(isinstance(node, yaml.ScalarNode) and _is_storable(node) for node in nodes):
            return None
        return [text for node in nodes if not _is_null(node) and (text := node.value.strip())]

    def text(self, name: str) -> str:
        texts = self.texts(name) or []
        return texts[0] if len(texts) == 1 else ""

    def take(self, name: str, pattern: str) -> str:
        """A single value, if it fits the pattern. Any other stays among the rest."""
        if not re.fullmatch(pattern, text := self.text(name), re.IGNORECASE):
            return ""
        self.drop(name)
        return text

    def is_list(self, name: str) -> bool:
        found = self._properties.get(self._key(name))
        return bool(found and isinstance(found.value, yaml.SequenceNode))

    def drop(self, name: str) -> None:
        self._properties.pop(self._key(name), None)

    @property
    def rest(self) -> str:
        return "\n".join(each.source for each in self._properties.values())


def split(note: str) -> tuple[FrontMatter, str]:
    """A note's front matter, and its body."""
    if block := _BLOCK.match(note):
        return FrontMatter(block[1]), note[block.end() :]
    return FrontMatter(), note


def write(values: Mapping[str, object], properties: str) -> str:
    """The values that are not empty, in place of any of the same names among the properties."""
    try:
        rest = FrontMatter(properties)
    except Unreadable:
        rest = FrontMatter()
    filled = {name: value for name, value in values.items() if value}
    for name in filled:
        rest.drop(name)
    own = yaml.safe_dump(filled, allow_unicode=True, sort_keys=False, width=MAX_CHARACTERS)
    return "\n".join(filter(None, ["---", own.strip() if filled else "", rest.rest, "---\n"]))


def _composed(source: str) -> yaml.MappingNode | None:
    try:
        root = yaml.compose(source, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        raise Unreadable from None
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise Unreadable
    return root


def _is_null(node: yaml.Node) -> bool:
    return bool(node.tag == "tag:yaml.org,2002:null")


def _is_storable(node: yaml.Node) -> bool:
    """An escape can spell a NUL, or half a character."""
    return not UNSTORABLE.search(node.value)
