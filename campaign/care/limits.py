"""What a table keeps off limits, and what it keeps off screen.

Each list is one text column of the campaign, with its lines in alphabetical order. So a line has
no author, time or id, and the order in which the lines were added is lost.
"""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b

from django.utils.translation import gettext as _

from campaign.campaigns.models import MAX_LIMITS, Campaign
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Line


class Kind(StrEnum):
    """Each is the name of its column."""

    OFF_LIMITS = "off_limits"  # never in the game
    OFF_SCREEN = "off_screen"  # it may happen, but is not described


@dataclass(frozen=True)
class Limit:
    kind: Kind = Kind.OFF_LIMITS
    text: Line = ""


def lines(campaign: Campaign, kind: Kind) -> list[str]:
    text: str = getattr(campaign, kind)
    return text.splitlines()


def fingerprint(campaign: Campaign) -> str:
    """Changes whenever either list does."""
    lists = repr([lines(campaign, kind) for kind in Kind])
    return blake2b(lists.encode(), digest_size=8).hexdigest()


def add(campaign: Campaign, limit: Limit) -> None:
    """Adding a line twice adds it once. A line that is put on both lists is off limits."""
    if not (text := " ".join(limit.text.split())):
        raise Refusal(_("Write what should be left out."))
    taken = (*lines(campaign, Kind.OFF_LIMITS), *lines(campaign, limit.kind))
    if text.casefold() in map(str.casefold, taken):
        return
    if len(lines(campaign, limit.kind)) >= MAX_LIMITS:
        reason = _("That list is full, at %(limit)s lines. A Storyteller can remove some.")
        raise Refusal(reason % {"limit": MAX_LIMITS})
    _drop(campaign, Limit(Kind.OFF_SCREEN, text))
    ordered = sorted([*lines(campaign, limit.kind), text], key=str.casefold)
    setattr(campaign, limit.kind, "\n".join(ordered))
    campaign.has_unread_limits = True
    campaign.save(update_fields=[*Kind, "has_unread_limits"])


def remove(campaign: Campaign, limit: Limit) -> None:
    _drop(campaign, limit)
    campaign.save(update_fields=[limit.kind])


def mark_read(campaign: Campaign, seen: str) -> None:
    """`seen` is the fingerprint of the lists that were read, so that no later line is missed."""
    if seen != fingerprint(campaign):
        raise Refusal(_("The lists have just changed. Read them again."))
    campaign.has_unread_limits = False
    campaign.save(update_fields=["has_unread_limits"])


def _drop(campaign: Campaign, limit: Limit) -> None:
    kept = (
        line for line in lines(campaign, limit.kind) if line.casefold() != limit.text.casefold()
    )
    setattr(campaign, limit.kind, "\n".join(kept))
