from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import ngettext

from campaign import live
from campaign.accounts import throttle
from campaign.accounts.forms import NewAccountForm
from campaign.accounts.models import User
from campaign.accounts.sessions import sign_in, signed_in
from campaign.campaigns.access import Seat, is_member, lock_campaign, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.models import Invitation, Role
from campaign.words.refusals import Refusal

MAX_INVITATIONS = 20


@changes
@storyteller_only
def invite(request: HttpRequest, seat: Seat) -> str:
    invitations = seat.campaign.invitations
    invitations.filter(expires__lte=timezone.now()).delete()
    if invitations.count() >= MAX_INVITATIONS:
        reason = ngettext(
            "A campaign can have %(num)s open invitation. Revoke one first.",
            "A campaign can have %(num)s open invitations. Revoke one first.",
            MAX_INVITATIONS,
        )
        raise Refusal(reason % {"num": MAX_INVITATIONS})
    storyteller = request.POST.get("role") == Role.STORYTELLER
    invitations.create(role=Role.STORYTELLER if storyteller else Role.PLAYER)
    return seat.url("campaigns:people")


@changes
@storyteller_only
def revoke(request: HttpRequest, seat: Seat, invitation_id: int) -> None:
    get_object_or_404(seat.campaign.invitations, pk=invitation_id).delete()


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    open_invitations = Invitation.objects.filter(token=token, expires__gt=timezone.now())
    invitation = open_invitations.select_related("campaign").first()
    if invitation is None:
        if throttle.exceeded(request, "wrong link"):
            return throttle.refusal(request)
        return render(request, "campaigns/expired.html", status=404)
    if request.user.is_authenticated:
        if is_member(signed_in(request).pk, invitation.campaign_id):
            return redirect("characters:mine", invitation.campaign_id)
        if request.method == "POST":
            return _admit(signed_in(request), invitation)
    form = NewAccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if throttle.exceeded(request, "new account"):
            return throttle.refusal(request)
        user = form.save()
        sign_in(request, user)
        return _admit(user, invitation)
    return render(request, "campaigns/join.html", {"form": form, "invitation": invitation})


@transaction.atomic
def _admit(user: User, invitation: Invitation) -> HttpResponse:
    campaign, for_storyteller = invitation.campaign, invitation.role == Role.STORYTELLER
    lock_campaign(campaign.pk)
    still_open = Invitation.objects.filter(pk=invitation.pk)
    if not still_open.first():
        return redirect("join", invitation.token)
    campaign.members.get_or_create(user=user, defaults={"role": invitation.role})
    live.announce(campaign.pk)
    if for_storyteller:
        still_open.delete()
    return redirect("play:table" if for_storyteller else "characters:mine", campaign.pk)
