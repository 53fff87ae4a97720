"""One bestiary entry as a page to read, for Storytellers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.bestiary import stats
from campaign.bestiary.models import forms_of
from campaign.bestiary.starter import suggested_columns
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.casebook.access import pages_linking_to
from campaign.curation.meetings import meetings_with
from campaign.forecast.party import effect_on_party
from campaign.presenters.fields import field_label
from campaign.words.translation import Text

MAX_MENTIONS = 50


@seated
@storyteller_only
def entry(request: HttpRequest, seat: Seat, entity_id: int) -> HttpResponse:
    entities = seat.campaign.entities.existing()
    entity = get_object_or_404(entities.with_has_picture(), pk=entity_id)
    forms = entities.filter(forms_of(entity.folded_name)).exclude(pk=entity.pk)
    cells = stats.cells_of(entity.stats)
    return page(
        request,
        seat,
        "browsing/entry.html",
        entity=entity,
        rating=entity.rating(seat.system),
        notes=[_with_heading(part) for part in entity.notes.split("\n\n") if part.strip()],
        numbers=[(field_label(c), cell) for c, cell in cells.items() if c not in stats.LISTS],
        lists=[(field_label(c), cell.split("; ")) for c, cell in cells.items() if c in stats.LISTS],
        suggested=suggested_columns(entity),
        other_forms=forms.only("campaign", "name", "form").by_name()[:MAX_MENTIONS],
        effect=effect_on_party(entity),
        meetings=meetings_with(entity),
        mentions=pages_linking_to(seat, entity=entity)[:MAX_MENTIONS],
        field_notes=entity.field_notes.order_by("pk"),
    )


def _with_heading(paragraph: str) -> tuple[Text, str]:
    """A few words before a colon are set apart, as in "Signs: milk turns"."""
    heading, colon, rest = paragraph.partition(": ")
    return (heading, rest) if colon and len(heading.split()) <= 3 else ("", paragraph)
