from functools import cached_property
from zlib import crc32

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.characters.models import Character, Entry
from campaign.play.rolling import RecordedThrow
from campaign.words.refusals import Refusal
from sanity_rules import recovery
from sanity_rules.calendar import Span, Unit, spans
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem

MAX_MONTHS = 120
MAX_DIARY = 4000

UNITS = {
    Unit.DAYS.value: pgettext_lazy("unit of time", "days"),
    Unit.WEEKS.value: pgettext_lazy("unit of time", "weeks"),
    Unit.MONTHS.value: pgettext_lazy("unit of time", "months"),
}
TOO_LONG = {
    Unit.DAYS: gettext_lazy("A downtime lasts from 1 to %(limit)s days. Open another after it."),
    Unit.WEEKS: gettext_lazy("A downtime lasts from 1 to %(limit)s weeks. Open another after it."),
    Unit.MONTHS: gettext_lazy(
        "A downtime lasts from 1 to %(limit)s months. Open another after it."
    ),
}


def plan_class(system: AnySystem) -> type[recovery.Plan]:
    month: type = system.recovery
    cls: type[recovery.Plan] = hints_of(month)["plan"]
    return cls


class Downtime(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="downtimes")
    start = models.DateField()
    length = models.PositiveIntegerField()
    unit = models.CharField(max_length=6, choices=UNITS)
    opening = models.OneToOneField(Entry, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.length} {self.unit} from {self.start}"

    def clean(self) -> None:
        unit = Unit(self.unit)
        limit = MAX_MONTHS * unit.in_a_month
        if not 1 <= self.length <= limit:
            raise Refusal(TOO_LONG[unit] % {"limit": limit})
        spans(self.start, self.length, unit)  # refuses to run off the calendar

    @cached_property
    def spans(self) -> dict[int, Span]:
        """Its months, numbered from 1."""
        return dict(enumerate(spans(self.start, self.length, Unit(self.unit)), 1))

    @property
    def whole(self) -> Span:
        return Span(self.start, self.spans[len(self.spans)].end)


class TomeOffer(models.Model):
    """A tome that the Storyteller lets the characters study in one downtime."""

    downtime = models.ForeignKey(Downtime, models.CASCADE, related_name="offers", db_index=False)
    entity = models.ForeignKey(Entity, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["downtime", "entity"], name="one_offer_of_a_tome")
        ]

    def __str__(self) -> str:
        return f"Offer of {self.entity}"


class Plan(models.Model):
    """What a character does from one month on, until a later plan takes over.

    It keeps its carer and its tome while another activity is chosen, in case of a change back.
    """

    downtime = models.ForeignKey(Downtime, models.CASCADE, related_name="plans", db_index=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    first_month = models.PositiveIntegerField()
    stored_plan = models.JSONField(default=dict)
    carer = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    penalised = models.BooleanField(null=True)  # the Storyteller's ruling on the carer's penalty
    offer = models.ForeignKey(TomeOffer, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["downtime", "character", "first_month"], name="one_plan_a_month"
            )
        ]

    def __str__(self) -> str:
        return f"{self.character}'s plan from month {self.first_month}"

    def clean(self) -> None:
        stored.load(plan_class(self.downtime.campaign.system), self.stored_plan)


class Diary(models.Model):
    """A few lines on what a downtime was like for one character, which join their report."""

    downtime = models.ForeignKey(Downtime, models.CASCADE, related_name="diaries", db_index=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField(max_length=MAX_DIARY)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["downtime", "character"], name="one_diary")]

    def __str__(self) -> str:
        return f"{self.character}'s diary"


class Month(models.Model):
    """A month that has passed. It stands for as long as its entry in the ledger is not undone."""

    downtime = models.ForeignKey(Downtime, models.CASCADE, related_name="months")
    number = models.PositiveIntegerField()
    start = models.DateField()
    end = models.DateField()
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Month {self.number}"

    def clean(self) -> None:
        if not 1 <= self.span.days <= 31:
            raise Refusal(_("A month of downtime lasts from 1 to 31 days."))

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class CharacterMonth(models.Model):
    """One character's share of a month that has passed. It is due until it has a standing entry.

    One that was undone and is tried again gets a new row, since the undo can be taken back.
    """

    month = models.ForeignKey(Month, models.CASCADE, related_name="character_months")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")

    # Fixed as it starts, so that no plan can be changed once its dice are falling.
    inputs = models.JSONField(null=True)
    carer = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    tome = models.ForeignKey(Entity, models.RESTRICT, null=True, related_name="+")
    under_way = models.BooleanField(default=False)  # if it is due and not, it is held out
    real_dice = models.BooleanField(default=False)
    throws = models.JSONField(default=list)
    held = models.BooleanField(default=False)  # the character's held result is this month's
    spared = models.BooleanField(default=False)  # it goes on with the character left at the brink

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["month", "character"],
                condition=models.Q(entry=None),
                name="one_open_character_month",
            )
        ]

    def __str__(self) -> str:
        return f"{self.month} for {self.character}"

    def clean(self) -> None:
        if self.under_way or self.entry_id:
            stored.load(self.character.campaign.system.recovery, self.inputs)
        stored.load(list[RecordedThrow], self.throws)
        if self.held and not (self.under_way and self.character.held_result):
            raise Refusal(_("A month that waits for the Storyteller's word has no result."))

    @property
    def stage(self) -> str:
        """A button drawn at an earlier stage does nothing."""
        faces = crc32(repr([throw["faces"] for throw in self.throws]).encode())
        return f"{self.pk}.{self.entry_id}.{self.under_way:d}{self.held:d}{self.spared:d}.{faces}"
