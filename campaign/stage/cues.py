"""Telling a player's pages that there is a scene to play.

A cue is the time of the newest result to stage. It is kept on the player's seat, which every page
has loaded already, and a browser remembers the last one that it took.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters.access import is_mine, visible_to, withheld_from_player
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.characters.reading import newest_first
from campaign.presenters.staging import Staged
from campaign.stage.scenes import kind_of
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import disclose

FRESH_FOR = timedelta(minutes=1)  # After that the table has moved on.
MAX_ENTRIES = 200  # of the campaign's newest, among which a player's fresh ones are looked for


def cue_player(
    seat: Seat, entry: Entry, happened: Sequence[object], ends: bool, **_: object
) -> None:
    """A cue rests only on what its player may know, since they can see that it came."""
    character = entry.character
    if not (character and character.player_id and character.standing == Standing.ACTIVE):
        return
    if entry.audience == Audience.STORYTELLER:
        return
    withheld = withheld_from_player(seat, entry.entity)
    facts = (each for each in happened if isinstance(each, Fact) and not each.secret & withheld)
    if ends or kind_of(entry, (disclose(fact, withheld) for fact in facts)) > Staged.ALONG:
        Member.objects.filter(pk=character.player_id).update(cued_at=entry.created)
        if is_mine(seat, character):
            seat.member.cued_at = entry.created


def current_cue(seat: Seat) -> str:
    return fresh_cue(seat.member.cued_at)


def fresh_cue(at: datetime | None) -> str:
    """Empty unless a result is fresh."""
    return cue_at(at) if at and at > timezone.now() - FRESH_FOR else ""


def cued_entries(seat: Seat, after: str, until: str) -> list[Entry]:
    """The fresh results of the seat's own characters that still stand, the newest first."""
    newest = newest_first(Entry.objects.all(), "campaign", seat.campaign.pk)
    entries = Entry.objects.filter(
        visible_to(seat),
        pk__in=newest.values("pk")[:MAX_ENTRIES],
        created__gt=timezone.now() - FRESH_FOR,
        undone=False,
        reverses=None,
    )
    loaded = entries.select_related("character", "entity").order_by("-pk")
    # Told whose they are, PostgreSQL would read all of that character's entries.
    own = (entry for entry in loaded if _is_played_by(seat, entry.character))
    return [entry for entry in own if after < cue_at(entry.created) <= until]


def _is_played_by(seat: Seat, character: Character | None) -> bool:
    if character is None:
        return False
    return is_mine(seat, character) and character.standing == Standing.ACTIVE


def cue_at(at: datetime) -> str:
    """Of one length, so that cues sort as text."""
    return f"{at.astimezone(UTC):%Y%m%d%H%M%S%f}"
