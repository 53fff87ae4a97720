"""Signing in, up and out."""

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign import live
from campaign.accounts import throttle
from campaign.accounts.forms import NewAccountForm, SignInForm
from campaign.accounts.models import Policy, User
from campaign.accounts.sessions import sign_in


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **context: object) -> dict[str, object]:
        return super().get_context_data(
            sign_up_is_open=Policy.sign_up_is_open(),
            has_owner=User.objects.filter(is_owner=True).exists(),
            **context,
        )

    def form_valid(self, form: SignInForm) -> HttpResponse:  # type: ignore[override]
        sign_in(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not Policy.sign_up_is_open():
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
