"""Django's gettext, with the campaign's gentler words.

A message is one whole sentence or label. Its placeholders are named, as in `%(name)s`, and a
percent sign is written `%%`.
"""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.functional import lazy
from django.utils.html import strip_tags
from django.utils.text import capfirst
from django_stubs_ext import StrOrPromise
from markupsafe import Markup, escape

from campaign.words.gentle import soften

T = TypeVar("T")

Text = StrOrPromise  # a label that is still to be translated, or words that already are

Wording = tuple[str | None, bool]  # a language, and whether its words are the gentler ones

_page_wording: ContextVar[Wording | None] = ContextVar("wording", default=None)
_cached = lru_cache(maxsize=8192)  # A page has hundreds of messages, and gettext is not quick.


class Phrase(Markup):
    """A value such as "a hooded man", which takes a capital only where it opens a sentence."""

    __slots__ = ()


@contextmanager
def wording(*, gentle: bool) -> Iterator[None]:
    """Use gentler words or not while a page is drawn, and look its language up only once."""
    token = _page_wording.set((translation.get_language(), gentle))
    try:
        yield
    finally:
        _page_wording.reset(token)


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Use another language's usual words for a moment, even while a page is drawn."""
    known = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
    with translation.override(known), wording(gentle=False):
        yield


def with_english(words: Callable[[], T]) -> list[T]:
    """What `words` gives in the reader's language, and then in English, which is always read."""
    own = words()
    if _wording()[0] == "en":
        return [own]
    with in_language("en"):
        return [own, words()]


def in_every_language(text: Text) -> list[str]:
    """Each way in which a label is written, for recognising it whoever typed it."""
    found = []
    for language, _name in settings.LANGUAGES:
        with in_language(language):
            found.append(str(text))
    return list(dict.fromkeys(found))


def say(message: str, /, **values: object) -> Markup:
    """A message as HTML. It may hold tags, and its values are escaped."""
    return _filled(gettext(message), values) if values else _said(message, *_wording())


def say_plural(singular: str, plural: str, num: int, /, **values: object) -> Markup:
    """The same, in the form that suits `num`, which is also its placeholder `%(num)s`."""
    return _filled(ngettext(singular, plural, num), values | {"num": num})


def _filled(message: str, values: dict[str, object]) -> Markup:
    return Markup(message % {name: _fitted(message, name, each) for name, each in values.items()})


def _fitted(message: str, name: str, value: object) -> str:
    """Where a value stands in its sentence is up to each translation."""
    if isinstance(value, Phrase) and re.search(rf"(^|[.!?] )(<\w+>)*%\({name}\)s", message):
        return capfirst(str(value))
    return escape(value)


def plain(words: Markup) -> str:
    """The same words as plain text."""
    return html.unescape(strip_tags(words))


def gettext(message: str) -> str:
    return _gettext(message, *_wording())


def ngettext(singular: str, plural: str, num: int) -> str:
    return _ngettext(singular, plural, num, *_wording())


def pgettext(context: str, message: str) -> str:
    return _pgettext(context, message, *_wording())


# Plain text that is translated when it is shown, and so can be defined once for every reader.
label = lazy(gettext, str)
label_in = lazy(pgettext, str)  # with a context first, for a word with two meanings


def _wording() -> Wording:
    """All that decides a translation, besides its message."""
    return _page_wording.get() or (translation.get_language(), False)


@_cached
def _said(message: str, language: str | None, gentle: bool) -> Markup:
    return _filled(gettext(message), {})


@_cached
def _gettext(message: str, language: str | None, gentle: bool) -> str:
    words = translation.gettext(message)
    return soften(words) if gentle else words


@_cached
def _ngettext(singular: str, plural: str, num: int, language: str | None, gentle: bool) -> str:
    words = translation.ngettext(singular, plural, num)
    return soften(words) if gentle else words


@_cached
def _pgettext(context: str, message: str, language: str | None, gentle: bool) -> str:
    words = translation.pgettext(context, message)
    return soften(words) if gentle else words
