"""A page's earlier versions, and deleting and restoring it."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.campaigns import pages
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.casebook import access, deletion
from campaign.casebook.access import deleted_pages, get_editable_page, visible_revisions
from campaign.casebook.changes import changes_between
from campaign.casebook.content import Content
from campaign.casebook.models import Revision
from campaign.casebook.paging import part_of
from campaign.casebook.rendering import PageText
from campaign.casebook.saving import save_page


@seated
def history(request: HttpRequest, seat: Seat, page_key: str) -> HttpResponse:
    page = get_editable_page(seat, page_key)
    listed = visible_revisions(seat, page).only("page", "key", "created", "editor", "title")
    part = part_of(request, listed)
    return pages.page(request, seat, "casebook/history.html", page=page, part=part)


@seated
def version(request: HttpRequest, seat: Seat, page_key: str, revision_key: str) -> HttpResponse:
    page = get_editable_page(seat, page_key)
    revisions = visible_revisions(seat, page)
    revision = get_object_or_404(revisions, key=revision_key)
    earlier = revisions.filter(pk__lt=revision.pk).first()
    before, after = (_as_lines(seat, each) for each in (earlier or revision, revision))
    return pages.page(
        request,
        seat,
        "casebook/version.html",
        page=page,
        revision=revision,
        is_current=not revisions.filter(pk__gt=revision.pk).exists(),
        changes=[
            change for pair in zip(before, after, strict=True) for change in changes_between(*pair)
        ],
        text=PageText(seat, page, source=revision.text).html(),
        secret_text=PageText(seat, page, secret=True, source=revision.secret_text).html(),
    )


def _as_lines(seat: Seat, revision: Revision) -> list[str]:
    texts = [revision.title, revision.tags, revision.aliases, revision.text]
    return [*texts, revision.secret_text] if seat.is_storyteller else texts


@changes
def restore_version(request: HttpRequest, seat: Seat, page_key: str, revision_key: str) -> str:
    """It is saved as a new version, so this too can be taken back."""
    page = get_editable_page(seat, page_key)
    content = Content.of(get_object_or_404(visible_revisions(seat, page), key=revision_key))
    if not seat.is_storyteller:
        content = replace(content, secret_text=page.secret_text)
    save_page(seat, page, content)
    return seat.url("casebook:page", page.key)


@changes
def delete(request: HttpRequest, seat: Seat, page_key: str) -> str:
    page = access.get_page(seat, page_key)
    if not access.may_delete(seat, page):
        raise PermissionDenied(_("Only its author or a Storyteller can delete a page."))
    deletion.delete_page(seat, page)
    done = _("“%(title)s” is deleted. You can restore it from “Deleted pages”.")
    messages.info(request, done % {"title": page.title})
    return seat.url("casebook:index")


@changes
def restore(request: HttpRequest, seat: Seat, page_key: str) -> str:
    page = get_object_or_404(deleted_pages(seat), key=page_key)
    deletion.restore_page(seat, page)
    return seat.url("casebook:page", page.key)


@changes
def erase(request: HttpRequest, seat: Seat, page_key: str) -> None:
    deletion.erase_page(get_object_or_404(deleted_pages(seat), key=page_key))
