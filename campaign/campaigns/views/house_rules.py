"""The settings page, which players read as the house rules."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import change_options, changes
from campaign.campaigns.pages import page
from sanity_rules.bounds import Name


@dataclass(frozen=True)
class Shared:
    """The settings that are columns of the campaign, whatever its system."""

    name: Name
    typed_dice: bool
    open_sheets: bool
    gentle_words: bool


@seated
def house_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "campaigns/house_rules.html")


@changes
@storyteller_only
def set_option(request: HttpRequest, seat: Seat) -> None:
    """Set one field, so that an old page cannot put back the others."""
    campaign = seat.campaign
    field, texts = request.POST.get("field", ""), request.POST.getlist("value")
    if field.startswith("options."):
        options = inputs.with_field(campaign.options, field.removeprefix("options."), texts)
        change_options(seat, options)
    else:
        shared = inputs.with_field(stored.load(Shared, vars(campaign)), field, texts)
        setattr(campaign, field, getattr(shared, field))
        campaign.save(update_fields=[field])
