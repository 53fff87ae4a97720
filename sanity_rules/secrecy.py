"""What a player may not know, marked on the values themselves.

A field annotated `Annotated[int, Secret.MIND]` is blanked for anyone from whom that kind of
secret is withheld.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from enum import Flag
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")


class Secret(Flag):
    """The values are stored with each ledger entry, so they never change."""

    NONE = 0
    STORYTELLER = 1  # never shown to a player
    HORROR = 2  # withheld while the horror is veiled
    MIND = 4  # withheld from other players, and from its own where the mind is hidden
    SHEET = 8  # withheld from other players


def hints_of(cls: type) -> dict[str, Any]:
    """The annotation of each field of a dataclass."""
    return _hints_of(cls)


@cache
def _hints_of(cls: type) -> dict[str, Any]:
    hints = get_type_hints(cls, include_extras=True)
    return {field.name: hints[field.name] for field in fields(cls)}


def _combined(parts: Any) -> Secret:
    secret = Secret.NONE
    for part in parts:
        if isinstance(part, Secret):
            secret |= part
    return secret


@cache
def secrets_of(cls: type) -> dict[str, Secret]:
    """The secrets marked on each field of a dataclass."""
    return {
        name: _combined(get_args(hint) if get_origin(hint) is Annotated else ())
        for name, hint in hints_of(cls).items()
    }


def _parts(hint: Any) -> Iterator[Any]:
    yield hint
    inner = hints_of(hint).values() if isinstance(hint, type) and is_dataclass(hint) else ()
    for part in (*get_args(hint), *inner):
        yield from _parts(part)


@cache
def _holders(cls: type, withheld: Secret) -> tuple[str, ...]:
    """The fields that hold something withheld, at any depth."""
    return tuple(name for name, hint in hints_of(cls).items() if _combined(_parts(hint)) & withheld)


def disclose(value: T, withheld: Secret) -> T:
    """A copy of `value` with None in place of everything withheld."""
    shown: Any = value
    cls: type = type(value)
    if isinstance(value, tuple):
        shown = tuple(disclose(item, withheld) for item in value)
    elif isinstance(value, dict):
        shown = {key: disclose(item, withheld) for key, item in value.items()}
    elif is_dataclass(value) and (holders := _holders(cls, withheld)):
        marked = secrets_of(cls)
        blanked = {
            name: None if marked[name] & withheld else disclose(getattr(value, name), withheld)
            for name in holders
        }
        shown = replace(shown, **blanked)
    return shown  # type: ignore[no-any-return]


def secret_at(value: Any, path: tuple[str, ...]) -> Secret:
    """Every secret marked on the way down a path of field names and keys, or below its end."""
    secret = Secret.NONE
    for name in path:
        if isinstance(value, dict):
            value = value.get(name)
        elif is_dataclass(value) and not isinstance(value, type):
            secret |= secrets_of(type(value)).get(name, Secret.NONE)
            value = getattr(value, name, None)
    return secret | _combined(_parts(type(value)))
