"""The list of a user's campaigns, and making and deleting one."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.accounts.models import name_key
from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seat_of, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.creation import create_campaign, earlier_creation
from campaign.campaigns.deletion import delete_campaign
from campaign.campaigns.forms import CampaignForm
from campaign.campaigns.idempotency import idempotency_key_of
from campaign.campaigns.models import Campaign, Receipt
from campaign.campaigns.signals import mystery_chosen
from campaign.presenters.registry import PRESENTERS
from campaign.words.refusals import Refusal


def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    memberships = user.memberships.select_related("campaign").order_by("campaign_id")
    examples = (member for member in memberships if member.campaign.is_demo)
    example = None if user.has_usable_password() else next(examples, None)
    return render(request, "campaigns/home.html", {"memberships": memberships, "example": example})


def new(request: HttpRequest) -> HttpResponse:
    form = CampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        campaign = form.save(commit=False)
        campaign_id = _create_once(request, campaign)
        if form.cleaned_data["mystery"] and campaign.pk:  # A repeated request saves none.
            mystery_chosen.send(Campaign, seat=seat_of(signed_in(request), campaign_id))
        return redirect("play:table", campaign_id)
    return render(request, "campaigns/new.html", {"form": form, "presenters": PRESENTERS})


@transaction.atomic
def _create_once(request: HttpRequest, campaign: Campaign) -> int:
    user, key = signed_in(request), idempotency_key_of(request)
    receipt = earlier_creation(user, key)
    return (
        receipt or Receipt.objects.create(campaign=create_campaign(campaign, user), key=key)
    ).campaign_id


@changes
@storyteller_only
def delete(request: HttpRequest, seat: Seat) -> str:
    campaign = seat.campaign
    if name_key(request.POST.get("name", "")) != name_key(campaign.name):
        raise Refusal(
            _("To delete this campaign, type its name: %(name)s") % {"name": campaign.name}
        )
    delete_campaign(campaign)
    messages.success(request, _("%(name)s is deleted.") % {"name": campaign.name})
    return reverse("home")
