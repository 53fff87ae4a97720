"""Untrusted JSON, read into values that either database can store."""

import json
import math
from collections.abc import Iterable
from typing import IO, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from campaign.campaigns.stored import Document, Json
from campaign.upgrades.formats import FIRST_VERSION, current_version
from campaign.uploads import MEGABYTE, UNSTORABLE
from campaign.words.refusals import Refusal
from sanity_rules import registry
from sanity_rules.system import AnySystem

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 5 * MEGABYTE
MAX_DEPTH = 50


def read(file: IO[bytes]) -> Json:
    return parse(file.read(MAX_BYTES + 1))


def parse(data: bytes, max_number: float = math.inf) -> Json:
    if len(data) > MAX_BYTES:
        reason = _("It is larger than the limit of %(limit)s MB.")
        raise Refusal(reason % {"limit": MAX_BYTES // MEGABYTE})
    if not data.strip():
        raise Refusal(_("It is empty."))
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        reason = _(
            "It is not JSON, or is cut short, at line %(line)s, column %(column)s (%(why)s)."
        )
        values = {"line": error.lineno, "column": error.colno, "why": error.msg}
        raise Refusal(reason % values) from None
    except UnicodeDecodeError:
        raise Refusal(_("It is not JSON text. If you edited it, save it as UTF-8.")) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Refusal(_("It holds a number with thousands of digits.")) from None
    _check([document], max_number, MAX_DEPTH)
    return document


def _check(values: Iterable[Json], max_number: float, depth: int) -> None:
    if depth < 0:
        raise _too_deep()
    for value in values:
        if isinstance(value, str):
            if UNSTORABLE.search(value):
                raise Refusal(_("It holds a NUL or half a character, which cannot be stored."))
        elif isinstance(value, dict):
            _check(("".join(value), *value.values()), max_number, depth - 1)
        elif isinstance(value, list):
            _check(value, max_number, depth - 1)
        elif value is not None and not abs(value) < max_number:  # NaN is not, either
            reason = _("It holds a number that is out of range: %(number)s.")
            raise Refusal(reason % {"number": str(value)[:20]})


def _too_deep() -> Refusal:
    return Refusal(_("It is nested more than %(limit)s levels deep.") % {"limit": MAX_DEPTH})


def validate(model: type[M], document: Json) -> M:
    """Validate a document, or say where in it the first fault lies."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:100]
        problem = _("Input should be an object") if first["type"] == "model_type" else first["msg"]
        reason = _("At %(place)s: %(problem)s.") if place else _("At the top: %(problem)s.")
        raise Refusal(reason % {"place": place, "problem": problem}) from None


def format_of(document: Json) -> str | None:
    """The kind of Brink file that this is, if any. One of a later version is refused."""
    if not isinstance(document, dict) or not str(document.get("format")).startswith("brink-"):
        return None
    version_of(document)
    return str(document["format"])


def version_of(document: Document) -> int:
    version, newest = str(document.get("version")).removesuffix(".0"), current_version()
    if version not in map(str, range(FIRST_VERSION, newest + 1)):
        reason = _(
            "It is version %(version)s of the format, and this Brink reads up to version "
            "%(newest)s. Upgrade Brink, then try again."
        )
        raise Refusal(reason % {"version": version[:20], "newest": newest})
    return int(version)


def system_named(key: str) -> AnySystem:
    if key not in registry.KEYS:
        reason = _("It is for a system called “%(key)s”, which this Brink does not have.")
        raise Refusal(reason % {"key": key[:40]})
    return registry.system(key)
