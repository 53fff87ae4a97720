"""Deleting a page, restoring it, and erasing it for good."""

from campaign.campaigns.access import Seat
from campaign.casebook import linking, showing
from campaign.casebook.models import Link, Page
from campaign.casebook.resolving import names_of


def delete_page(seat: Seat, page: Page) -> None:
    _set_deleted(seat, page, True)
    linking.release_links(seat.campaign)


def restore_page(seat: Seat, page: Page) -> None:
    """As it was, so those who had been shown it have it again."""
    _set_deleted(seat, page, False)
    linking.adopt_links(seat.campaign, names_of(page))


def erase_page(page: Page) -> None:
    """With its history, and with those of its attachments that no other page uses."""
    elsewhere = Link.objects.filter(attachment__page=page).exclude(source=page)
    page.attachments.filter(pk__in=elsewhere.values("attachment"), by_player=False).update(
        page=None
    )
    page.attachments.only("pk").delete()
    page.delete()


def _set_deleted(seat: Seat, page: Page, deleted: bool) -> None:
    page.deleted = deleted
    page.save(update_fields=["deleted"])
    showing.settle(seat, page)
