"""Where an actor keeps each thing, in each of the three shapes that Foundry has saved."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.campaigns.stored import Json
from campaign.exchange.foundry.names import key_of
from campaign.exchange.foundry.node import Node
from campaign.words.refusals import Refusal

MAX_ITEMS = 2000
ABILITY_GROUPS = ("talent", "skill", "knowledge")


@dataclass
class Item:
    name: str
    type: str
    fields: Node
    id: str
    is_read: bool = False

    @property
    def subtype(self) -> str:
        return self.fields.text("type")

    @property
    def is_ability(self) -> bool:
        return self.type == "Ability" or self.subtype.endswith("secondability")

    def take_dots(self) -> int:
        """Earlier versions keep a feature's dots in `level`, as text that may be anything."""
        level = self.fields.text("level")
        if dots := self.fields.take_number("value"):
            if level == str(dots):
                self.fields.discard("level")
            return dots
        is_number = level.isdecimal() and len(level) < 4
        return (self.fields.take_number("level") or 0) if is_number else 0


class Actor:
    def __init__(self, document: Json) -> None:
        _check_kind(document)
        self.root = Node(document)
        self.fields = self.root["system"]
        # The older shapes keep the biography beside their game's own fields, such as a clan.
        self.biography = self.fields["bio"] if self.fields["bio"].data else self.fields
        self.items = [_item(number, each) for number, each in enumerate(_take_items(self.root))]

    def attributes(self) -> dict[str, Node]:
        return {key_of(key): node for key, node in self.fields["attributes"].children().items()}

    def take_abilities(self) -> Iterator[tuple[str, Node]]:
        """Each Ability, by its id or, for one that the player added, by its name."""
        for key, trait in _ungrouped(self.fields["abilities"], ABILITY_GROUPS):
            yield trait.take_text("altlabel") or key, trait
        for item in self.items:
            if item.is_ability:
                key = item.fields.text("id")
                is_stock = key and item.fields.text("label").startswith("wod.")
                item.is_read = True
                yield key if is_stock else item.name or key, item.fields

    def take_advantages(self) -> Iterator[tuple[str, Node]]:
        for key, trait in _ungrouped(self.fields["advantages"], ("virtues",)):
            yield key_of(key), trait
        for item in self.items:
            if item.type == "Advantage":
                item.is_read = True
                yield key_of(item.fields.text("id") or item.name), item.fields

    def take_kind(self) -> str:
        settings, kind = self.fields["settings"], self.root.take_text("type")
        splat = settings.take_text("splat")
        if settings.text("variant") == "ghoul":
            return settings.take_text("variant").title()
        return (splat.title() if kind == "PC" else kind) or "Mortal"


def _ungrouped(traits: Node, groups: tuple[str, ...]) -> Iterator[tuple[str, Node]]:
    for key, node in traits.children().items():
        yield from node.children().items() if key in groups else [(key, node)]


def _take_items(root: Node) -> list[Json]:
    if not isinstance(root.data.get("items"), list):
        return []
    items: list[Json] = root.data.pop("items")
    if len(items) > MAX_ITEMS:
        raise Refusal(_("An actor can have at most %(limit)s items.") % {"limit": MAX_ITEMS})
    return items


def _item(number: int, data: Json) -> Item:
    node = Node(data, ("items", str(number)))
    return Item(node.text("name"), node.text("type").title(), node["system"], node.text("_id"))


def _check_kind(document: Json) -> None:
    root = Node(document)
    if not isinstance(root.data.get("system"), dict):
        if {"data", "items"} <= root.data.keys():
            reason = _("It was saved by Foundry 9 or earlier. Export it from a later version.")
        else:
            reason = _("It is neither a Brink character nor an actor exported from Foundry VTT.")
    elif root.text("type") == "Splat":
        reason = _(
            "It is a Foundry template, not a character. In Foundry, right-click the character "
            "in the Actors tab and choose Export Data."
        )
    elif not {"strength", "wits"} & root["system"]["attributes"].data.keys():
        reason = _("It is from Foundry, but is not a WoD20 character: it has no Attributes.")
    else:
        return
    raise Refusal(reason)
