"""Who is at a campaign's table. Fetching and authorising are one step, and an outsider gets 404."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from random import Random
from secrets import SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.addresses import path_to
from campaign.campaigns.models import Campaign, Member
from campaign.prepared import prepared
from sanity_rules.action import Table
from sanity_rules.system import System

P = ParamSpec("P")
T = TypeVar("T")

SERVER_DICE: Random = SystemRandom()


@dataclass
class Seat:
    """One user's place in one campaign."""

    user: User
    member: Member
    campaign: Campaign
    key: str = ""  # the one-use key of the change under way, while the campaign is locked
    loaded_dice: Random | None = None  # for the example campaigns

    @property
    def is_storyteller(self) -> bool:
        return self.member.is_storyteller

    @property
    def player_id(self) -> int | None:
        """The member whom queries are narrowed to. Nothing is kept from a Storyteller."""
        return None if self.is_storyteller else self.member.pk

    @property
    def system(self) -> System[Any, Any]:
        return self.campaign.system

    @property
    def table(self) -> Table[Any]:
        return self.campaign.table

    @property
    def dice(self) -> Random:
        return self.loaded_dice or SERVER_DICE

    @cached_property
    def home(self) -> str:
        return self.url("play:table")

    def under(self, key: str) -> "Seat":
        """The seat, filing its entries under another key, with whose cause they are undone."""
        return replace(self, key=key)

    def url(self, name: str, *args: int | str) -> str:
        return path_to(name, self.campaign.pk, *args)


def lock_campaign(campaign_id: int) -> None:
    """Wait for any change under way. Holding another of its rows meanwhile would deadlock."""
    if connection.features.has_select_for_update:  # SQLite is locked as the transaction begins.
        _for_update(campaign_id)


@prepared
def _for_update(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign_id).only("pk")


@prepared
def _membership(user_id: int, campaign_id: int) -> QuerySet[Member]:
    return Member.objects.filter(user=user_id, campaign=campaign_id).select_related("campaign")


def seat_of(user: User, campaign_id: int, *, lock: bool = False) -> Seat:
    if lock:
        lock_campaign(campaign_id)
    for member in _membership(user.pk, campaign_id):
        return Seat(user, member, member.campaign)
    raise Http404


def is_member(user_id: int, campaign_id: int) -> bool:
    return Member.objects.filter(user_id=user_id, campaign_id=campaign_id).exists()


def seated(
    view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """For a view that only reads: turn the URL's campaign id into the user's seat there."""

    @wraps(view)
    def wrapper(
        request: HttpRequest, campaign_id: int, *args: Any, seat: Seat | None = None, **kwargs: Any
    ) -> HttpResponse:
        return view(request, seat or seat_of(signed_in(request), campaign_id), *args, **kwargs)

    wrapper.is_seated = True  # type: ignore[attr-defined]
    return require_safe(wrapper)


def storyteller_only(
    view: Callable[Concatenate[HttpRequest, Seat, P], T],
) -> Callable[Concatenate[HttpRequest, Seat, P], T]:
    @wraps(view)
    def wrapper(request: HttpRequest, seat: Seat, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not seat.is_storyteller:
            raise PermissionDenied("Only a Storyteller can do that.")
        return view(request, seat, *args, **kwargs)

    return wrapper
