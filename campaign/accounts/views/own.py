"""A person's own account."""

from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaign import live
from campaign.accounts.forms import ConfirmForm, NewPasswordForm, RenameForm
from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.accounts.signals import deletion_requested


def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = RenameForm(user, request.POST or None)
    if form.is_valid():
        form.save()
        messages.success(request, _("You now sign in as %(name)s.") % {"name": user})
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"form": form})


def change_password(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    confirm = ConfirmForm(request, request.POST or None)
    form = NewPasswordForm(user, request.POST or None)
    if confirm.is_valid() and form.is_valid():
        form.save()
        auth.update_session_auth_hash(request, user)
        messages.success(request, _("Your new password is set. Your other devices are signed out."))
        return redirect("accounts:account")
    return render(request, "accounts/password.html", {"confirm": confirm, "form": form})


def delete(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = ConfirmForm(request, request.POST if request.method == "POST" else None)
    confirmed = form.is_valid()
    with transaction.atomic():
        answers = deletion_requested.send(User, user=user)
        reasons = [reason for _receiver, reason in answers if reason]
        if confirmed and not reasons:
            live.evict(None, user.pk)
            user.delete()
            auth.logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("accounts:sign_in")
        # Nothing that a receiver prepared for the deletion may outlast a refusal or a mere look.
        transaction.set_rollback(True)
    return render(request, "accounts/delete.html", {"form": form, "reasons": reasons})
