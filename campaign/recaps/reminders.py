"""When each member is next led to "Previously". It is a column of theirs, so asking is free.

Between game sessions it comes first on each return. During one, it waits until it has been read.
"""

from datetime import timedelta

from django.utils import timezone

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Role
from campaign.casebook import showing
from campaign.casebook.models import Page
from campaign.characters.models import Entry

A_NIGHT_AWAY = timedelta(hours=8)


def mark_read(seat: Seat) -> None:
    again = None if seat.campaign.in_session else timezone.now() + A_NIGHT_AWAY
    seat.member.previously_due = again
    seat.member.save(update_fields=["previously_due"])


def announce(seat: Seat, recap: Page) -> None:
    """Players meet a new recap in "Previously", so it need not also open by itself."""
    players = seat.campaign.members.filter(role=Role.PLAYER)
    players.update(previously_due=timezone.now())
    for member in players:
        showing.mark_opened(member, recap.key)
    mark_read(seat)


def on_ending(seat: Seat, **signal: object) -> None:
    """Whoever closed it has a draft to read now. The others have only just played it."""
    now = timezone.now()
    seat.campaign.members.update(previously_due=now + A_NIGHT_AWAY)
    seat.member.previously_due = now
    seat.member.save(update_fields=["previously_due"])


def on_beginning(seat: Seat, **signal: object) -> None:
    """Nobody who is up to date is interrupted during play, nor is whoever begins it."""
    seat.campaign.members.filter(previously_due__gt=timezone.now()).update(previously_due=None)
    mark_read(seat)


def on_undo(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """An undo can open a game session, or close one."""
    if not any(change["path"] == ["in_session"] for entry in entries for change in entry.changes):
        return
    if seat.campaign.in_session:
        on_beginning(seat)
    else:
        up_to_date = seat.campaign.members.filter(previously_due=None)
        up_to_date.update(previously_due=timezone.now() + A_NIGHT_AWAY)
