"""Signing in, up and out."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views import csrf
from django.views.decorators.http import require_POST

from campaign import live
from campaign.accounts import throttle
from campaign.accounts.forms import NewAccountForm, SignInForm
from campaign.accounts.in_the_room import may_sign_up
from campaign.accounts.models import User
from campaign.accounts.sessions import is_just_now, sign_in


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **context: object) -> dict[str, object]:
        return super().get_context_data(
            sign_up_is_open=may_sign_up(self.request),
            is_clone=settings.ASSETS_DIR != settings.PACKAGE_DIR,
            has_owner=User.objects.filter(is_owner=True).exists(),
            **context,
        )

    def form_valid(self, form: SignInForm) -> HttpResponse:  # type: ignore[override]
        sign_in(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not may_sign_up(request):
        return render(request, "accounts/sign_up.html", {"form": None}, status=403)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        if throttle.exceeded(request, "new account"):
            return throttle.refusal(request)
        sign_in(request, form.save())
        return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk
    auth.logout(request)
    if user_id is not None:
        live.evict(None, user_id)  # Their other devices are still signed in, and reconnect.
    return redirect("accounts:sign_in")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in changes the CSRF token, so the second half of a double tap brings the old one."""
    route = request.resolver_match.view_name if request.resolver_match else ""
    if isinstance(request.user, User) and is_just_now(request.user.last_login):
        if route == "join":
            return redirect(request.path)
        if route in ("accounts:sign_in", "accounts:sign_up", "accounts:link"):
            return redirect("home")
    return csrf.csrf_failure(request, reason)
