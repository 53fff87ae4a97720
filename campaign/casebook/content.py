"""What a page says, tidied and within its limits. Nothing here touches the database."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property

from django.utils.translation import gettext as _

from campaign.casebook import markdown
from campaign.casebook.models import (
    MAX_ALIASES,
    MAX_TAG,
    MAX_TAGS,
    MAX_TEXT,
    MAX_TITLE,
    Kind,
    Look,
    Page,
    Revision,
)
from campaign.casebook.references import Reference
from campaign.words.accents import fold
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

MAX_LINKS = 5000  # different targets, in each text


@dataclass(frozen=True)
class Parsed:
    """What saving needs to know of a text."""

    names: tuple[str, ...]  # that it links to
    words: str  # folded, with only the labels of its links
    targets: str  # folded: the rest of its links


@dataclass(frozen=True)
class Content:
    """Making one tidies it, or raises a `Refusal`."""

    title: str
    kind: str = Kind.NOTE.value
    text: str = ""
    secret_text: str = ""
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    look: str = Look.PLAIN.value

    def __post_init__(self) -> None:
        tags = (re.sub(r"[\s,]+", "-", tag.strip().lstrip("#").lower()) for tag in self.tags)
        vars(self).update(
            title=_one_line(self.title),
            text=_tidy_text(self.text),
            secret_text=_tidy_text(self.secret_text),
            tags=tuple(sorted(_distinct(tags))),
            aliases=_distinct(map(_one_line, self.aliases)),
        )
        self._check()

    @classmethod
    def of(cls, saved: Page | Revision) -> "Content":
        columns = {field.name: getattr(saved, field.name) for field in fields(cls)}
        return cls(**columns | {name: columns[name].splitlines() for name in ("tags", "aliases")})

    def columns(self) -> dict[str, str]:
        """As a page and a revision store it."""
        columns = {field.name: getattr(self, field.name) for field in fields(self)}
        return columns | {"tags": "\n".join(self.tags), "aliases": "\n".join(self.aliases)}

    @cached_property
    def parsed(self) -> tuple[Parsed, Parsed]:
        """Its two texts. This is the slow part of saving, so ask for it before taking a lock."""
        return _parse(self.text), _parse(self.secret_text)

    def _check(self) -> None:
        if not self.title:
            raise Refusal(_("Give the page a title."))
        if self.kind not in Kind.values or self.look not in Look.values:
            raise Refusal(_("Choose the page's kind and look from their lists."))
        if max(map(len, (self.title, *self.aliases))) > MAX_TITLE:
            _refuse(_("A title or another name can have %(limit)s characters at most."), MAX_TITLE)
        if max(len(self.text), len(self.secret_text)) > MAX_TEXT:
            _refuse(_("A text can have %(limit)s characters at most. Split the page."), MAX_TEXT)
        if len(self.tags) > MAX_TAGS:
            _refuse(_("A page can have %(limit)s tags at most."), MAX_TAGS)
        if any(len(tag) > MAX_TAG for tag in self.tags):
            _refuse(_("A tag can have %(limit)s characters at most."), MAX_TAG)
        if len(self.aliases) > MAX_ALIASES:
            _refuse(_("A page can have %(limit)s other names at most."), MAX_ALIASES)


def _parse(text: str) -> Parsed:
    links = markdown.references(text)
    names = _distinct(link.name for link in links)
    if len(names) > MAX_LINKS:
        _refuse(_("A text can link to %(limit)s things at most. Split the page."), MAX_LINKS)
    words = markdown.plain_text(text, _label)
    return Parsed(names, fold(words), " ".join(names))


def _label(link: Reference) -> str:
    return link.label or " "


def _one_line(text: str) -> str:
    return " ".join(text.replace("\0", "").split())


def _tidy_text(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).replace("\0", "").lstrip("\n").rstrip()


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))


def _refuse(message: str, limit: int) -> None:
    raise Refusal(message % {"limit": grouped(limit)})
