from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.casebook.access import get_page
from campaign.casebook.rendering import PageText
from campaign.forecast import plan
from campaign.prep import pins
from campaign.prep.buttons import horrors_of
from campaign.words.refusals import Refusal


@seated
@storyteller_only
def beside(request: HttpRequest, seat: Seat, page_key: str) -> HttpResponse:
    """One page for the panel on the Table, which fetches it apart so as to stay quick itself."""
    opened = get_page(seat, page_key)
    text = PageText(seat, opened).html()
    return page(request, seat, "prep/beside.html", page=opened, text=text)


@changes
@storyteller_only
def pin(request: HttpRequest, seat: Seat, page_key: str) -> None:
    change = pins.unpin if request.POST.get("pinned") == "false" else pins.pin
    change(seat, get_page(seat, page_key))


@changes
@storyteller_only
def unpin_all(request: HttpRequest, seat: Seat) -> None:
    pins.unpin_all(seat)


@changes
@storyteller_only
def send_to_odds(request: HttpRequest, seat: Seat, page_key: str) -> str:
    """Add a page's horrors to the plan, but for those that are still to come in it."""
    if not (horrors := horrors_of(seat, get_page(seat, page_key))):
        raise Refusal(_("This page links to no horror. Write one's name in [[double brackets]]."))
    coming = set(plan.coming(seat.campaign).values_list("entity", flat=True))
    for horror in horrors:
        if horror.pk not in coming:
            plan.add(seat.campaign, seat.system.encounter(horror.horror(seat.system)), horror)
    return seat.url("forecast:planner")
