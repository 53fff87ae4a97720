"""Finding a screen by its link or its campaign, and the seat from which it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.decorators import login_not_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.addresses import path_to
from campaign.campaigns.access import Seat, whole_table
from campaign.campaigns.models import Campaign
from campaign.screen.models import Screen

P = ParamSpec("P")

# The routes of pictures, each with the one that serves the same through a link.
PICTURES = {
    "portraits:portrait": "screen:portrait",
    "portraits:art": "screen:art",
    "bestiary:picture": "screen:horror",
    "casebook:attachment": "screen:attachment",
}


@dataclass
class ScreenSeat(Seat):
    """The `whole_table` seat, with addresses that need no sign-in."""

    screen: Screen = field(kw_only=True)

    @classmethod
    def at(cls, screen: Screen) -> "ScreenSeat":
        table = whole_table(screen.campaign)
        return cls(table.user, table.member, table.campaign, screen=screen)

    def url(self, name: str, *args: int | str) -> str:
        """Empty for a page that the link does not reach."""
        name = PICTURES.get(name, name)
        return path_to(name, self.screen.grouped_token, *args) if name.startswith("screen:") else ""


def with_token(token: str) -> QuerySet[Screen]:
    """One, or none. Capitals and hyphens make no difference."""
    return Screen.objects.filter(token=token.lower().replace("-", ""))


def screen_of(campaign: Campaign) -> Screen | None:
    """It costs no query unless there is one."""
    screen = Screen.objects.filter(campaign=campaign).first() if campaign.has_screen else None
    if screen:
        screen.campaign = campaign
    return screen


def by_link(
    view: Callable[Concatenate[HttpRequest, ScreenSeat, P], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Turn the URL's token into its screen's seat. Whoever is signed in counts for nothing."""

    @wraps(view)
    def wrapper(
        request: HttpRequest, screen_token: str, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        response: HttpResponseBase
        if screen := with_token(screen_token).select_related("campaign").first():
            response = view(request, ScreenSeat.at(screen), *args, **kwargs)
        else:
            response = render(request, "screen/off.html", status=404)
            response["Brink-Screen"] = "off"  # A tunnel may say 404 too, while the server is down.
        response["Referrer-Policy"] = "no-referrer"
        response["X-Robots-Tag"] = "noindex"
        return response

    return login_not_required(require_safe(wrapper))
