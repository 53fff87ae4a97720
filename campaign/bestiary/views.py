from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.bestiary.models import Status
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page

GUIDE_PAGE = 50


@seated
def field_guide(request: HttpRequest, seat: Seat) -> HttpResponse:
    revealed = seat.campaign.entities.filter(revealed=True).exclude(status=Status.DELETED)
    pages = Paginator(revealed.defer("notes").order_by("lookup"), GUIDE_PAGE)
    return page(
        request, seat, "bestiary/field_guide.html", horrors=pages.get_page(request.GET.get("page"))
    )


@changes
@storyteller_only
def reveal(request: HttpRequest, seat: Seat, entity_id: int) -> None:
    entity = get_object_or_404(seat.campaign.entities, pk=entity_id)
    entity.revealed = request.POST.get("revealed") == "true"
    entity.save(update_fields=["revealed"])
