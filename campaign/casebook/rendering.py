"""A page's texts as one seat may read them.

A link that a player cannot follow shows only its label. With no label it is a blank, the same
whether its target is secret, deleted or was never written.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet
from markupsafe import Markup, escape

from campaign.bestiary.access import horror_url, known_horrors
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.casebook import markdown
from campaign.casebook.access import visible_pages
from campaign.casebook.linking import writer_of
from campaign.casebook.models import Attachment, Page
from campaign.casebook.references import Reference, last_part, lookup_of
from campaign.casebook.resolving import Resolver, Target
from campaign.characters.access import known_characters, may_read
from campaign.characters.models import Character
from campaign.words.translation import gettext as _

# Given a link's target and the link as it would be drawn, what to draw instead.
Decorate = Callable[[Target, Markup], Markup]
_Id = tuple[type[Target], int]
_MODELS: tuple[type[Target], ...] = (Page, Attachment, Character, Entity)  # as in `link_targets`

BLANK = "\N{HORIZONTAL ELLIPSIS}"
_SIZE = re.compile(r"(?:^|\|)\s*(\d{1,4})(?:x\d{1,4})?$")  # as in `![[map.png|300]]`


class PageText:
    """One of a page's two texts, for a seat that may read that page."""

    def __init__(
        self, seat: Seat, page: Page, *, secret: bool = False, source: str | None = None
    ) -> None:
        """`source` stands in for the saved text, in a preview or an earlier version."""
        self.seat, self.page, self.secret = seat, page, secret
        if source is None:
            source = page.secret_text if secret else page.text
        self.source = "" if secret and not seat.is_storyteller else source

    def html(
        self, decorate: Decorate | None = None, words: Callable[[str], Markup] = escape
    ) -> Markup:
        """`words` draws each run of prose or inline code, and must escape it."""

        def link(reference: Reference) -> Markup:
            drawn, target = self._link(reference), self.target(reference)
            return decorate(target, drawn) if decorate and target else drawn

        return markdown.to_html(self.source, link, words)

    def plain(self) -> str:
        return markdown.plain_text(self.source, lambda link: self.words(link) or BLANK)

    def blanks(self) -> list[str]:
        """The targets of the links that this seat sees as blanks."""
        links = (link for link in markdown.references(self.source) if not link.is_embed)
        return list(dict.fromkeys(link.target for link in links if not self.words(link)))

    def target(self, reference: Reference) -> Target | None:
        """Only if the seat may know of it."""
        return self.targets.get(reference.name)

    @cached_property
    def targets(self) -> dict[str, Target]:
        """By name, in the order of the text: all that it links to and the seat may know of."""
        known = self._fetch(self._bound)
        targets = {name: known.get(self._bound.get(name)) for name in self._names}
        if self._may_see_source and not self.seat.is_storyteller:
            # Whoever wrote it may have meant something that only this reader holds.
            missing = [name for name in targets if not targets[name]]
            resolver = Resolver(self.seat, missing)
            targets |= {name: resolver.target(self.page, name) for name in missing}
        return {name: target for name, target in targets.items() if target}

    def words(self, reference: Reference) -> str:
        """What a link reads as. It is empty for a blank."""
        target = self.target(reference)
        if label := _SIZE.sub("", reference.label) if reference.is_embed else reference.label:
            return label
        if not reference.target:
            return reference.heading
        if isinstance(target, Attachment):
            unnamed = _("Picture") if target.is_picture else _("Open the PDF")
            return target.name if self._may_see_source else unnamed
        if target:
            return _current_name(reference, target)
        if self._may_see_source:
            return last_part(reference.target)
        return self._aliases.get(reference.name, "")

    @property
    def _may_see_source(self) -> bool:
        """Whether this reader may edit the text, and so sees its source anyway."""
        return self.seat.is_storyteller or self.page.by_player

    @cached_property
    def _names(self) -> list[str]:
        names = (reference.name for reference in markdown.references(self.source))
        return list(dict.fromkeys(filter(None, names)))

    @cached_property
    def _bound(self) -> dict[str, _Id]:
        """What each name means, secret or not. One that had no target is looked up again."""
        if not self._names:
            return {}
        bound: dict[str, _Id] = {}
        for secret, name, *ids in self.page.link_targets:
            if secret == self.secret:
                kinds = zip(_MODELS, ids, strict=True)
                bound.update((name, (model, pk)) for model, pk in kinds if pk)
        missing = [name for name in self._names if name not in bound]
        resolver = Resolver(writer_of(self.seat.campaign, self.page, secret=self.secret), missing)
        found = {name: resolver.target(self.page, name, secret=self.secret) for name in missing}
        return bound | {name: (type(each), each.pk) for name, each in found.items() if each}

    def _fetch(self, bound: dict[str, _Id]) -> dict[_Id | None, Target]:
        known: dict[_Id | None, Target] = {}
        for model in {model for model, _pk in bound.values()}:
            ids = [pk for each, pk in bound.values() if each is model]
            known |= {(model, row.pk): row for row in _known(self.seat, model).filter(pk__in=ids)}
        return known

    @cached_property
    def _aliases(self) -> dict[str, str]:
        """By name, what players call each veiled horror."""
        ids = {name: pk for name, (model, pk) in self._bound.items() if model is Entity}
        horrors = Entity.objects.only("alias").in_bulk(ids.values()) if ids else {}
        return {name: horrors[pk].known_as for name, pk in ids.items() if pk in horrors}

    @cached_property
    def _texts(self) -> dict[int, str]:
        """By id, the text of each page to a heading of which it links."""
        targets = (self.target(each) for each in markdown.references(self.source) if each.heading)
        ids = {target.pk for target in targets if isinstance(target, Page)}
        return dict(Page.objects.filter(pk__in=ids).values_list("pk", "text"))

    def _link(self, reference: Reference) -> Markup:
        target, words = self.target(reference), self.words(reference)
        if isinstance(target, Attachment):
            return self._attachment(reference, target, words)
        if address := self._address(reference, target):
            return Markup('<a href="%s">%s</a>') % (address, words)
        if self._may_see_source and not target and not reference.is_embed:
            query = urlencode({"title": last_part(reference.target)})
            address = f"{self.seat.url('casebook:new')}?{query}"
            return Markup('<a class="unwritten" href="%s">%s</a>') % (address, words)
        if words or reference.is_embed:
            return escape(words)
        return Markup('<span class="redacted" role="img" aria-label="%s"></span>') % _("A blank")

    def _address(self, reference: Reference, target: Target | None) -> str:
        heading = reference.heading
        fragment = f"#{markdown.anchor(heading)}" if heading else ""
        if not reference.target:
            return fragment
        if isinstance(target, Page):
            # A heading of the Storytellers' text must not reach a player in an address.
            if fragment and not (
                self._may_see_source or markdown.has_heading(self._texts[target.pk], heading)
            ):
                fragment = ""
            return self.seat.url("casebook:page", target.key) + fragment
        if isinstance(target, Character) and may_read(self.seat, target):
            return self.seat.url("characters:sheet", target.pk)
        if isinstance(target, Entity):
            return horror_url(self.seat, target)
        return ""

    def _attachment(self, reference: Reference, attachment: Attachment, words: str) -> Markup:
        address = self.seat.url("casebook:attachment", attachment.key)
        if not attachment.is_picture:
            return Markup('<a class="button" href="%s" download>%s</a>') % (address, words)
        if not reference.is_embed:
            return Markup('<a href="%s">%s</a>') % (address, words)
        size = _SIZE.search(reference.label)
        width = Markup(' width="%s"') % size[1] if size else ""
        picture = Markup('<img src="%s" alt="%s"%s>') % (address, words, width)
        return Markup('<a class="picture" href="%s">%s</a>') % (address, picture)


def _known(seat: Seat, model: type[Target]) -> QuerySet[Any]:
    if model is Page:
        return visible_pages(seat).only(*Page.LISTED, "look", "lookup", "path", "aliases")
    if model is Character:
        return known_characters(seat).only("campaign", "name", "is_npc", "player")
    if model is Entity:
        return known_horrors(seat).defer("notes", "description")
    return seat.campaign.attachments.defer("content")  # Whoever reads the text may have these.


def _current_name(reference: Reference, target: Page | Character | Entity) -> str:
    """As it was typed, unless the target has been renamed since."""
    if isinstance(target, Page):
        if reference.name == target.lookup or reference.name in map(lookup_of, target.alias_list):
            return reference.target.removesuffix(".md")
        return target.title
    typed = last_part(reference.target)
    return typed if lookup_of(typed) == lookup_of(target.name) else str(target)
