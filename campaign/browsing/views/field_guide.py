"""The field guide, and the notes that people write in it."""

from dataclasses import dataclass
from typing import Annotated

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.browsing import sightings
from campaign.browsing.models import MAX_NOTE, FieldNote
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Characters

PER_PAGE = 30
MAX_NOTES = 100  # on one horror


@dataclass(frozen=True)
class Written:
    text: Annotated[str, Characters(MAX_NOTE, least=1)]


@seated
def field_guide(request: HttpRequest, seat: Seat) -> HttpResponse:
    lists = (sightings.unnamed(seat), sightings.named(seat))
    ids = [pk for entities in lists for pk in entities.values_list("pk", flat=True)]
    sought = inputs.whole_number(request.GET.get("horror"))
    is_named = sought in ids and sightings.named(seat).filter(pk=sought).exists()
    number = ids.index(sought) // PER_PAGE + 1 if is_named else request.GET.get("page")
    shown = Paginator(ids, PER_PAGE).get_page(number)
    seen = sightings.sightings(seat, shown)
    return page(request, seat, "browsing/field_guide.html", page=shown, sightings=seen)


@changes
def add_note(request: HttpRequest, seat: Seat) -> None:
    entity = sightings.known(
        seat,
        entity_id=inputs.whole_number(request.POST.get("horror")),
        entry_id=inputs.whole_number(request.POST.get("sighting")),
    ).first()
    if entity is None:
        raise Refusal(_("That is no longer in the field guide."))
    if entity.field_notes.count() >= MAX_NOTES:
        reason = _("One horror can have %(limit)s notes. Remove one first.")
        raise Refusal(reason % {"limit": MAX_NOTES})
    text = inputs.build(Written, request.POST).text
    entity.field_notes.create(
        member=seat.member, author=str(seat.user), date=seat.campaign.today, text=text
    )


@changes
def change_note(request: HttpRequest, seat: Seat) -> None:
    text = inputs.build(Written, request.POST).text
    if not _note(request, seat).filter(member=seat.member).update(text=text):
        raise Refusal(_("That note is no longer there."))


@changes
def remove_note(request: HttpRequest, seat: Seat) -> None:
    """A Storyteller can remove anyone's."""
    note = _note(request, seat)
    (note if seat.is_storyteller else note.filter(member=seat.member)).delete()


def _note(request: HttpRequest, seat: Seat) -> QuerySet[FieldNote]:
    asked = inputs.whole_number(request.POST.get("note"))
    return FieldNote.objects.filter(pk=asked, entity__campaign=seat.campaign)
