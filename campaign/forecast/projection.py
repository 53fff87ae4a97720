"""A plan's steps and a character's odds, ready to lay out. They are for Storytellers alone."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from campaign.bestiary.models import listed_columns
from campaign.campaigns.access import Seat
from campaign.characters.models import Character
from campaign.forecast import charts, plan
from campaign.forecast.models import PlannedStep
from campaign.presenters.fields import field_label
from campaign.words.accents import by_name
from campaign.words.joining import listed
from campaign.words.numbers import signed_hundredths
from campaign.words.translation import Text, say
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.story import StoryOdds

MAX_NEXT = 3


@dataclass(frozen=True)
class ShownStep:
    seat: Seat
    step: PlannedStep

    @property
    def id(self) -> int:
        return self.step.pk

    @property
    def entity_id(self) -> int | None:
        return self.step.entity_id

    @cached_property
    def title(self) -> str:
        return str(self.step.entity or self.seat.presenter.odds.awards[self.step.award])

    @property
    def terms(self) -> Markup:
        """A horror's rating, and whatever numbers and ticks the step was given."""
        seat, entity = self.seat, self.step.entity
        terms: list[Text] = []
        if entity:
            terms.append(seat.presenter.rating(entity.rating(seat.system), seat.campaign.options))
        elif describe := seat.presenter.odds.award_terms.get(self.step.award):
            terms.append(describe(self.step.action(seat.system)))
        for name, value in self.step.inputs.items():
            if value is True:
                terms.append(field_label(name))
            elif value and isinstance(value, int | float):
                terms.append(say("%(label)s: %(value)s", label=field_label(name), value=value))
        return listed(terms, " · ")

    @property
    def ticked(self) -> Markup:
        return listed(each.name for each in by_name(self.step.ticked()))


def next_steps(seat: Seat) -> list[ShownStep]:
    of_horror = [f"entity__{column}" for column in listed_columns(seat.system)]
    steps = plan.coming(seat.campaign).only("campaign", "award", "inputs", *of_horror)
    return [ShownStep(seat, step) for step in steps[:MAX_NEXT]]


@dataclass(frozen=True, slots=True)
class Change:
    """The expected change of a gauge."""

    amount: float

    @property
    def figure(self) -> str:
        """Empty if it would round to nothing, so that a possible change never reads as none."""
        if abs(self.amount) < 0.005:
            return ""
        return signed_hundredths(self.amount)


@dataclass(frozen=True)
class Fate:
    """Where a story may leave one character."""

    character: Character
    now: int  # the gauge
    end: Distribution
    bars: list[charts.Bar]
    risk: charts.RiskChart

    @property
    def change(self) -> Change:
        return Change(self.end.change_from(self.now))

    @property
    def band(self) -> list[charts.Segment]:
        return charts.outcome_band(self.end)

    @property
    def has_ranges(self) -> bool:
        """Whether a bar stands for several values."""
        return any(len(bar.values) > 1 for bar in self.bars)


def show_fates(seat: Seat, party: dict[Character, StoryOdds]) -> list[Fate]:
    scale = charts.risk_scale(odds.risks[-1] for odds in party.values())
    fates = []
    for character, odds in party.items():
        gauge = seat.system.gauge(character.sheet, seat.table)
        bars, risk = charts.bars(odds.end, gauge.top), charts.RiskChart(odds.risks, scale)
        fates.append(Fate(character, gauge.value, odds.end, bars, risk))
    return fates
