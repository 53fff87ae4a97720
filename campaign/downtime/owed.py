"""Months that a character has still to resolve, as pages outside their downtime show them."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from campaign.characters.projection import ShownCharacter
from campaign.downtime.models import CharacterMonth, Downtime
from sanity_rules.calendar import Span


@dataclass(frozen=True, slots=True)
class Owed:
    downtime_id: int
    span: Span


def owed_before(downtime: Downtime) -> dict[int, Owed]:
    """By character, the first month that passed without them in an earlier downtime."""
    resolved = CharacterMonth.objects.filter(
        character=OuterRef("character"),
        month__downtime=OuterRef("month__downtime"),
        month__number=OuterRef("month__number"),
        entry__undone=False,
    )
    owed = CharacterMonth.objects.filter(
        Q(entry=None) | Q(entry__undone=True),
        ~Exists(resolved),
        month__downtime__campaign=downtime.campaign_id,
        month__downtime__lt=downtime.pk,
        month__entry__undone=False,
    )
    rows = owed.order_by("-month__downtime", "-month__number").values_list(
        "character", "month__downtime", "month__start", "month__end"
    )
    return {pk: Owed(downtime_id, Span(start, end)) for pk, downtime_id, start, end in rows}


def unfinished_downtime(c: ShownCharacter) -> int | None:
    """The downtime in which a month of this character waits for dice or for the Storyteller."""
    if c.is_lost or not (c.in_play and (c.is_mine or c.seat.is_storyteller)):
        return None
    begun = CharacterMonth.objects.filter(
        character=c.id, under_way=True, month__entry__undone=False
    )
    return min(begun.values_list("month__downtime", flat=True), default=None)
