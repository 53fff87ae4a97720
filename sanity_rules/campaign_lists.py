"""Shelves: lists that a campaign keeps, such as an armoury, as fields of a system's options.

A field annotated `Annotated[tuple[Power, ...], CampaignList(Power)]` gets a page of its own, where items
are previewed, added, changed and removed. Items are frozen dataclasses, each with a `name`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, get_args

from sanity_rules.errors import Illegal
from sanity_rules.secrecy import hints_of


def _itself(value: Any, options: Any = None) -> Any:
    return value


@dataclass(frozen=True)
class CampaignList:
    """By default an item is just what was typed. The functions are for items that are built."""

    draft: type  # what the form's fields make
    preview: Callable[[Any, Any], Any] = _itself  # of a draft and the options; it never refuses
    build: Callable[[Any, Any], Any] = _itself  # the item, or else a `RuleError`
    draft_of: Callable[[Any], Any] = _itself  # an item, taken apart again to be changed
    players_add: Callable[[Any], bool] = lambda options: False  # changing is the Storyteller's
    least: int = 0


def lists_of(options: type) -> dict[str, CampaignList]:
    """The shelves among a system's options, by the name of their field."""
    return {
        name: mark
        for name, hint in hints_of(options).items()
        for mark in get_args(hint)
        if isinstance(mark, CampaignList)
    }


def find(options: Any, key: str, name: str) -> Any:
    for item in getattr(options, key):
        if item.name == name:
            return item
    raise Illegal(f"“{name}” is no longer on the campaign's list.")


def put(options: Any, key: str, draft: Any, replacing: str = "") -> Any:
    """The options with a new item at the end of a shelf, or in the place of the one named."""
    item = lists_of(type(options))[key].build(draft, options)
    old = find(options, key, replacing) if replacing else None
    items = getattr(options, key)
    for other in items:
        if other is not old and other.name.casefold() == item.name.casefold():
            raise Illegal(f"“{other.name}” is already on the list. Pick another name.")
    shelved = [item if other is old else other for other in items] if old else [*items, item]
    return replace(options, **{key: tuple(shelved)})


def remove(options: Any, key: str, name: str) -> Any:
    old = find(options, key, name)
    left = tuple(item for item in getattr(options, key) if item is not old)
    if len(left) < (least := lists_of(type(options))[key].least):
        raise Illegal(f"This list needs at least {least}. Add another before removing “{name}”.")
    return replace(options, **{key: left})
