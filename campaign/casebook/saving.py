"""The one way to write a page. It keeps the page's history, names, tags and links."""

from collections.abc import Sequence

from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.casebook import linking
from campaign.casebook.content import Content
from campaign.casebook.models import MAX_PAGES, Name, Page, Readers, Revision, Tag
from campaign.casebook.references import lookup_of
from campaign.casebook.resolving import names_of
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

pages_saved = Signal()  # with `seat`, and `pages` as pairs of a page and its content


def new_page(seat: Seat, **columns: object) -> Page:
    """Not yet saved. A Storyteller's is secret, and a player's is private."""
    if not seat.is_storyteller:
        own = {"author": seat.member, "author_name": str(seat.user), "readers": Readers.AUTHOR}
        columns = own | columns
    return Page(campaign=seat.campaign, **columns)


def save_page(seat: Seat, page: Page, content: Content) -> Page:
    """Call it under the campaign's lock. The page's other columns are saved as they stand."""
    save_pages(seat, [(page, content)])
    return page


def save_pages(seat: Seat, pages: Sequence[tuple[Page, Content]]) -> None:
    """The same for a batch. New pages take a few queries between them."""
    new = [page for page, _content in pages if page.pk is None]
    if new:
        check_page_count(seat.campaign.pages.count() + len(new))
    revisions = [each for page, content in pages if (each := _revise(seat, page, content))]
    old = [page for page, _content in pages if page.pk is not None]
    for page in old:
        page.save()
    Page.objects.bulk_create(new)
    Revision.objects.bulk_create(revisions)
    for index in (Name, Tag):
        index.objects.filter(page__in=old).delete()
    campaign, saved = seat.campaign, [page for page, _content in pages]
    names = [Name(campaign=campaign, page=p, lookup=name) for p in saved for name in names_of(p)]
    Name.objects.bulk_create(names)
    Tag.objects.bulk_create(
        Tag(campaign=campaign, page=page, name=tag) for page in saved for tag in page.tag_list
    )
    linking.adopt_links(campaign, {name.lookup for name in names})
    linking.write_links(seat, pages)
    pages_saved.send(Page, seat=seat, pages=pages)


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        message = _("A campaign can hold %(limit)s pages at most.")
        raise Refusal(message % {"limit": grouped(MAX_PAGES)})


def _revise(seat: Seat, page: Page, content: Content) -> Revision | None:
    """Put the content on the page, and return its revision if anything has changed."""
    columns = content.columns()
    changed = {*columns, "readers"}
    if page.pk is not None and (last := page.revisions.order_by("pk").last()):
        now = columns | {"readers": page.readers}
        changed = {name for name, value in now.items() if getattr(last, name) != value}
    for name, value in columns.items():
        setattr(page, name, value)
    vars(page).pop("link_targets", None)
    page.lookup = lookup_of(content.title)
    if not page.by_player:
        changed.discard("readers")  # The log tells of its showings.
    if not changed:
        return None
    page.updated = timezone.now()
    secret = changed == {"secret_text"}
    return Revision(
        page=page, editor=str(seat.user), readers=page.readers, secret=secret, **columns
    )
