import unicodedata
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from campaign.accounts.models import NAME_LENGTH, User, name_key, tidy_name

PASSWORD_LENGTH = 200


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "words"})
        super().__init__(label="Your name", max_length=NAME_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        # Invisible characters would let one name pass for another. Some scripts need the joiners.
        letters = (letter for letter in value if letter not in "\u200c\u200d")
        if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") for letter in letters):
            raise forms.ValidationError("A name cannot hold invisible characters.")


class PasswordField(forms.CharField):
    def __init__(self, *, new: bool, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": f"{'new' if new else 'current'}-password"})
        options.setdefault("help_text", "At least 8 characters." if new else "")
        super().__init__(max_length=PASSWORD_LENGTH, strip=False, widget=widget, **options)


class NewAccountForm(forms.Form):
    username = NameField(help_text="What the table calls you. You sign in with it.")
    password = PasswordField(new=True)

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.filter(name_key=name_key(name)).exists():
            raise forms.ValidationError(
                "Someone here already has that name. Add an initial, or sign in if it is you."
            )
        return name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password

    def save(self, *, is_owner: bool = False) -> User:
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        return User.objects.create_user(name, password, is_owner=is_owner)
