import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction

NAME_LENGTH = 60


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """What two spellings of one name share. Phones add capitals and curl apostrophes unasked."""
    return tidy_name(name).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        """Make an account. Without a password, only a one-time link can sign in to it."""
        user = self.model(username=tidy_name(username), **fields)
        user.set_password(password)
        with transaction.atomic():  # after the slow hash, since on SQLite it holds up every roll
            user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_owner=True)


class User(AbstractBaseUser):
    username = models.CharField("name", max_length=NAME_LENGTH, unique=True)
    # A column, because SQLite's own LOWER() knows only ASCII. Folding can triple a name's length.
    name_key = models.CharField(max_length=3 * NAME_LENGTH, unique=True, editable=False)
    is_owner = models.BooleanField(default=False)
    language = models.CharField(max_length=10, blank=True)  # If blank, each browser decides.

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    is_staff = False

    def __str__(self) -> str:
        return self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)

    # The admin asks these. Rights in Brink come from membership of a campaign, never from here.

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return False

    def has_module_perms(self, app_label: str) -> bool:
        return False


class OneTimeLink(models.Model):
    """A link that works once. Only its digest is kept, so a backup holds no usable link."""

    class Purpose(models.TextChoices):
        OWNER = "owner"
        SIGN_IN = "sign-in"
        RESET = "reset"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    expires = models.DateTimeField()
    spent = models.DateTimeField(null=True)  # when it was used, or replaced

    def __str__(self) -> str:
        return f"{self.purpose} link"


class Policy(models.Model):
    """What the server's owner has decided. There is at most one row."""

    open_sign_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "sign-up open" if self.open_sign_up else "sign-up by invitation"

    @classmethod
    def sign_up_is_open(cls) -> bool:
        return cls.objects.filter(open_sign_up=True).exists()


class Attempt(models.Model):
    """One throttled act from one address, kept in the database so that every worker counts it."""

    act = models.CharField(max_length=20)
    address = models.CharField(max_length=64)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.act} from {self.address}"
