"""Fields by which a sheet refers to something of its campaign's, marked in their annotations."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass, replace
from typing import Annotated, Any, TypeVar, get_args, get_origin

from sanity_rules.bounds import Name
from sanity_rules.secrecy import hints_of

T = TypeVar("T")

HORRORS = "horrors"


@dataclass(frozen=True)
class RefersTo:
    collection: str  # `HORRORS`, or the field of one of the campaign's lists


HorrorKey = Annotated[Name, RefersTo(HORRORS)]

# Given a collection and a key, the key to use in its place, or None if there is none.
Link = Callable[[str, str], str | None]


def relinked(value: T, link: Link) -> T:
    """A copy with each key replaced.

    A key with no replacement is dropped from its tuple or dict. In a field of its own, it stays.
    """
    copy: T = _relinked(value, type(value), link)
    return copy


def _relinked(value: Any, hint: Any, link: Link) -> Any:
    hint, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    inner = get_args(hint)
    if isinstance(value, str) and value:
        reference = next((mark for mark in marks if isinstance(mark, RefersTo)), None)
        return link(reference.collection, value) if reference else value
    if isinstance(value, tuple) and inner[-1:] == (...,):
        items = (_relinked(item, inner[0], link) for item in value)
        return tuple(item for item in items if item is not None)
    if isinstance(value, dict) and get_origin(hint) is dict:
        keys = {key: _relinked(key, inner[0], link) for key in value}
        return {
            new: _relinked(value[key], inner[1], link)
            for key, new in keys.items()
            if new is not None
        }
    if is_dataclass(value) and not isinstance(value, type):
        hints = hints_of(type(value))
        parts = {name: _relinked(getattr(value, name), hints[name], link) for name in hints}
        changed = {k: v for k, v in parts.items() if v is not None and v != getattr(value, k)}
        return replace(value, **changed) if changed else value
    return value
