import unicodedata
from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign import live
from campaign.accounts import links, lockout
from campaign.accounts.models import NAME_LENGTH, User, name_key, tidy_name
from campaign.accounts.sessions import signed_in

PASSWORD_LENGTH = 200
LOCKED_OUT = gettext_lazy("Too many wrong passwords for this name. Try again in five minutes.")


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "words"})
        super().__init__(
            label=gettext_lazy("Your name"), max_length=NAME_LENGTH, widget=widget, **options
        )

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        # Invisible characters would let one name pass for another. Some scripts need the joiners.
        letters = (letter for letter in value if letter not in "\u200c\u200d")
        if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") for letter in letters):
            raise forms.ValidationError(_("A name cannot hold invisible characters."))


class PasswordField(forms.CharField):
    def __init__(self, *, new: bool, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": f"{'new' if new else 'current'}-password"})
        options.setdefault("help_text", gettext_lazy("At least 8 characters.") if new else "")
        super().__init__(max_length=PASSWORD_LENGTH, strip=False, widget=widget, **options)


def _free_name(name: str, holder: User | None = None) -> str:
    if User.objects.filter(name_key=name_key(name)).first() not in (None, holder):
        raise forms.ValidationError(
            _("Someone here already has that name. Add an initial, or sign in if it is you.")
        )
    return name


def _locked_out(request: HttpRequest | None) -> bool:
    return getattr(request, "axes_locked_out", False)


class SignInForm(AuthenticationForm):
    username = NameField()
    password = PasswordField(new=False, label=gettext_lazy("Password"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["autofocus"] = True

    def get_invalid_login_error(self) -> forms.ValidationError:
        wrong = _("That name and password do not match.")
        return forms.ValidationError(LOCKED_OUT if _locked_out(self.request) else wrong)


class NewAccountForm(forms.Form):
    username = NameField(help_text=gettext_lazy("What the table calls you. You sign in with it."))
    password = PasswordField(new=True, label=gettext_lazy("Password"))

    def clean_username(self) -> str:
        return _free_name(self.cleaned_data["username"])

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password

    def save(self, *, is_owner: bool = False) -> User:
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        try:
            return User.objects.create_user(name, password, is_owner=is_owner)
        except IntegrityError:
            # Hashing takes long enough for a double tap to pass validation twice.
            user = User.objects.get_by_natural_key(name)
            if not user.check_password(password):
                raise
            return user


class RenameForm(forms.Form):
    username = NameField(
        help_text=gettext_lazy("You sign in with it. Old log entries keep the old name.")
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"username": user.username})
        self.user = user

    def clean_username(self) -> str:
        return _free_name(self.cleaned_data["username"], self.user)

    def save(self) -> None:
        self.user.username = self.cleaned_data["username"]
        self.user.save(update_fields=["username", "name_key"])


class NewPasswordForm(forms.Form):
    password = PasswordField(new=True, label=gettext_lazy("New password"))

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, self.user)
        return password

    def save(self) -> None:
        """Set the password, revoke reset links, lift any lockout and close open streams."""
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        links.revoke(self.user)
        lockout.lift(self.user)
        live.evict(None, self.user.pk)


class ConfirmForm(forms.Form):
    """Asks for the password again, since a phone is often left unlocked on the table."""

    current = PasswordField(new=False, label=gettext_lazy("Your password"))

    def __init__(self, request: HttpRequest, data: QueryDict | None) -> None:
        super().__init__(data)
        self.request = request
        if not signed_in(request).has_usable_password():
            del self.fields["current"]

    def clean_current(self) -> None:
        name, password = signed_in(self.request).username, self.cleaned_data["current"]
        # Through authenticate(), so that guesses here count towards the same lock as at sign-in.
        if not authenticate(self.request, username=name, password=password):
            wrong = _("That is not your password.")
            raise forms.ValidationError(LOCKED_OUT if _locked_out(self.request) else wrong)
