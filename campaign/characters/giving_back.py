"""Taking one change out of a value that has changed again since.

Numbers move by their difference, within their bounds. Collections lose what the change added, and
regain what it removed. Anything else goes back only if it has not been changed again.
"""

from dataclasses import fields, is_dataclass, replace
from typing import Annotated, TypeVar, cast, get_args, get_origin

from django.utils.translation import gettext as _

from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between
from sanity_rules.secrecy import hints_of

T = TypeVar("T")


def without_change(now: T, before: T, after: T, hint: object = None) -> T:
    """`now`, as if it had never gone from `before` to `after`. `hint` is its annotation."""
    if before == after:
        return now
    if now == after:
        return before
    left: object = now
    match now, before, after:
        case bool(), _, _:
            pass
        case int(value), int(was), int(became):
            left = _bounded(value + was - became, hint)
        case tuple(items), tuple(were), tuple(came):
            left = _items(items, were, came)
        case dict(values), dict(old), dict(new):
            left = _keyed(values, old, new, hint)
        case _ if is_dataclass(now) and not isinstance(now, type):
            if type(now) is type(before) is type(after):
                hints = hints_of(type(now))
                parts = {
                    name: without_change(
                        getattr(now, name), getattr(before, name), getattr(after, name), hints[name]
                    )
                    for name in (field.name for field in fields(now))
                }
                left = replace(now, **parts)
    return cast(T, left)


def _bounded(number: int, hint: object) -> int:
    for limits in get_args(hint):
        if isinstance(limits, Between):
            number = min(max(number, limits.low), limits.high)
    return number


def _items(now: tuple[T, ...], before: tuple[T, ...], after: tuple[T, ...]) -> tuple[T, ...]:
    added, removed = list(after), []
    for place, item in enumerate(before):
        if item in added:
            added.remove(item)
        else:
            removed.append((place, item))
    left = list(now)
    for item in added:
        if item in left:
            left.remove(item)
        elif removed:
            raise Refusal(_("What it changed has been changed again since."))
    for place, item in removed:
        if left.count(item) < before.count(item):
            left.insert(place, item)
    return tuple(left)


def _keyed(
    now: dict[str, object], before: dict[str, object], after: dict[str, object], hint: object
) -> dict[str, object]:
    arguments = get_args(get_args(hint)[0] if get_origin(hint) is Annotated else hint)
    value_hint, left = arguments[-1] if arguments else None, dict(now)
    for key in before | after:
        was, became = before.get(key), after.get(key)
        if was == became:
            continue
        if isinstance(was or became, int):  # A count that is left out is 0.
            left[key] = without_change(now.get(key, 0), was or 0, became or 0, value_hint)
            if not left[key] and not (key in before and key in now):
                del left[key]
        elif key not in before:
            left.pop(key, None)
        elif key not in after:
            if left.setdefault(key, was) != was:
                raise Refusal(_("Something else has since taken the place of what it removed."))
        elif key in now:
            left[key] = without_change(now[key], was, became, value_hint)
    return left
