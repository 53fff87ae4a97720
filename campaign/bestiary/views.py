from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page

from campaign.bestiary.models import Picture
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes


@conditional_page
@cache_control(private=True, no_cache=True)  # asked for again each time, as it may be veiled since
@seated
def picture(request: HttpRequest, seat: Seat, entity_id: int) -> HttpResponse:
    pictures = Picture.objects.filter(entity__campaign=seat.campaign)
    if not seat.is_storyteller:
        pictures = pictures.filter(entity__revealed=True)
    return HttpResponse(get_object_or_404(pictures, pk=entity_id).content, "image/webp")


@changes
@storyteller_only
def reveal(request: HttpRequest, seat: Seat, entity_id: int) -> None:
    entity = get_object_or_404(seat.campaign.entities, pk=entity_id)
    entity.revealed = request.POST.get("revealed") == "true"
    entity.save(update_fields=["revealed"])


@changes
@storyteller_only
def describe(request: HttpRequest, seat: Seat, entity_id: int) -> None:
    """Say whether players read its description while it is veiled."""
    entity = get_object_or_404(seat.campaign.entities, pk=entity_id)
    entity.described_while_veiled = request.POST.get("shown") == "true"
    entity.save(update_fields=["described_while_veiled"])
