"""Telling the screen to play a result as a scene. A cue opens nothing that is withheld."""

from django.db.models import QuerySet
from django.utils import timezone

from campaign.campaigns.access import Seat, whole_table
from campaign.characters.access import visible_to
from campaign.characters.models import Audience, Entry
from campaign.characters.projection import ShownEntry
from campaign.presenters.staging import Occasion, Staged, staged
from campaign.screen.access import ScreenSeat, screen_of
from campaign.screen.models import Cue, Screen
from campaign.stage.cues import FRESH_FOR, cue_at, fresh_cue
from campaign.stage.scenes import Scene, show_scene
from campaign.words.refusals import Refusal
from campaign.words.translation import gettext as _

MAX_CUES = 8  # enough for a call to a large party


def on_entry(seat: Seat, entry: Entry, **signal: object) -> None:
    screen = screen_of(seat.campaign)
    if screen and screen.stages_results and _has_scene(screen, entry):
        _cue(screen, entry)


def may_offer(entry: ShownEntry) -> bool:
    """Whether a Storyteller's log has a button for it. A private result has none."""
    if not (entry.seat.is_storyteller and entry.seat.campaign.has_screen) or entry.undone:
        return False
    occasion = Occasion(entry.topic, has_horror=bool(entry.horror))
    is_check = any(staged(fact, occasion) is Staged.CHECK for fact in entry.facts)
    return is_check and entry.audience in (Audience.TABLE, Audience.SHEET)


def play(screen: Screen, entry: Entry, *, tell_table: bool) -> None:
    """`tell_table` first refiles a closed sheet's result, as if it was called for the table."""
    if entry.undone:
        raise Refusal(_("That result has been undone."))
    if tell_table and entry.audience == Audience.SHEET and not screen.campaign.open_sheets:
        entry.audience = Audience.TABLE
        entry.save(update_fields=["audience"])
    if not _is_public(screen, entry):
        raise Refusal(_("The whole table may not see that result, so the screen cannot show it."))
    if not _has_scene(screen, entry):
        raise Refusal(_("That result has no scene that the whole table may see."))
    _cue(screen, entry)


def standing(seat: ScreenSeat) -> list[Cue]:
    """Those whose results the table may still see, the oldest first."""
    return list(_standing(seat))


def newest(cues: list[Cue]) -> str:
    """Empty unless one is fresh."""
    return fresh_cue(cues[-1].at) if cues else ""


def scenes_between(seat: ScreenSeat, after: str, until: str) -> list[Scene]:
    fresh = _standing(seat).filter(at__gt=timezone.now() - FRESH_FOR)
    cues = fresh.select_related("entry__character", "entry__entity")
    scenes = (show_scene(seat, cue.entry) for cue in cues if after < cue_at(cue.at) <= until)
    return [scene for scene in scenes if scene]


def _standing(seat: ScreenSeat) -> QuerySet[Cue]:
    entries = Entry.objects.filter(visible_to(seat), pk__in=seat.screen.cues.values("entry"))
    return seat.screen.cues.filter(entry__in=entries.filter(undone=False)).order_by("at", "pk")


def _is_public(screen: Screen, entry: Entry) -> bool:
    return Entry.objects.filter(visible_to(whole_table(screen.campaign)), pk=entry.pk).exists()


def _has_scene(screen: Screen, entry: Entry) -> bool:
    """Players do not know a non-player character's face, so it has no scenes."""
    if not entry.character or entry.character.is_npc or entry.reverses_id:
        return False
    return bool(show_scene(whole_table(screen.campaign), entry)) and _is_public(screen, entry)


def _cue(screen: Screen, entry: Entry) -> None:
    screen.cues.update_or_create(entry=entry, defaults={"at": timezone.now()})
    older = screen.cues.order_by("-at", "-pk").values_list("pk", flat=True)[MAX_CUES:]
    screen.cues.filter(pk__in=list(older)).delete()
