"""What only the server's owner may do.

A Storyteller cannot reset a password, because that player may run campaigns of their own.
"""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign.accounts import in_the_room, links
from campaign.accounts.models import OneTimeLink, Policy, User, name_key
from campaign.accounts.sessions import signed_in
from campaign.addresses import shareable_url
from campaign.tunnel import came_through_tunnel


def _owner_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Never through a tunnel, where one guessed password would open every account."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: int) -> HttpResponse:
        if not signed_in(request).is_owner:
            raise Http404
        if came_through_tunnel(request):
            return in_the_room.refusal(request)
        return view(request, **kwargs)

    return wrapper


@require_safe
@_owner_only
def people(request: HttpRequest) -> HttpResponse:
    search = request.GET.get("name", "").replace("\0", "")
    found = User.objects.filter(name_key__contains=name_key(search)).order_by("name_key")
    context = {
        "page": Paginator(found, 50).get_page(request.GET.get("page")),
        "search": search,
        "sign_up_is_open": Policy.sign_up_is_open(),
        "has_tunnel": bool(settings.TUNNEL_URL),
    }
    return render(request, "accounts/people.html", context)


@require_POST
@_owner_only
def set_sign_up(request: HttpRequest) -> HttpResponse:
    opened = request.POST.get("sign_up") == "open"
    Policy.objects.update_or_create(pk=1, defaults={"open_sign_up": opened})
    messages.success(request, _("Anyone can now sign up.") if opened else _("Sign-up is closed."))
    return redirect("accounts:people")


@require_POST
@never_cache
@_owner_only
def issue_reset(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    path = links.issue(OneTimeLink.Purpose.RESET, person, request.POST.get("key", ""))
    link = shareable_url(request, path)
    context = {"person": person, "link": link, "days": links.LIFETIME.days}
    return render(request, "accounts/reset_link.html", context)
