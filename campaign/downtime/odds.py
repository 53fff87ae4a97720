"""A plan's odds, as far as one viewer may know them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.characters import access
from campaign.characters.models import Character
from campaign.downtime.schedule import PlannedMonth, Schedule
from campaign.downtime.tomes import is_veiled
from campaign.jobs.odds import Pending, work_out
from campaign.words.dates import format_day
from campaign.words.joining import sentences
from campaign.words.numbers import tenths
from campaign.words.translation import Text, say, say_plural
from sanity_rules.calendar import Unit, following
from sanity_rules.odds.downtime import DowntimeOdds, MonthOdds, downtime_odds, is_likely
from sanity_rules.recovery import AnyRecovery
from sanity_rules.secrecy import Secret

MONTHS_AHEAD = 60


@dataclass(frozen=True, slots=True)
class OddsRow:
    """One month in a table of odds."""

    number: int
    odds: MonthOdds
    unchanged: float  # the chance that the gauge is where it is now
    completes: bool = False  # it is the rest of the month in which the downtime ends

    @property
    def average(self) -> str:
        return tenths(self.odds.expected)


@dataclass(frozen=True, slots=True)
class ShownOdds:
    odds: DowntimeOdds
    first_month: int
    now: int  # the gauge
    aim: Text
    assumed_dice: int | None  # in place of a carer's, which are on a sheet closed to this viewer
    leaves_out_tome: bool  # one that is veiled to this viewer
    treated: dict[str, Text]  # the name of each affliction that the plans go to, by key

    @property
    def is_cut_short(self) -> bool:
        return self.odds.is_cut_short

    @property
    def planned(self) -> list[OddsRow]:
        return self._rows(self.odds.planned, self.first_month)

    @property
    def beyond(self) -> list[OddsRow]:
        """The months after the downtime, unless they would change nothing."""
        planned, beyond = self.odds.planned, self.odds.beyond
        if not beyond or _standing(beyond[-1]) == _standing(planned[-1]):
            return []
        after = self.first_month + len(planned)
        if planned[-1].span.is_whole:
            return self._rows(beyond, after)
        rest, *later = self._rows(beyond, after - 1)
        return [replace(rest, completes=True), *later]

    @property
    def summary(self) -> Markup:
        """How long the plan needs to make its first goal likely. Empty if that is met already."""
        followed, needed = self.odds.planned + self.odds.beyond, self.odds.months_to_likely
        if needed:
            months, is_longer = followed[:needed], needed > len(self.odds.planned)
            return _time_needed(months, self.aim, months[-1].first_goal, is_longer=is_longer)
        if needed == 0 or not followed:
            return Markup()
        return _never_likely(followed, self.aim)

    @property
    def endings(self) -> list[Markup]:
        """When each affliction that the plans go to is likely to end."""
        return [self._ending(key, name) for key, name in self.treated.items()]

    def _ending(self, key: str, name: Text) -> Markup:
        followed = self.odds.planned + self.odds.beyond
        aim = say("the end of %(affliction)s", affliction=name)
        for count, month in enumerate(followed, 1):
            if is_likely(chance := month.worked_off[key]):
                is_longer = count > len(self.odds.planned)
                needed = _time_needed(followed[:count], aim, chance, is_longer=is_longer)
                return sentences(needed, say("That is by %(day)s.", day=format_day(month.span.end)))
        return _never_likely(followed, aim)

    def _rows(self, months: Sequence[MonthOdds], first: int) -> list[OddsRow]:
        return [
            OddsRow(number, month, month.gauge.get(self.now, 0))
            for number, month in enumerate(months, first)
        ]


def show_odds(
    schedule: Schedule, character: Character, months: Sequence[PlannedMonth], *, in_full: bool
) -> ShownOdds | Pending | None:
    """In full, it looks past the downtime's end, as if the last plan went on."""
    seat, last = schedule.seat, months[-1]
    # Months with dice falling, or owed to an earlier downtime, would come before these.
    is_behind = character.pk in schedule.owed or any(m.under_way for m in schedule.due(character))
    if is_behind or Secret.MIND in access.withheld(seat, character):
        return None
    later = following(last.recovery.span, Unit(schedule.downtime.unit), MONTHS_AHEAD * in_full)
    going_on = replace(as_known(seat, last), plan=last.recovery.plan.continued(), tome=None)
    recoveries = (
        *(as_known(seat, month) for month in months),
        *(replace(going_on, span=span) for span in later),
    )
    system, options = seat.system, seat.campaign.options
    odds = work_out(
        partial(downtime_odds, system, character.sheet, options, recoveries, len(months), in_full),
        slot=("downtime", character.pk, seat.member.pk, in_full),
    )
    if isinstance(odds, Pending):
        return odds
    typical = system.recovery.typical_carer
    assumes = typical and any(_has_closed_carer(seat, month) for month in months)
    return ShownOdds(
        odds,
        months[0].number,
        system.gauge(character.sheet, seat.table).value,
        seat.presenter.downtime.aim,
        typical.dice if typical and assumes else None,
        any(_has_veiled_tome(seat, month) for month in months),
        _names(seat, character, odds.planned[0].worked_off if odds.planned else ()),
    )


def _names(seat: Seat, character: Character, keys: Collection[str]) -> dict[str, Text]:
    afflictions = seat.system.afflictions(character.sheet, seat.table) if keys else ()
    title_of, kinds = seat.presenter.guidance.title_of, seat.presenter.downtime.afflictions
    return {a.key: title_of(a.name) or kinds[a.kind] for a in afflictions if a.key in keys}


def as_known(seat: Seat, month: PlannedMonth) -> AnyRecovery:
    """The month without what this viewer may not know: a carer's dice, or a veiled tome."""
    known = month.recovery
    if _has_closed_carer(seat, month):
        known = replace(known, carer=known.typical_carer)
    return replace(known, tome=None) if _has_veiled_tome(seat, month) else known


def _has_closed_carer(seat: Seat, month: PlannedMonth) -> bool:
    """Whether someone treats whose sheet is closed to this viewer."""
    return bool(month.carer and month.care and not access.may_read(seat, month.carer))


def _has_veiled_tome(seat: Seat, month: PlannedMonth) -> bool:
    return month.tome is not None and is_veiled(seat, month.tome)


def _months(count: int) -> Markup:
    return say_plural("%(num)s month", "%(num)s months", count)


def _standing(month: MonthOdds) -> tuple[object, ...]:
    return month.gauge, month.worked_off


def _never_likely(months: Sequence[MonthOdds], aim: Text) -> Markup:
    return say(
        "This plan would not make %(aim)s more likely than not, even in %(time)s.",
        aim=aim,
        time=_months(len(months)),
    )


def _time_needed(
    months: Sequence[MonthOdds], aim: Text, chance: float, *, is_longer: bool
) -> Markup:
    """`is_longer` says that these months run past the end of the downtime."""
    if all(month.span.is_whole for month in months):
        count = len(months)
        time = _months(count)
    else:
        count = sum(month.span.days for month in months)
        time = say_plural("%(num)s day", "%(num)s days", count)
    values = {"time": time, "aim": aim}
    is_certain = chance == 1
    if is_certain and is_longer:
        return say_plural(
            "<strong>%(time)s</strong> of this plan makes %(aim)s certain, "
            "which is longer than this downtime.",
            "<strong>%(time)s</strong> of this plan make %(aim)s certain, "
            "which is longer than this downtime.",
            count,
            **values,
        )
    if is_certain:
        return say_plural(
            "<strong>%(time)s</strong> of this plan makes %(aim)s certain.",
            "<strong>%(time)s</strong> of this plan make %(aim)s certain.",
            count,
            **values,
        )
    if is_longer:
        return say_plural(
            "<strong>%(time)s</strong> of this plan makes %(aim)s more likely than not, "
            "which is longer than this downtime.",
            "<strong>%(time)s</strong> of this plan make %(aim)s more likely than not, "
            "which is longer than this downtime.",
            count,
            **values,
        )
    return say_plural(
        "<strong>%(time)s</strong> of this plan makes %(aim)s more likely than not.",
        "<strong>%(time)s</strong> of this plan make %(aim)s more likely than not.",
        count,
        **values,
    )
