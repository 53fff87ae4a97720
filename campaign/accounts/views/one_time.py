"""What opening a one-time link does.

Each is spent by its form, so a chat app's preview of the link cannot use it up.
"""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaign.accounts import in_the_room, links, throttle
from campaign.accounts.forms import NewAccountForm, NewPasswordForm
from campaign.accounts.models import OneTimeLink, User
from campaign.accounts.sessions import is_just_now, sign_in
from campaign.tunnel import came_through_tunnel


@login_not_required
@never_cache
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(token)
    if link and link.purpose != OneTimeLink.Purpose.RESET and came_through_tunnel(request):
        return in_the_room.refusal(request)  # It is printed in a window that may be on a call.
    if link is None or link.spent:
        return _spent(request, link)
    if link.user is None:
        return _create_owner(request, link)
    if link.purpose == OneTimeLink.Purpose.RESET:
        return _reset_password(request, link, link.user)
    if request.method != "POST":
        return render(request, "accounts/sign_in_link.html", {"person": link.user})
    if not links.spend(link):
        return _lost_race(request, link)
    sign_in(request, link.user)
    return redirect("home")


def _create_owner(request: HttpRequest, link: OneTimeLink) -> HttpResponse:
    if User.objects.filter(is_owner=True).exists():
        return _lost_race(request, link)
    form = NewAccountForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/first_account.html", {"form": form})
    with transaction.atomic():
        owner = form.save(is_owner=True) if links.spend(link) else None
    if owner is None:
        return _lost_race(request, link)
    sign_in(request, owner)
    return redirect("home")


def _reset_password(request: HttpRequest, link: OneTimeLink, user: User) -> HttpResponse:
    form = NewPasswordForm(user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form, "person": user})
    with transaction.atomic():
        if is_first := links.spend(link):
            form.save()
    if not is_first:
        return _lost_race(request, link)
    sign_in(request, user)
    messages.success(request, _("Your new password is set."))
    return redirect("home")


def _lost_race(request: HttpRequest, link: OneTimeLink) -> HttpResponse:
    link.refresh_from_db()
    return _spent(request, link)


def _spent(request: HttpRequest, link: OneTimeLink | None) -> HttpResponse:
    if throttle.exceeded(request, "wrong link"):
        return throttle.refusal(request)
    if link and (user := _tapped_twice(request, link)):
        sign_in(request, user)
        return redirect("home")
    return render(request, "accounts/spent_link.html", status=404)


def _tapped_twice(request: HttpRequest, link: OneTimeLink) -> User | None:
    """Whoever has just used the link, if this request brings the password that they set."""
    if "password" not in request.POST or not is_just_now(link.spent):
        return None
    user = link.user or User.objects.filter(is_owner=True).first()
    return user if user and user.check_password(request.POST["password"]) else None
