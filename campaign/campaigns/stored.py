"""The rules' dataclasses, to and from JSON."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sanity_rules.errors import Malformed, RuleError

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)

_PLAINER = {
    "missing": "is needed",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "int_parsing_size": "is too large",
    "bool_parsing": "must be yes or no",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "string_too_short": "is needed",
    "string_too_long": "can be {max_length:,} characters at most",
    "string_pattern_mismatch": "holds a character that cannot be stored",
    "too_long": "can hold {max_length:,} items at most",
    "enum": "must be {expected}",
}


def dump(value: Any) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json")


def load(cls: type[T], data: Any) -> T:
    """Validate `data`, or raise `Malformed` with a sentence that names the field at fault."""
    try:
        value: T = _adapter(cls).validate_python(data)
    except ValidationError as error:
        raise Malformed(_sentence(error)) from error
    return value


def _sentence(error: ValidationError) -> str:
    first = error.errors()[0]
    context = first.get("ctx", {})
    if isinstance(context.get("error"), RuleError):
        return str(context["error"])
    names = [part for part in first["loc"] if isinstance(part, str) and part != "[key]"]
    name = names[-1].replace("_", " ")[:60] if names else "that"
    plainer = _PLAINER.get(first["type"])
    problem = plainer.format(**context) if plainer else f"is not valid ({first['msg']})"
    return f"{name[:1].upper()}{name[1:]} {problem}."
