"""One of the lists that a campaign keeps, such as its armoury, with a form to add to it."""

from collections.abc import Iterator
from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters.list_edits import change_list
from campaign.characters.projection import ShownCharacter, show_characters
from sanity_rules import campaign_lists
from sanity_rules.campaign_lists import AnyCampaignList
from sanity_rules.errors import RuleError


@seated
def show(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """The form's values are in the query, so the page previews the item as it is typed."""
    campaign_list, options = _list_or_404(seat, key), seat.campaign.options
    builder, listing = campaign_list.builder, seat.presenter.about.lists[key]
    items = campaign_lists.items_of(options, key)
    asked = request.GET.get("replacing") if seat.is_storyteller else None
    old = next((item for item in items if item.name == asked), None)
    typed: QueryDict = request.GET
    if old and "name" not in typed:
        fields = _as_fields(stored.dump(builder.draft_of(old)))
        typed = QueryDict(urlencode(list(fields), doseq=True))
    preview = None
    with suppress(RuleError):  # Half a form has no preview. Saving it says what is wrong.
        preview = builder.preview(inputs.build(builder.draft, typed), options, old)
    return page(
        request,
        seat,
        "play/campaign_list.html",
        key=key,
        listing=listing,
        options=options,
        items=items if listing.is_numbered else items[::-1],  # the newest first
        typed=typed,
        preview=preview,
        replacing=old.name if old else "",
        may_add=_may_add(seat, campaign_list),
        takers=_own_characters(seat) if listing.take else [],
    )


@changes
def put(request: HttpRequest, seat: Seat, key: str) -> str:
    campaign_list, replacing = _list_or_404(seat, key), request.POST.get("replacing", "")
    if not _may_add(seat, campaign_list) or (replacing and not seat.is_storyteller):
        raise PermissionDenied(_("Only a Storyteller can do that."))
    draft = inputs.build(campaign_list.builder.draft, request.POST)
    change_list(seat, key, campaign_lists.put(seat.campaign.options, key, draft, replacing))
    return seat.url("play:campaign_list", key)


@changes
@storyteller_only
def remove(request: HttpRequest, seat: Seat, key: str) -> None:
    _list_or_404(seat, key)
    name = request.POST.get("name", "")
    change_list(seat, key, campaign_lists.remove(seat.campaign.options, key, name))


def _list_or_404(seat: Seat, key: str) -> AnyCampaignList:
    if found := campaign_lists.lists_of(seat.system.options).get(key):
        return found
    raise Http404


def _may_add(seat: Seat, campaign_list: AnyCampaignList) -> bool:
    return seat.is_storyteller or campaign_list.players_add(seat.campaign.options)


def _own_characters(seat: Seat) -> list[ShownCharacter]:
    own = show_characters(seat, seat.campaign.characters.filter(player=seat.member))
    return [character for character in own if character.may_play]


def _as_fields(values: stored.Document, prefix: str = "") -> Iterator[tuple[str, stored.Json]]:
    """Nested values under the dotted names that a form would post."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _as_fields(value, f"{prefix}{name}.")
        elif value is not None:
            yield f"{prefix}{name}", value
