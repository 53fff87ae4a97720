"""Which pages, versions and attachments a seat may reach."""

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, Model, OuterRef, Q, QuerySet, Value
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.casebook.models import Attachment, Holding, Link, Page, Readers, Revision, Tag
from campaign.characters.models import Character


def visible_pages(seat: Seat) -> QuerySet[Page]:
    """Every page that the seat may know of. Lists, counts, links and searches all start here."""
    return seat.campaign.pages.filter(_visible(seat))


def deleted_pages(seat: Seat) -> QuerySet[Page]:
    """Those that the seat may restore."""
    mine = _readable(seat) if seat.is_storyteller else Q(author=seat.member.pk)
    return seat.campaign.pages.filter(mine, deleted=Value(True))


def _visible(seat: Seat) -> Q:
    # A plain False is written as `NOT deleted`, for which SQLite uses no index.
    return _readable(seat) & Q(deleted=Value(False))


def _readable(seat: Seat) -> Q:
    own = Q(author=seat.member.pk)
    if seat.is_storyteller:
        return own | ~Q(readers=Readers.AUTHOR)
    held = Holding.objects.filter(character__player=seat.member.pk).values("page")
    return own | Q(readers=Readers.TABLE) | Q(pk__in=held)


def get_page(seat: Seat, key: str) -> Page:
    """A page that the seat may read, or 404."""
    return get_object_or_404(visible_pages(seat), key=key)


def get_editable_page(seat: Seat, key: str) -> Page:
    page = get_page(seat, key)
    if not may_edit(seat, page):
        raise PermissionDenied(_("Only a Storyteller can change that page, or see its history."))
    return page


def is_author(seat: Seat, page: Page) -> bool:
    return page.author_id == seat.member.pk


def may_edit(seat: Seat, page: Page) -> bool:
    """Of a page that it may read. A player's page is open to all with whom it is shared."""
    return seat.is_storyteller or page.by_player


def may_delete(seat: Seat, page: Page) -> bool:
    return seat.is_storyteller or is_author(seat, page)


def visible_revisions(seat: Seat, page: Page) -> QuerySet[Revision]:
    """Newest first. Sharing a page does not share what it said before."""
    revisions = page.revisions.order_by("-pk")
    if not may_edit(seat, page):
        return revisions.none()
    if not seat.is_storyteller:
        revisions = revisions.filter(secret=False)
    if is_author(seat, page):
        return revisions
    if seat.is_storyteller:
        return revisions.exclude(readers=Readers.AUTHOR)
    return revisions.filter(readers=Readers.TABLE)


def visible_links(seat: Seat) -> QuerySet[Link]:
    """The links in the texts that the seat may read. Their targets may still be secret."""
    links = Link.objects.filter(Exists(visible_pages(seat).filter(pk=OuterRef("source"))))
    return links if seat.is_storyteller else links.filter(secret=False)


def pages_linking_to(seat: Seat, **target: Model) -> QuerySet[Page]:
    """The backlinks of a `page`, a `character`, an `entity` or an `attachment`, by title."""
    links = Link.objects.filter(**target)
    sources = (links if seat.is_storyteller else links.filter(secret=False)).values("source")
    return visible_pages(seat).filter(pk__in=sources).only(*Page.LISTED).order_by("title", "pk")


def visible_tags(seat: Seat) -> QuerySet[Tag]:
    """A tag such as `cultist` tells too much, so players get only those of players' pages."""
    if seat.is_storyteller:  # Few pages are hidden from them, so no tag's own page need be read.
        hidden = seat.campaign.pages.exclude(_visible(seat))
        return Tag.objects.filter(campaign=seat.campaign).exclude(page__in=hidden)
    pages = visible_pages(seat).filter(pk__in=players_pages(seat).values("pk"))
    return Tag.objects.filter(page__in=pages)


def players_pages(seat: Seat) -> QuerySet[Page]:
    """All that players have written, whoever may read it."""
    return seat.campaign.pages.filter(author_name__gt="")


def notes_on(seat: Seat, character: Character) -> Page | None:
    return visible_pages(seat).filter(character=character).order_by("pk").first()


def visible_attachments(seat: Seat) -> QuerySet[Attachment]:
    """Without their content, which is read when it is asked for."""
    linked = Q(Exists(visible_links(seat).filter(attachment=OuterRef("pk"))))
    return seat.campaign.attachments.filter(linked | _own_files(seat)).defer("content")


def own_attachments(seat: Seat) -> QuerySet[Attachment]:
    """Those that the seat may remove."""
    return seat.campaign.attachments.filter(_own_files(seat)).defer("content")


def _own_files(seat: Seat) -> Q:
    own = Q(page__author=seat.member.pk, by_player=True)
    if seat.is_storyteller:
        return own | Q(by_player=False) | ~Q(page__readers=Readers.AUTHOR)
    return own
