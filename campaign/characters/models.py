from functools import cached_property
from typing import ClassVar

from django.db import models
from django.utils import timezone

from campaign.bestiary.models import Entity, new_key
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign, Member
from sanity_rules.bases import BaseSheet


class Standing(models.TextChoices):
    DRAFT = "draft"
    ACTIVE = "active"
    RETIRED = "retired"


class Review(models.TextChoices):
    """Where a draft stands with the Storyteller."""

    READY = "ready"
    SENT_BACK = "sent_back"


class Character(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="characters"
    )
    # How the turn order refers to it. Unlike the id, it survives a move to another server.
    key = models.CharField(max_length=32, default=new_key, editable=False)
    is_npc = models.BooleanField(default=False)  # known to the Storytellers alone
    picture_tag = models.CharField(max_length=12, blank=True)  # of its portrait: see `portraits`
    version = models.PositiveIntegerField(default=0)
    held_result = models.JSONField(null=True)  # see `holding`
    # A month of downtime may be unfinished. While it is off, the sheet saves a query for one.
    mid_month = models.BooleanField(default=False)
    quick_rolls = models.JSONField(default=dict)  # see `quick_rolls`
    ready_made = models.CharField(max_length=32, blank=True)  # the key of the one that it began as

    # These change only through the ledger.
    name = models.CharField(max_length=100)
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.DRAFT)
    absent = models.BooleanField(default=False)
    stays_with_player = models.BooleanField(default=False)  # even when lost
    stored_sheet = models.JSONField(default=dict)
    review = models.CharField(max_length=10, choices=Review, blank=True)
    on_offer = models.BooleanField(default=False)  # any player may claim it

    LEDGERED = ("name", "standing", "absent", "stays_with_player", "stored_sheet")
    # The ledger leaves these out while they have these values, so older logs still add up.
    LEDGERED_IF_SET: ClassVar[dict[str, object]] = {"review": "", "on_offer": False}

    def __str__(self) -> str:
        return self.name

    @cached_property
    def sheet(self) -> BaseSheet:
        return stored.load(self.campaign.system.sheet, self.stored_sheet)

    @property
    def is_lost(self) -> bool:
        return self.campaign.system.is_lost(self.sheet)

    @property
    def is_in_play(self) -> bool:
        return self.standing == Standing.ACTIVE and (self.stays_with_player or not self.is_lost)

    @property
    def is_claimable(self) -> bool:
        return self.on_offer and self.may_be_offered

    @property
    def may_be_offered(self) -> bool:
        is_free = self.player_id is None and not self.is_npc
        return is_free and (self.standing == Standing.DRAFT or self.is_in_play)


class Audience(models.TextChoices):
    """Who sees an entry, besides the Storytellers."""

    TABLE = "table"
    SHEET = "sheet"  # whoever may see the character's sheet
    PLAYER = "player"  # the character's player, even where sheets are open
    STORYTELLER = "storyteller"


class Entry(models.Model):
    """One line of the ledger: a change to a character or, with none, to the clock or a list.

    What it says is never edited, and it holds all that it needs to be read years later. An undo
    sets `undone`, and may file it under another story.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, related_name="entries", db_index=False
    )
    key = models.CharField(max_length=32)  # shared by the entries of one request
    created = models.DateTimeField(default=timezone.now)
    actor = models.CharField(max_length=100)  # a name, which outlives the account
    date = models.DateField()
    story = models.PositiveIntegerField()
    story_start = models.CharField(max_length=32, blank=True)  # see `play.undoing.refile_stories`
    topic = models.CharField(max_length=20)
    audience = models.CharField(max_length=12, choices=Audience)
    reason = models.CharField(max_length=500, blank=True)  # for the Storytellers alone
    # Whose private note it is, or from whom the character was handed over.
    player = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+", db_index=False)

    entity = models.ForeignKey(
        Entity, models.RESTRICT, null=True, related_name="entries", db_index=False
    )
    horror = models.JSONField(null=True)  # its name and rating, as they were
    options = models.JSONField(default=dict)  # as they were
    trace = models.JSONField(default=list)  # the facts and the throws, in order
    changes = models.JSONField(default=list)  # each changed field, before and after
    gauge = models.JSONField(null=True)  # the mind's gauge afterwards, if it moved
    moved = models.IntegerField(default=0)  # and by how much its value did

    # An entry is only ever deleted along with those that reverse it.
    reverses = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")
    undone = models.BooleanField(default=False)
    alone = models.BooleanField(default=False)  # an undo that kept the later entries
    undo_key = models.CharField(max_length=32, blank=True)  # of the undo that it follows from
    aimed = models.BooleanField(default=False)  # it called on another character to answer

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["campaign", "-id"]),
            models.Index(fields=["character", "-id"]),
            models.Index(fields=["campaign", "topic", "-id"]),
            models.Index(fields=["campaign", "character", "topic", "-id"]),
            models.Index(fields=["campaign", "story", "-id"]),
            models.Index(fields=["campaign", "key"]),
            models.Index(
                fields=["entity", "topic", "character", "undone", "date", "moved"],
                condition=models.Q(entity__isnull=False),
                name="meetings",
            ),
            models.Index(
                fields=["entity", "id"], condition=models.Q(entity__isnull=False), name="sightings"
            ),
            models.Index(
                fields=["character", "-id"],
                condition=models.Q(gauge__isnull=False),
                name="gauge_steps",
            ),
            models.Index(
                fields=["player"], condition=models.Q(player__isnull=False), name="players_entries"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.topic} on {self.date}"

    @property
    def is_cause(self) -> bool:
        """Whether the other entries and the prompts under its key are its effects."""
        return self.character_id is None or self.aimed
