from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from campaign.campaigns.models import Campaign
from campaign.discord.address import Address


class Kind(models.TextChoices):
    """What a Storyteller can choose to have posted, and the test."""

    ROLLS = "rolls", gettext_lazy("Rolls")
    CALLS = "calls", gettext_lazy("Calls and their results")
    HANDOUTS = "handouts", gettext_lazy("Handouts and other pages shown to the table")
    RECAPS = "recaps", gettext_lazy("Recaps")
    DOWNTIMES = "downtimes", gettext_lazy("A downtime's opening and close")
    TEST = "test"


OPTIONAL_KINDS = [kind for kind in Kind if kind != Kind.TEST]


class Subject(models.TextChoices):
    """What one message is about. Its key says which."""

    RESULTS = "results"  # the entries under one key: a roll, or all of a call
    PAGE = "page"
    OPENING = "opening"  # of a downtime, by id
    CLOSE = "close"
    TEST = "test"


class Problem(models.TextChoices):
    UNREACHABLE = "unreachable", gettext_lazy("Discord could not be reached. Brink keeps trying.")
    NO_ANSWER = "no_answer", gettext_lazy("Discord did not answer in time. Brink keeps trying.")
    CERTIFICATE = (
        "certificate",
        gettext_lazy(
            "No secure connection could be made. Check this computer's clock, and whether its "
            "network wants you to sign in. Brink keeps trying."
        ),
    )
    DOWN = "down", gettext_lazy("Discord had a fault of its own. Brink keeps trying.")
    LIMITED = "limited", gettext_lazy("Discord asked Brink to slow down. Messages wait their turn.")
    REFUSED = "refused", gettext_lazy("Discord refused one message or edit, which was left out.")
    BROKEN = "broken", gettext_lazy("Brink could not write one message. See the server's log.")
    FORBIDDEN = (
        "forbidden",
        gettext_lazy("Discord does not let this webhook post there. Its thread may be locked."),
    )
    REDIRECTED = "redirected", gettext_lazy("Brink was sent to another address, and did not go.")
    RESTORED = "restored", gettext_lazy("This server was restored from a backup.")
    NO_THREAD = "no_thread", gettext_lazy("That thread or channel does not exist.")
    GONE = "gone", gettext_lazy("This webhook has been deleted, or its address is wrong.")


PAUSING = (Problem.FORBIDDEN, Problem.REDIRECTED, Problem.RESTORED)  # until a test is sent
FINAL = (Problem.NO_THREAD, Problem.GONE)  # That address is never used again.


class Webhook(models.Model):
    """A campaign's connection to a channel. Another address makes another row."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="webhook")
    discord_id = models.CharField(max_length=20)
    token = models.CharField(max_length=200)
    thread_id = models.CharField(max_length=20, blank=True)
    in_forum = models.BooleanField(default=False)  # With no thread, its next message starts one.
    kinds = models.JSONField(default=list)
    language = models.CharField(max_length=20)

    is_stopped = models.BooleanField(default=False)
    limited_until = models.DateTimeField(default=timezone.now)  # by Discord
    retry_at = models.DateTimeField(default=timezone.now)  # by Brink, after a failure
    failures = models.PositiveIntegerField(default=0)  # in a row, of those that are tried again
    delivered_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    problem = models.CharField(max_length=12, choices=Problem, blank=True)  # the last one
    problem_codes = models.CharField(max_length=20, blank=True)  # HTTP's, and Discord's own

    def __str__(self) -> str:
        return f"Webhook of {self.campaign}"

    @property
    def address(self) -> Address:
        return Address(self.discord_id, self.token, self.thread_id)

    @property
    def not_before(self) -> datetime:
        return max(self.limited_until, self.retry_at)

    @property
    def is_dead(self) -> bool:
        return self.problem in FINAL

    @property
    def is_failing(self) -> bool:
        """Whether nothing has been delivered since its last problem."""
        failed, delivered = self.failed_at, self.delivered_at
        return failed is not None and (delivered is None or delivered < failed)

    def takes(self, kind: str) -> bool:
        return kind == Kind.TEST or kind in self.kinds


class Post(models.Model):
    """A row of the outbox: the channel may be out of date about one subject. It holds no text."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="posts")
    subject = models.CharField(max_length=8, choices=Subject)
    key = models.CharField(max_length=32)
    # With no kind it is a correction, which counts only if its subject has a message.
    kind = models.CharField(max_length=10, choices=Kind, blank=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.subject} {self.key}"


class Message(models.Model):
    """What the channel says about one subject. It outlasts an undo, so that a redo is posted."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="messages", db_index=False)
    subject = models.CharField(max_length=8, choices=Subject)
    key = models.CharField(max_length=32)
    kind = models.CharField(max_length=10, choices=Kind)
    # Discord's id and a digest of each part. One that was deleted in Discord has no id.
    parts = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["webhook", "subject", "key"], name="one_message_each")
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.key}"
