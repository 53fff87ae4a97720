"""Tell open pages that something changed.

A notice says only who it is for. Each page then fetches its own fragments through the ordinary
authorised views, so nothing secret can cross a stream.
"""

import json
import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from django.db import connection, transaction

CHANNEL = "brink"
CHANGED = "changed"
TAB_ID = re.compile(r"[\w-]{1,40}", re.ASCII)


class Notice(NamedTuple):
    kind: Literal["change", "evict", "pause", "post"]
    campaign_id: int | None
    user_id: int | None = None
    marker: str = CHANGED


# On SQLite there is one process, and its streams subscribe here.
subscribers: list[Callable[[Notice], None]] = []


def announce(campaign_id: int, origin: str = "") -> None:
    """Tell the campaign's open pages to fetch again, once the current transaction commits.

    `origin` is the id of the tab that made the change, which then knows that it need not.
    """
    _send(Notice("change", campaign_id, marker=origin if TAB_ID.fullmatch(origin) else CHANGED))


def announce_pause(campaign_id: int, token: str) -> None:
    """Tell every stream that a pause has begun or, with no token, ended. It names no tab."""
    _send(Notice("pause", campaign_id, marker=token))


def announce_post(campaign_id: int) -> None:
    """Tell the server, and no page, that the campaign has something to post to Discord."""
    _send(Notice("post", campaign_id))


def evict(campaign_id: int | None, user_id: int) -> None:
    """Close a user's streams of one campaign, or of all, once the current transaction commits."""
    _send(Notice("evict", campaign_id, user_id))


def _send(notice: Notice) -> None:
    if connection.vendor == "postgresql":
        # PostgreSQL holds a notification until commit, and drops it on rollback.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, json.dumps(notice)])
    else:
        transaction.on_commit(lambda: deliver(notice))


def deliver(notice: Notice) -> None:
    for subscriber in subscribers:
        subscriber(notice)
