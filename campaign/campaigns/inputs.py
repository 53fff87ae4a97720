"""Form fields, read into the rules' dataclasses. A dotted name reaches a nested field."""

from dataclasses import is_dataclass
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.presenters.typed import in_english
from campaign.words.date_parsing import parse_date
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Notation
from sanity_rules.secrecy import hints_of

T = TypeVar("T")
Path = tuple[str, ...]


def build(cls: type[T], form: QueryDict, *, prefix: str = "", **given: object) -> T:
    """Make a `cls` of the form's fields that it has. A blank one keeps its default."""
    data: stored.Document = {}
    fields: type = cls
    for posted, texts in form.lists():
        name = posted.removeprefix(prefix)
        field = name.partition(".")[0]
        if not posted.startswith(prefix) or field not in hints_of(fields) or field in given:
            continue
        path, hint = locate(cls, name)
        if (value := _read(cls, path, hint, texts)) is not None:
            holder = data
            for step in path[:-1]:
                holder = holder.setdefault(step, {})
            holder[path[-1]] = value
    return stored.load(cls, data | given)


def with_field(value: T, name: str, texts: list[str]) -> T:
    """A copy of `value` with one field set from a form's text."""
    path, hint = locate(type(value), name)
    holder = data = stored.dump(value)
    for step in path[:-1]:
        holder = holder.get(step)
        if holder is None:
            raise Refusal(_("That is no longer there to change."))
    holder[path[-1]] = _read(type(value), path, hint, texts)
    return stored.load(type(value), data)


def locate(cls: type, name: str) -> tuple[Path, Any]:
    """The path that a dotted name spells, and the type at its end. The last key may hold dots."""
    path: Path = ()
    hint: Any = cls
    rest = name
    while rest:
        if get_origin(hint) is dict:
            hint = _bare(get_args(hint)[1])
            step, _dot, rest = rest.partition(".") if _is_nested(hint) else (rest, "", "")
        else:
            step, _dot, rest = rest.partition(".")
            if not _is_nested(hint) or step not in hints_of(hint):
                raise Refusal(_("There is no field called “%(name)s”.") % {"name": name[:60]})
            hint = _bare(hints_of(hint)[step])
        path += (step,)
    if _is_nested(hint):
        raise Refusal(_("“%(name)s” is a group of fields, not one.") % {"name": name[:60]})
    return path, hint


def value_at(value: object, path: Path) -> stored.Json:
    """A field as it is stored, or None if it is not there."""
    found = stored.dump(value)
    for step in path:
        found = found.get(step) if isinstance(found, dict) else None
    return found


def whole_number(text: str | None) -> int:
    """An id or a count from a form. Anything else is 0, which no row has."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 16 else 0


def _bare(hint: Any) -> Any:
    """A type without its annotations or its `| None`."""
    if get_origin(hint) in (Annotated, Union, UnionType):
        return _bare(next(part for part in get_args(hint) if part is not NoneType))
    return hint


def _is_nested(hint: Any) -> bool:
    if isinstance(hint, type) and is_dataclass(hint):
        return not issubclass(hint, Notation)
    return get_origin(hint) is dict


def _read(cls: type, path: Path, hint: Any, texts: list[str]) -> stored.Json:
    if get_origin(hint) is tuple:
        return [line for text in texts for line in text.splitlines() if line.strip()]
    # The last value counts, so that a ticked box overrides the hidden "false" before it.
    text = texts[-1].replace("\r\n", "\n").strip() if texts else ""
    text = in_english(path[-1], text, cls)
    if hint is str:
        return text
    if not text:
        return None
    return parse_date(text) if hint is date else text.replace("\N{MINUS SIGN}", "-")
