"""JSON from a stranger, read into values that either database can store."""

import json
import math
import re
from typing import IO, Any, TypeVar

from pydantic import BaseModel, ValidationError

from campaign.words.refusals import Refusal
from sanity_rules import registry
from sanity_rules.system import AnySystem

M = TypeVar("M", bound=BaseModel)

MEGABYTE = 1024 * 1024
LARGEST = 5 * MEGABYTE
DEEPEST = 50
VERSION = 1

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TOO_DEEP = f"It is nested more than {DEEPEST} levels deep."


def read(file: IO[bytes]) -> Any:
    return parse(file.read(LARGEST + 1))


def parse(data: bytes, largest_number: float = math.inf) -> Any:
    if len(data) > LARGEST:
        raise Refusal(f"It is larger than the limit of {LARGEST // MEGABYTE} MB.")
    if not data.strip():
        raise Refusal("It is empty.")
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"It is not JSON, or is cut short, at {place} ({error.msg}).") from None
    except UnicodeDecodeError:
        raise Refusal("It is not JSON text. If you edited it, save it as UTF-8.") from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("It holds a number with thousands of digits.") from None
    _check([document], largest_number, DEEPEST)
    return document


def _check(values: Any, largest_number: float, depth: int) -> None:
    if depth < 0:
        raise Refusal(_TOO_DEEP)
    for value in values:
        if isinstance(value, str):
            if _UNSTORABLE.search(value):
                raise Refusal("It holds a NUL or half a character, which cannot be stored.")
        elif isinstance(value, dict):
            _check(("".join(value), *value.values()), largest_number, depth - 1)
        elif isinstance(value, list):
            _check(value, largest_number, depth - 1)
        elif value is not None and not abs(value) < largest_number:  # NaN is not, either
            raise Refusal(f"It holds a number that is out of range: {str(value)[:20]}.")


def shaped(model: type[M], document: Any) -> M:
    """Validate a document, or say where in it the first fault lies."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:100] or "the top"
        problem = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        raise Refusal(f"At {place}: {problem}.") from None


def format_of(document: Any) -> Any:
    """The kind of Brink file that this is, if any. One of a later version is refused."""
    if not isinstance(document, dict) or not str(document.get("format")).startswith("brink-"):
        return None
    if str(document.get("version")) != str(VERSION):
        raise Refusal(
            f"It is version {str(document.get('version'))[:20]} of the format, and this Brink "
            f"reads version {VERSION}. Upgrade Brink, then try again."
        )
    return document["format"]


def system_named(key: str) -> AnySystem:
    if key not in registry.KEYS:
        raise Refusal(f"It is for a system called “{key[:40]}”, which this Brink does not have.")
    return registry.system(key)
