"""What opening a one-time link does."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaign.accounts import links, throttle
from campaign.accounts.forms import NewAccountForm, NewPasswordForm
from campaign.accounts.models import OneTimeLink, User
from campaign.accounts.sessions import sign_in


@login_not_required
@never_cache
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(token)
    if link is None:
        return _spent(request)
    if link.user is None:
        return _create_owner(request, link)
    if link.purpose == OneTimeLink.Purpose.RESET:
        return _reset_password(request, link, link.user)
    if request.method == "HEAD":
        return HttpResponse()
    if not links.spend(link):
        return _spent(request)
    sign_in(request, link.user)
    return redirect("home")


# These two are spent by their form, so a chat app's preview of the link cannot use it up.


def _create_owner(request: HttpRequest, link: OneTimeLink) -> HttpResponse:
    if User.objects.filter(is_owner=True).exists():
        return _spent(request)
    form = NewAccountForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/first_account.html", {"form": form})
    with transaction.atomic():
        if not links.spend(link):
            return _spent(request)
        owner = form.save(is_owner=True)
    sign_in(request, owner)
    return redirect("home")


def _reset_password(request: HttpRequest, link: OneTimeLink, user: User) -> HttpResponse:
    form = NewPasswordForm(user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form, "person": user})
    with transaction.atomic():
        if not links.spend(link):
            return _spent(request)
        form.save()
    sign_in(request, user)
    messages.success(request, _("Your new password is set."))
    return redirect("home")


def _spent(request: HttpRequest) -> HttpResponse:
    if throttle.exceeded(request, "wrong link"):
        return throttle.refusal(request)
    return render(request, "accounts/spent_link.html", status=404)
