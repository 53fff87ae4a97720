"""The rules' dataclasses, to and from JSON."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from campaign.campaigns.invalid import refusal_of

T = TypeVar("T")

Json = Any  # whatever a column, a file or a form held, before `load` has checked it
Document = dict[str, Json]

_adapter: Callable[[type], TypeAdapter[Json]] = cache(TypeAdapter)


def dump(value: object, *, without_defaults: bool = False) -> Json:
    return _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=without_defaults)


def load(cls: type[T], data: Json) -> T:
    """Validate `data`, or refuse it with a sentence that names the field at fault.

    A field that `data` lacks takes its default, and one that `cls` lacks is ignored.
    """
    try:
        value: T = _adapter(cls).validate_python(data)
    except ValidationError as error:
        raise refusal_of(error) from error
    return value
