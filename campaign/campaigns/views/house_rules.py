"""The settings page, which players read as the house rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from django.http import HttpRequest, HttpResponse

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.clashes import refuse_clash
from campaign.campaigns.models import MAX_CONTENT_NOTES, Campaign
from campaign.campaigns.options import change_options
from campaign.campaigns.pages import page
from campaign.presenters.house_rules import HouseRule, either
from campaign.words.translation import label
from sanity_rules.bounds import Characters, Name


@dataclass(frozen=True)
class Shared:
    """The settings that are columns of the campaign, whatever its system."""

    name: Name
    typed_dice: bool
    open_sheets: bool
    gentle_words: bool
    content_notes: Annotated[str, Characters(MAX_CONTENT_NOTES)]


@seated
def house_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(
        request,
        seat,
        "campaigns/house_rules.html",
        shared_rules=_shared_rules(seat.campaign),
        system_rules=seat.presenter.house_rules(seat.campaign.options),
    )


def _shared_rules(campaign: Campaign) -> Iterator[HouseRule]:
    yield either(
        "typed_dice",
        label("Players' dice"),
        label("The server rolls them all"),
        label("Players may type in real dice"),
        campaign.typed_dice,
    )
    yield either(
        "open_sheets",
        label("Sheets and their rolls"),
        label("For their player and the Storyteller"),
        label("Open to the whole table"),
        campaign.open_sheets,
    )
    if gentler := campaign.presenter.about.gentler_words:
        plain = label("Those of the rules")
        yield either("gentle_words", label("Words"), plain, gentler, campaign.gentle_words)


@changes
@storyteller_only
def set_option(request: HttpRequest, seat: Seat) -> None:
    """Set one field, so that an old page cannot put back the others."""
    campaign = seat.campaign
    field, texts = request.POST.get("field", ""), request.POST.getlist("value")
    if field.startswith("options."):
        option = field.removeprefix("options.")
        refuse_clash(campaign.options, option, request.POST)
        change_options(seat, inputs.with_field(campaign.options, option, texts))
    else:
        shared = stored.load(Shared, vars(campaign))
        refuse_clash(shared, field, request.POST)
        shared = inputs.with_field(shared, field, texts)
        setattr(campaign, field, getattr(shared, field))
        campaign.save(update_fields=[field])
