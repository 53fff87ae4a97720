"""Members and their roles."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import live
from campaign.addresses import reaches_other_devices, shareable_url
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.models import Member, Role
from campaign.campaigns.pages import page
from campaign.campaigns.signals import links_revoked
from campaign.words.refusals import Refusal


@seated
def people(request: HttpRequest, seat: Seat) -> HttpResponse:
    invitations = seat.campaign.invitations.filter(expires__gt=timezone.now()).order_by("-pk")
    return page(
        request,
        seat,
        "campaigns/people.html",
        members=seat.campaign.members.select_related("user").order_by("-role", "pk"),
        invitations=[
            (invitation, shareable_url(request, reverse("join", args=[invitation.token])))
            for invitation in (invitations if seat.is_storyteller else ())
        ],
        reaches_phones=reaches_other_devices(request),
    )


@changes
@storyteller_only
def set_role(request: HttpRequest, seat: Seat, member_id: int) -> str | None:
    member = get_object_or_404(seat.campaign.members, pk=member_id)
    role = request.POST.get("role")
    if role not in Role.values:
        raise Refusal(_("A member is either a Storyteller or a player."))
    if role == Role.PLAYER:
        _step_down(member)
    member.role = role
    member.save(update_fields=["role"])
    return seat.url("campaigns:people") if member == seat.member else None


@changes
@storyteller_only
def remove(request: HttpRequest, seat: Seat, member_id: int) -> str | None:
    member = get_object_or_404(seat.campaign.members, pk=member_id)
    # Whoever is removed may still hold the link that let them in.
    seat.campaign.invitations.all().delete()
    links_revoked.send(Member, campaign=seat.campaign)
    _unseat(member)
    return reverse("home") if member.user_id == seat.user.pk else None


@changes
def leave(request: HttpRequest, seat: Seat) -> str:
    _unseat(seat.member)
    return reverse("home")


def _step_down(member: Member) -> None:
    if member.is_only_storyteller():
        raise Refusal(_("A campaign needs a Storyteller. Make someone else one first."))
    if member.is_storyteller:
        # They could read every invitation, and so take the role again.
        member.campaign.invitations.filter(role=Role.STORYTELLER).delete()


def _unseat(member: Member) -> None:
    """Their characters stay, with no player."""
    _step_down(member)
    live.evict(member.campaign_id, member.user_id)
    member.delete()
