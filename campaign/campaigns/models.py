import secrets
from datetime import datetime, timedelta
from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.campaigns import stored
from campaign.presenters.protocol import AnyPresenter
from campaign.presenters.registry import PRESENTERS
from sanity_rules import registry
from sanity_rules.action import AnyTable, Table
from sanity_rules.bases import BaseOptions
from sanity_rules.fight import AnyFight, fight_of
from sanity_rules.system import AnySystem

INVITATION_LIFE = timedelta(days=14)
MAX_CONTENT_NOTES = 10_000  # characters
MAX_LIMITS = 200  # lines in each list, of up to 200 characters


class Campaign(models.Model):
    name = models.CharField(max_length=100)
    system_key = models.CharField("system", max_length=20)
    stored_options = models.JSONField(default=dict)
    picture_tag = models.CharField(max_length=12, blank=True)  # of its art: see `portraits`
    is_demo = models.BooleanField(default=False)
    has_pinned_pages = models.BooleanField(default=False)  # While off, the Table saves a query.
    has_screen = models.BooleanField(default=False)  # If not, nothing asks for a shared screen.
    posts_to_discord = models.BooleanField(default=False)  # While off, a roll saves a query.

    # The house rules that every system shares.
    typed_dice = models.BooleanField(default=True)
    open_sheets = models.BooleanField(default=False)
    gentle_words = models.BooleanField(default=False)

    # Care for the people at the table. None of it is in the ledger, which names who did what.
    content_notes = models.TextField(blank=True, max_length=MAX_CONTENT_NOTES)
    off_limits = models.TextField(blank=True, max_length=MAX_LIMITS * 201)
    off_screen = models.TextField(blank=True, max_length=MAX_LIMITS * 201)
    has_unread_limits = models.BooleanField(default=False)

    has_written_cards = models.BooleanField(default=False)  # If not, a sheet asks for none.

    # The clock. It moves only through the ledger, and never with real time.
    today = models.DateField("game date")
    story = models.PositiveIntegerField(default=1)
    story_name = models.CharField("first story", max_length=100, blank=True)
    past_stories = models.JSONField(default=list)  # their names, from the first
    session = models.PositiveIntegerField(default=0)
    in_session = models.BooleanField(default=False)
    scene = models.PositiveIntegerField(default=1)
    turn = models.PositiveIntegerField(default=1)

    stored_fight = models.JSONField(default=dict)  # It too changes only through the ledger.

    CLOCK = (
        *("today", "story", "story_name", "past_stories"),
        *("session", "in_session", "scene", "turn"),
    )

    def __str__(self) -> str:
        return self.name

    @property
    def system(self) -> AnySystem:
        return registry.system(self.system_key)

    @property
    def presenter(self) -> AnyPresenter:
        return PRESENTERS[self.system_key]

    @cached_property
    def options(self) -> BaseOptions:
        return stored.load(self.system.options, self.stored_options)

    @cached_property
    def fight(self) -> AnyFight:
        return stored.load(fight_of(self.system.foes), self.stored_fight)

    @property
    def table(self) -> AnyTable:
        return Table(self.options, self.today)

    @property
    def last_closed_session(self) -> int:
        """Its number, or 0."""
        return self.session - self.in_session

    @property
    def story_title(self) -> str:
        return _story_title(self.story, self.story_name)

    def story_titles(self) -> dict[int, str]:
        """By number, the latest first."""
        names = dict(enumerate(self.past_stories, 1)) | {self.story: self.story_name}
        return {n: _story_title(n, names.get(n, "")) for n in range(self.story, 0, -1)}

    def has_revealed(self, horror: str) -> bool:
        """By its key. One query answers for it and for the horrors of all foes on the table."""
        if horror not in self._revealed:
            keys = {horror, *(foe.horror for foe in self.fight.foes.values())}
            found = self.entities.filter(key__in=keys).values_list("key", "revealed")
            self._revealed |= dict.fromkeys(keys, False) | dict(found)
        return self._revealed[horror]

    @cached_property
    def _revealed(self) -> dict[str, bool]:
        return {}

    def set_fight(self, document: stored.Document) -> None:
        """Read back, so that no fight is ever stored that could not be opened again."""
        self.__dict__["fight"] = stored.load(fight_of(self.system.foes), document)
        self.stored_fight = stored.dump(self.fight)

    def set_options(self, options: BaseOptions) -> None:
        self.stored_options = stored.dump(options)
        self.__dict__["options"] = stored.load(self.system.options, self.stored_options)


def _story_title(number: int, name: str) -> str:
    title = _("Story %(number)s: %(name)s") if name else _("Story %(number)s")
    return title % {"number": number, "name": name}


class HiddenCampaign(models.Model):
    """A campaign that is being imported or deleted, a few rows at a time. It has no members."""

    campaign = models.OneToOneField(
        Campaign, models.CASCADE, primary_key=True, related_name="hidden"
    )
    delete_after = models.DateTimeField()  # An import keeps putting it off, until it ends.

    def __str__(self) -> str:
        return str(self.campaign)


class Role(models.TextChoices):
    STORYTELLER = "storyteller", gettext_lazy("Storyteller")
    PLAYER = "player", gettext_lazy("Player")


class Member(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role, default=Role.PLAYER)
    # The keys of pages that were shown and are still to be opened. Here, they cost no query.
    unopened_pages = models.JSONField(default=list)
    recent_rolls = models.JSONField(default=list)  # see `play.recent_rolls`
    previously_due = models.DateTimeField(null=True)  # see `recaps.reminders`
    cued_at = models.DateTimeField(null=True)  # see `stage.cues`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each")]

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_storyteller(self) -> bool:
        return self.role == Role.STORYTELLER

    @property
    def is_coming_back(self) -> bool:
        """Whether "Previously" comes first for them."""
        is_due = self.previously_due is not None and self.previously_due <= timezone.now()
        return is_due and self.campaign.last_closed_session > 0

    def is_only_storyteller(self) -> bool:
        others = Member.objects.filter(campaign_id=self.campaign_id, role=Role.STORYTELLER)
        return self.is_storyteller and not others.exclude(pk=self.pk).exists()


def new_token() -> str:
    return secrets.token_urlsafe(16)


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFE


class Invitation(models.Model):
    """A link for a whole table of players, or for one more Storyteller. Deleting revokes it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=40, unique=True, default=new_token)
    role = models.CharField(max_length=12, choices=Role, default=Role.PLAYER)
    expires = models.DateTimeField(default=invitation_expiry)

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"


class Receipt(models.Model):
    """An idempotency key that has been used. The database refuses a second copy."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=32)
    created = models.DateTimeField(default=timezone.now)
    location = models.CharField(max_length=200, blank=True)  # where the first request was sent on

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_use_key")]

    def __str__(self) -> str:
        return self.key
