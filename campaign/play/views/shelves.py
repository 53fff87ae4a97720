"""One of the lists that a campaign keeps, such as its armoury, with a form to add to it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.options import change_options
from campaign.campaigns.pages import page
from campaign.characters.projection import show_characters
from sanity_rules import campaign_lists
from sanity_rules.campaign_lists import CampaignList
from sanity_rules.errors import RuleError


def _shelf(seat: Seat, key: str) -> CampaignList:
    if found := campaign_lists.lists_of(seat.system.options).get(key):
        return found
    raise Http404


def _may_add(seat: Seat, shelf: CampaignList) -> bool:
    return seat.is_storyteller or shelf.players_add(seat.campaign.options)


def _as_fields(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from _as_fields(value, f"{prefix}{name}.")
        elif value is not None:
            yield f"{prefix}{name}", value


@seated
def shelf(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """The form is in the address, so the page previews it as it is typed."""
    shelf, options = _shelf(seat, key), seat.campaign.options
    items = getattr(options, key)
    asked = request.GET.get("replacing") if seat.is_storyteller else None
    old = next((item for item in items if item.name == asked), None)
    typed: QueryDict = request.GET
    if old and "name" not in typed:
        fields = _as_fields(stored.dump(shelf.draft_of(old)))
        typed = QueryDict(urlencode(list(fields), doseq=True))
    preview = None
    with suppress(RuleError):  # Half a form has no preview. Saving it says what is wrong.
        preview = shelf.preview(inputs.build(shelf.draft, typed), options)
    own = show_characters(seat, seat.campaign.characters.filter(player=seat.member))
    return page(
        request,
        seat,
        "play/shelf.html",
        key=key,
        items=items,
        typed=typed,
        preview=preview,
        replacing=old.name if old else "",
        may_add=_may_add(seat, shelf),
        own=[character for character in own if character.may_play],
    )


@changes
def put(request: HttpRequest, seat: Seat, key: str) -> str:
    shelf, replacing = _shelf(seat, key), request.POST.get("replacing", "")
    if not _may_add(seat, shelf) or (replacing and not seat.is_storyteller):
        raise PermissionDenied(_("Only a Storyteller can do that."))
    draft: Any = inputs.build(shelf.draft, request.POST)
    change_options(seat, campaign_lists.put(seat.campaign.options, key, draft, replacing))
    return seat.url("play:shelf", key)


@changes
@storyteller_only
def remove(request: HttpRequest, seat: Seat, key: str) -> None:
    _shelf(seat, key)
    change_options(
        seat, campaign_lists.remove(seat.campaign.options, key, request.POST.get("name", ""))
    )
