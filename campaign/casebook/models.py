import re
import secrets
from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from campaign.bestiary.fields import BytewiseField
from campaign.bestiary.models import Entity, Status
from campaign.campaigns.models import Campaign, Member
from campaign.characters.models import Character, Entry

MAX_PAGES = 20_000  # in a campaign, deleted ones included
MAX_TITLE = 200
MAX_TEXT = 200_000  # characters, in each of a page's two texts
MAX_TAGS, MAX_TAG = 50, 100
MAX_ALIASES = 50
MAX_PATH = 500
MAX_LOOKUP = 500  # a folded name is cut to this
MAX_FRONT_MATTER = 50_000

KEY = re.compile("[0-9a-f]{16}")
WEBP, PDF = "image/webp", "application/pdf"


def new_key() -> str:
    """What addresses hold. Ids count up, so their gaps would tell a player of secret pages."""
    return secrets.token_hex(8)


class Kind(models.TextChoices):
    PLACE = "place", pgettext_lazy("kind of page", "Place")
    PERSON = "person", pgettext_lazy("kind of page", "Person")
    CLUE = "clue", pgettext_lazy("kind of page", "Clue")
    HANDOUT = "handout", pgettext_lazy("kind of page", "Handout")
    SCENE = "scene", pgettext_lazy("kind of page", "Scene")
    NOTE = "note", pgettext_lazy("kind of page", "Note")
    SESSION = "session", pgettext_lazy("kind of page", "Game session")


class Look(models.TextChoices):
    """How the players' text is drawn."""

    PLAIN = "plain", pgettext_lazy("look of a page", "Plain")
    LETTER = "letter", pgettext_lazy("look of a page", "Letter")
    CLIPPING = "clipping", pgettext_lazy("look of a page", "Newspaper clipping")
    PHOTOGRAPH = "photograph", pgettext_lazy("look of a page", "Photograph")
    TYPED = "typed", pgettext_lazy("look of a page", "Typed report")


class Readers(models.TextChoices):
    """Who reads a page, besides its author and the characters who hold it."""

    AUTHOR = "author"  # a player's private page
    STORYTELLERS = "storytellers"
    TABLE = "table"


class Page(models.Model):
    """Read it through `access.visible_pages`, and write it through `saving.save_page`.

    Of a Storyteller's page, a player gets only the key, kind, title, look and `text`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    key = models.CharField(max_length=16, default=new_key)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NOTE)
    look = models.CharField(max_length=10, choices=Look, default=Look.PLAIN)
    title = models.CharField(max_length=MAX_TITLE)
    lookup = BytewiseField(max_length=MAX_LOOKUP)  # the title, folded
    readers = models.CharField(max_length=12, choices=Readers, default=Readers.STORYTELLERS)
    # A player's page has both. The name stays if they leave, or the campaign moves.
    author = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="pages")
    author_name = models.CharField(max_length=150, blank=True)

    # The Storytellers' notes on a sheet, and the page of a game session.
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="pages")
    session = models.PositiveIntegerField(null=True)

    pinned = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    updated = models.DateTimeField(default=timezone.now)

    # Where it lay in a vault, without ".md".
    path = models.CharField(max_length=MAX_PATH, blank=True)

    # One to a line. `Tag` and `Name` index them.
    tags = models.TextField(blank=True, max_length=MAX_TAGS * (MAX_TAG + 1))
    aliases = models.TextField(blank=True, max_length=MAX_ALIASES * (MAX_TITLE + 1))

    # The long columns come last, so that SQLite reads the others without them.
    text = models.TextField(blank=True, max_length=MAX_TEXT)  # for players
    secret_text = models.TextField(blank=True, max_length=MAX_TEXT)  # for Storytellers
    front_matter = models.TextField(blank=True, max_length=MAX_FRONT_MATTER)  # a vault's own

    # What a list of pages reads.
    LISTED = ("campaign", "key", "kind", "title", "readers", "author", "author_name", "pinned")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_page_per_key")]
        indexes = [
            models.Index(fields=["campaign", "deleted", "lookup", "readers", "author", "kind"]),
            models.Index(fields=["campaign", "deleted", "readers", "lookup"]),
            models.Index(fields=["campaign", "author", "author_name"]),
            models.Index(fields=["campaign"], condition=models.Q(pinned=True), name="pinned_pages"),
            models.Index(
                fields=["campaign", "session"],
                condition=models.Q(session__isnull=False),
                name="session_pages",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def by_player(self) -> bool:
        return bool(self.author_name)

    def is_shown(self) -> bool:
        """Whether the table or any character has it. It may take a query."""
        return self.readers == Readers.TABLE or self.holdings.exists()

    @cached_property
    def link_targets(self) -> list[tuple[bool, str, int, int, int, int]]:
        """For drawing both texts with one query. `save_page` clears it."""
        columns = ("secret", "name", "page", "attachment", "character", "entity")
        return list(self.links.live().values_list(*columns)) if self.pk else []

    @property
    def tag_list(self) -> list[str]:
        return self.tags.splitlines()

    @property
    def alias_list(self) -> list[str]:
        return self.aliases.splitlines()


class Name(models.Model):
    """What a link may call a page: its title, an alias, or its file's name in a vault."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="names")
    lookup = BytewiseField(max_length=MAX_LOOKUP)

    class Meta:
        indexes = [models.Index(fields=["campaign", "lookup", "page"])]

    def __str__(self) -> str:
        return self.lookup


class Tag(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="tag_rows")
    name = models.CharField(max_length=MAX_TAG)

    class Meta:
        indexes = [models.Index(fields=["campaign", "name", "page"])]

    def __str__(self) -> str:
        return self.name


class Revision(models.Model):
    """A page as one save left it. The newest equals the page."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="revisions")
    key = models.CharField(max_length=16, default=new_key)
    created = models.DateTimeField(default=timezone.now)
    editor = models.CharField(max_length=150)  # a name, which outlives the account
    readers = models.CharField(max_length=12, choices=Readers)  # the page's, at the time
    secret = models.BooleanField(default=False)  # it changed only the Storytellers' text

    kind = models.CharField(max_length=10, choices=Kind)
    look = models.CharField(max_length=10, choices=Look)
    title = models.CharField(max_length=MAX_TITLE)
    tags = models.TextField(blank=True, max_length=MAX_TAGS * (MAX_TAG + 1))
    aliases = models.TextField(blank=True, max_length=MAX_ALIASES * (MAX_TITLE + 1))
    text = models.TextField(blank=True, max_length=MAX_TEXT)
    secret_text = models.TextField(blank=True, max_length=MAX_TEXT)

    def __str__(self) -> str:
        return self.title


class Attachment(models.Model):
    """A picture or a PDF. A player gets it only while a text that they may read links to it."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="attachments", db_index=False
    )
    # Where it was uploaded. One from a vault has no page.
    page = models.ForeignKey(Page, models.CASCADE, null=True, related_name="attachments")
    key = models.CharField(max_length=16, default=new_key)
    path = models.CharField(max_length=MAX_PATH)  # its file's name, after any folders of a vault
    lookup = BytewiseField(max_length=MAX_LOOKUP)  # its file's name, folded
    media_type = models.CharField(max_length=20, choices=[(WEBP, WEBP), (PDF, PDF)])
    size = models.PositiveIntegerField()
    digest = models.CharField(max_length=64, blank=True)  # of the file as it was given
    by_player = models.BooleanField(default=False)
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_attachment_per_key")
        ]
        indexes = [models.Index(fields=["campaign", "lookup"])]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_picture(self) -> bool:
        return self.media_type == WEBP


class LinkQuerySet(models.QuerySet["Link"]):
    def live(self) -> Self:
        """Those that have a target, and one that is not deleted."""
        targets = models.Q(page__deleted=False) | models.Q(attachment__isnull=False)
        targets |= models.Q(character__isnull=False) | models.Q(entity__isnull=False)
        return self.filter(targets).exclude(entity__status=Status.DELETED)

    def waiting(self) -> Self:
        """The rest. One whose target is deleted gets it back, if that is restored in time."""
        no_page = models.Q(page=None) | models.Q(page__deleted=True)
        no_horror = models.Q(entity=None) | models.Q(entity__status=Status.DELETED)
        return self.filter(no_page, no_horror, character=None, attachment=None)


class Link(models.Model):
    """One name that a text links to. Once it has a target it keeps it, however that is renamed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    source = models.ForeignKey(Page, models.CASCADE, related_name="links")
    secret = models.BooleanField()  # it is in the Storytellers' text
    name = models.CharField(max_length=MAX_LOOKUP)  # as `Reference.name` gives it
    # Once it has no target, or a deleted one: the name without its folders.
    wanted = models.CharField(max_length=MAX_LOOKUP, blank=True)

    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="backlinks")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="backlinks")
    entity = models.ForeignKey(Entity, models.SET_NULL, null=True, related_name="backlinks")
    attachment = models.ForeignKey(Attachment, models.SET_NULL, null=True, related_name="backlinks")

    objects = LinkQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "wanted"])]

    def __str__(self) -> str:
        return self.name


class Showing(models.Model):
    """A page was shown or taken back. The last whose entry is not undone is what counts."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="showings")
    # With none, it is the whole table.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="showings")
    taken_back = models.BooleanField(default=False)
    session = models.PositiveIntegerField()  # the campaign's, at the time

    def __str__(self) -> str:
        return f"Showing of {self.page}"


class Holding(models.Model):
    """A character holds a page now. It follows from the showings, as `Page.readers` does."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="holdings", db_index=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="holdings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "character"], name="held_once")]

    def __str__(self) -> str:
        return f"{self.character} holds {self.page}"
