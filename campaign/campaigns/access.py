"""Who is at a campaign's table. Fetching and authorising are one step, and an outsider gets 404."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from random import Random
from secrets import SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.addresses import path_to
from campaign.campaigns.models import Campaign, Member, Role
from campaign.presenters.protocol import AnyPresenter
from sanity_rules.action import AnyTable
from sanity_rules.system import AnySystem

P = ParamSpec("P")
T = TypeVar("T")
Reply = TypeVar("Reply", bound=HttpResponseBase)

NOBODY = 0  # an id that no row has
SERVER_DICE: Random = SystemRandom()


@dataclass
class Seat:
    """One user's place in one campaign."""

    user: User
    member: Member
    campaign: Campaign
    idempotency_key: str = ""  # of the change under way, while the campaign is locked
    loaded_dice: Random | None = None  # for the example campaigns

    @property
    def is_storyteller(self) -> bool:
        return self.member.is_storyteller

    @property
    def system(self) -> AnySystem:
        return self.campaign.system

    @property
    def presenter(self) -> AnyPresenter:
        return self.campaign.presenter

    @property
    def table(self) -> AnyTable:
        return self.campaign.table

    @property
    def dice(self) -> Random:
        return self.loaded_dice or SERVER_DICE

    @cached_property
    def home(self) -> str:
        return self.url("play:table")

    def under(self, key: str) -> "Seat":
        """A copy with another idempotency key. One key's entries are undone together."""
        return replace(self, idempotency_key=key)

    def url(self, name: str, *args: int | str) -> str:
        return path_to(name, self.campaign.pk, *args)


def lock_campaign(campaign_id: int) -> None:
    """Wait for any change under way. Holding another of its rows meanwhile would deadlock."""
    if connection.features.has_select_for_update:  # SQLite is locked as the transaction begins.
        list(Campaign.objects.select_for_update().filter(pk=campaign_id).values_list("pk"))


def seat_of(user: User, campaign_id: int, *, lock: bool = False) -> Seat:
    if lock:
        lock_campaign(campaign_id)
    members = Member.objects.select_related("campaign")
    member = get_object_or_404(members, user=user.pk, campaign=campaign_id)
    return Seat(user, member, member.campaign)


def find_seat(user: User, campaign_id: int, *, lock: bool = False) -> Seat | None:
    """For a job, which has no request to answer, and can outlast its user's place there."""
    try:
        return seat_of(user, campaign_id, lock=lock)
    except Http404:
        return None


def whole_table(campaign: Campaign) -> Seat:
    """The seat of a player with no character, who knows only what the whole table may know."""
    return Seat(User(), Member(pk=NOBODY, campaign=campaign, role=Role.PLAYER), campaign)


def is_member(user_id: int, campaign_id: int) -> bool:
    return Member.objects.filter(user_id=user_id, campaign_id=campaign_id).exists()


def seated(
    view: Callable[Concatenate[HttpRequest, Seat, P], Reply],
) -> Callable[..., Reply]:
    """For a view that only reads: turn the URL's campaign id into the user's seat there."""

    @wraps(view)
    def wrapper(
        request: HttpRequest, campaign_id: int, *args: Any, seat: Seat | None = None, **kwargs: Any
    ) -> Reply:
        return view(request, seat or seat_of(signed_in(request), campaign_id), *args, **kwargs)

    wrapper.is_seated = True  # type: ignore[attr-defined]
    return require_safe(wrapper)


def seated_post(view: Callable[Concatenate[HttpRequest, Seat, P], Reply]) -> Callable[..., Reply]:
    """The same for a POST that takes no lock, or that has slow work to do before `@changes`."""

    @wraps(view)
    def wrapper(request: HttpRequest, campaign_id: int, *args: Any, **kwargs: Any) -> Reply:
        return view(request, seat_of(signed_in(request), campaign_id), *args, **kwargs)

    return require_POST(wrapper)


def storyteller_only(
    view: Callable[Concatenate[HttpRequest, Seat, P], T],
) -> Callable[Concatenate[HttpRequest, Seat, P], T]:
    @wraps(view)
    def wrapper(request: HttpRequest, seat: Seat, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not seat.is_storyteller:
            raise PermissionDenied(_("Only a Storyteller can do that."))
        return view(request, seat, *args, **kwargs)

    return wrapper
