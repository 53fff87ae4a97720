"""Lists that a campaign keeps, such as an armoury, as fields of a system's options.

A field annotated `Annotated[tuple[Power, ...], CampaignList(Power)]` gets a page of its own, where
items are previewed, added, changed and removed. Each item is a `ListItem`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, combinations, count
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, cast, get_args

from sanity_rules.action import O
from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import Line
from sanity_rules.errors import Illegal
from sanity_rules.secrecy import hints_of


class Named(Protocol):
    @property
    def name(self) -> str: ...


@dataclass(frozen=True, slots=True)
class ListItem:
    """Sheets refer to an item by its id, which stays the same when it is renamed."""

    id: Line = field(default="", kw_only=True)  # by default, the name that it is first given

    if TYPE_CHECKING:

        @property
        def name(self) -> str: ...

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.name)


Item = TypeVar("Item", bound=ListItem)
Draft = TypeVar("Draft", bound=Named)


@dataclass
class NotOnList(Illegal):
    name: str


@dataclass
class AlreadyOnList(Illegal):
    name: str


@dataclass
class ListTooShort(Illegal):
    """Removing this item would leave fewer than the list needs."""

    name: str
    least: int


@dataclass(frozen=True)
class Builder(Generic[Item, Draft, O]):
    """How a form's values become an item, as a design becomes a gun."""

    draft: type[Draft]  # what the form's fields make
    # These two are also given the item that is being changed, if any.
    preview: Callable[[Draft, O, Item | None], Item]  # never refuses
    build: Callable[[Draft, O, Item | None], Item]  # may raise a `RuleError`
    draft_of: Callable[[Item], Draft]  # to fill the form when an item is changed


def _as_typed(item: Item, options: BaseOptions | None = None, old: Item | None = None) -> Item:
    return item


@dataclass(frozen=True)
class CampaignList(Generic[Item, Draft, O]):
    item: type[Item]
    built_by: Builder[Item, Draft, O] | None = None  # with none, an item is just what was typed
    # Only a Storyteller ever changes or removes an item.
    players_add: Callable[[O], bool] = lambda options: False
    least: int = 0

    @property
    def builder(self) -> Builder[Item, Draft, O]:
        as_typed = Builder[Item, Item, O](self.item, _as_typed, _as_typed, _as_typed)
        return self.built_by or cast(Builder[Item, Draft, O], as_typed)


AnyCampaignList = CampaignList[ListItem, Named, BaseOptions]


def lists_of(options: type[BaseOptions]) -> dict[str, AnyCampaignList]:
    """The lists among a system's options, by the name of their field."""
    return {
        name: mark
        for name, hint in hints_of(options).items()
        for mark in get_args(hint)
        if isinstance(mark, CampaignList)
    }


def items_of(options: BaseOptions, key: str) -> tuple[ListItem, ...]:
    return tuple(getattr(options, key))


def find(items: Iterable[Item], name: str) -> Item:
    for item in items:
        if item.name == name:
            return item
    raise NotOnList(name)


def put(options: O, key: str, draft: Named, replacing: str = "") -> O:
    """The options with a new item at the end of a list, or in the place of the one named."""
    items = items_of(options, key)
    old = find(items, replacing) if replacing else None
    item = lists_of(type(options))[key].builder.build(draft, options, old)
    item = replace(item, id=old.id if old else _free_id(item.name, items))
    for other in items:
        if other is not old and other.name.casefold() == item.name.casefold():
            raise AlreadyOnList(other.name)
    changed = [item if other is old else other for other in items] if old else [*items, item]
    return replace(options, **{key: tuple(changed)})


def _free_id(name: str, items: Iterable[ListItem]) -> str:
    """The name itself, unless an item that has since been renamed still has that id."""
    taken = {item.id for item in items}
    ids = chain([name], (f"{name[:90]} {number}" for number in count(2)))
    return next(each for each in ids if each not in taken)


def remove(options: O, key: str, name: str) -> O:
    items = items_of(options, key)
    old = find(items, name)
    left = tuple(item for item in items if item is not old)
    if len(left) < (least := lists_of(type(options))[key].least):
        raise ListTooShort(name, least)
    return replace(options, **{key: left})


def check(options: BaseOptions, removing: str) -> None:
    """Refuse lists that `put` and `remove` would never have left."""
    for key, campaign_list in lists_of(type(options)).items():
        items = items_of(options, key)
        for one, other in combinations(items, 2):
            if one.id == other.id or one.name.casefold() == other.name.casefold():
                raise AlreadyOnList(other.name)
        if len(items) < campaign_list.least:
            raise ListTooShort(removing, campaign_list.least)
