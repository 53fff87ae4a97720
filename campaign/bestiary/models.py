from typing import Any, Self
from uuid import uuid4

from django.db import models
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.bestiary import stats as notation
from campaign.bestiary.fields import BytewiseField, FoldedWordsField
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.words.accents import fold
from sanity_rules.action import Horror, Kind
from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Notation
from sanity_rules.foes import BaseStats
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem

NEUTRAL_ALIAS = _("something dreadful")
KINDS = {
    Kind.BEING.value: pgettext_lazy("kind of horror", "Being"),
    Kind.SITUATION.value: pgettext_lazy("kind of horror", "Situation"),
    Kind.TOME.value: pgettext_lazy("kind of horror", "Tome"),
    Kind.SPELL.value: pgettext_lazy("kind of horror", "Spell"),
}


def new_key() -> str:
    return uuid4().hex


def lookup_key(name: str, form: str = "") -> str:
    """For matching and sorting. Entries whose names differ only by an accent share it."""
    return f"{fold(name)}\n{fold(form)}"


def forms_of(name: str) -> models.Q:
    """Every entry of this folded name, in any form, as a range that the index can serve."""
    return models.Q(lookup__gte=f"{name}\n", lookup__lt=f"{name}\v")


class Status(models.TextChoices):
    LISTED = "listed", _("Listed")
    ARCHIVED = "archived", _("Archived")
    IMPROVISED = "improvised", _("Improvised")  # made up at the table, and not yet kept
    DELETED = "deleted", _("Deleted")  # gone from the bestiary, but the log still refers to it


def listed_columns(system: AnySystem) -> list[str]:
    """What a line at the table shows of a horror. Most of its other columns are other systems'."""
    return ["campaign", "name", "form", "kind", "revealed", *hints_of(system.rating)]


class EntityQuerySet(models.QuerySet["Entity"]):
    def existing(self) -> Self:
        return self.exclude(status=Status.DELETED)

    def allowed_in(self, campaign: Campaign) -> Self:
        """Without what is of the Mythos, while the campaign's house rules leave that out."""
        is_off = "mythos" in campaign.system.unused_ratings(campaign.options)
        return self.filter(mythos=False) if is_off else self

    def with_has_picture(self) -> Self:
        return self.annotate(has_picture=Exists(Picture.objects.filter(entity=OuterRef("pk"))))

    def by_name(self) -> Self:
        """A being's forms stay together, since a line break sorts before any letter."""
        return self.order_by("lookup", "pk")


class Entity(models.Model):
    """A horror of one campaign: a being in one of its forms, a situation, a tome or a spell."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entities")
    # How sheets refer to it. Unlike the id, it survives a move to another server.
    key = models.CharField(max_length=32, default=new_key, editable=False)
    name = models.CharField(_("name"), max_length=100)
    form = models.CharField(pgettext_lazy("of a being", "form"), max_length=100, blank=True)
    other_names = models.CharField(_("other names"), max_length=300, blank=True)
    lookup = BytewiseField(max_length=601, editable=False)  # SQLite's own LOWER() is ASCII only
    kind = models.CharField(
        pgettext_lazy("of horror", "kind"), max_length=10, choices=KINDS, default="being"
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.LISTED)
    notes = models.TextField(_("private notes"), blank=True, max_length=20_000)
    # Sorted, in lower case, with ", " between.
    tags = models.CharField(_("tags"), max_length=300, blank=True)
    folded_words = FoldedWordsField(blank=True, editable=False)
    suggested = models.BooleanField(_("rating is our suggestion"), default=False, editable=False)
    met_in_story = models.PositiveIntegerField(null=True, editable=False)

    # What players get.
    revealed = models.BooleanField(_("revealed"), default=False)
    alias = models.CharField(_("alias"), max_length=100, blank=True)
    description = models.TextField(_("players' description"), blank=True, max_length=20_000)
    described_while_veiled = models.BooleanField(
        _("show the description while it is veiled"), default=False
    )

    # The ratings. A system uses the columns that its `Rating` names, and validates them.
    factor = models.CharField(_("Sanity Factor"), max_length=20, blank=True)
    schedule = models.PositiveSmallIntegerField(_("schedule"), null=True, blank=True)
    mythos = models.BooleanField(_("Mythos"), default=False)
    flat_loss = models.PositiveSmallIntegerField(_("flat loss"), null=True, blank=True)
    lore = models.PositiveSmallIntegerField(_("Mythos Lore granted"), null=True, blank=True)
    harmless_to = models.CharField(_("harmless to"), max_length=200, blank=True)
    harmless_at_humanity = models.PositiveSmallIntegerField(
        _("harmless at Humanity"), null=True, blank=True
    )
    lost_for_good = models.BooleanField(_("lost for good"), default=False)
    difficulty = models.PositiveSmallIntegerField(_("difficulty"), null=True, blank=True)
    loss = models.PositiveSmallIntegerField(_("loss"), null=True, blank=True)
    stress = models.PositiveSmallIntegerField(_("stress"), null=True, blank=True)
    dice = models.PositiveSmallIntegerField(_("dice"), null=True, blank=True)
    damage = models.CharField(_("damage"), max_length=300, blank=True)
    save_ability = models.CharField(_("save ability"), max_length=20, blank=True)
    save_dc = models.PositiveSmallIntegerField(_("save DC"), null=True, blank=True)

    # For a fight. Nothing searches them, so they are one value: see `bestiary.stats`.
    stats = models.TextField(_("stats"), blank=True, max_length=20_000)

    objects = EntityQuerySet.as_manager()

    class Meta:
        verbose_name = _("horror")
        verbose_name_plural = _("horrors")
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_horror_per_key"),
            models.UniqueConstraint(
                fields=["campaign", "name", "form"],
                condition=~models.Q(status="deleted"),
                name="one_horror_per_spelling",
            ),
        ]
        indexes = [
            models.Index(
                fields=["campaign", "lookup"], condition=~models.Q(status="deleted"), name="names"
            ),
            models.Index(
                fields=["campaign", "met_in_story", "lookup"],
                condition=models.Q(met_in_story__isnull=False),
                name="horrors_met",
            ),
            models.Index(
                fields=["campaign", "lookup", "id", "status", "revealed"],
                condition=models.Q(revealed=True),
                name="field_guide",
            ),
            models.Index(fields=["campaign", "status", "lookup"]),
            models.Index(fields=["campaign", "tags"], name="tag_lists"),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.form})" if self.form else self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.lookup = lookup_key(self.name, self.form)
        super().save(*args, **kwargs)

    @property
    def folded_name(self) -> str:
        """What all the forms of one being share."""
        return self.lookup.partition("\n")[0]

    @property
    def known_as(self) -> str:
        return self.alias or str(NEUTRAL_ALIAS)

    @property
    def tag_list(self) -> list[str]:
        return self.tags.split(", ") if self.tags else []

    def rating(self, system: AnySystem) -> BaseRating:
        columns = {name: getattr(self, name) for name in hints_of(system.rating)}
        return stored.load(system.rating, {n: v for n, v in columns.items() if v not in (None, "")})

    def set_rating(self, rating: BaseRating) -> None:
        cls: type = type(rating)
        for name in hints_of(cls):
            value = getattr(rating, name)
            if value is None:
                value = getattr(Entity, name).field.get_default()
            setattr(self, name, str(value) if isinstance(value, Notation) else value)

    def foe_stats(self, system: AnySystem) -> BaseStats:
        return notation.read(system, notation.cells_of(self.stats))

    def horror(self, system: AnySystem) -> Horror[BaseRating]:
        return Horror(self.key, self.rating(system), Kind(self.kind))


class Picture(models.Model):
    """Stored in the database, so that every worker can read it and backups include it."""

    entity = models.OneToOneField(Entity, models.CASCADE, primary_key=True, related_name="picture")
    content = models.BinaryField()  # as `pictures.prepare` made it

    def __str__(self) -> str:
        return f"Picture of {self.entity}"
