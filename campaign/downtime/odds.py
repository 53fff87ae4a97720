"""A plan's odds, as far as one viewer may know them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from campaign.characters import access
from campaign.characters.models import Character
from campaign.downtime.schedule import Intent, Schedule
from sanity_rules.calendar import Span, whole_months
from sanity_rules.odds.downtime import DowntimeOdds, downtime_odds
from sanity_rules.recovery import Recovery
from sanity_rules.secrecy import Secret

MONTHS_AHEAD = 60

# Keyed by the values that the odds are a pure function of, so it can never be stale.
_outlook = lru_cache(maxsize=128)(downtime_odds)


@dataclass(frozen=True, slots=True)
class ShownOdds:
    outlook: DowntimeOdds
    now: int  # the gauge
    top: int
    assumed_dice: int | None  # in place of a carer's, which are on a sheet closed to this viewer


def show_odds(schedule: Schedule, character: Character, *, in_full: bool) -> ShownOdds | None:
    """In full, it looks past the downtime's end, as if the last plan went on."""
    seat, months = schedule.seat, schedule.open_months(character)
    is_rolling = any(stint.under_way for stint in schedule.due(character))
    if not months or is_rolling or Secret.MIND in access.withheld(seat, character):
        return None
    spans = dict(months)
    if in_full:
        last = max(months)
        spans |= dict(enumerate(whole_months(months[last].end, MONTHS_AHEAD), last + 1))
    intents = {number: schedule.intent(character, number) for number in months}
    going_on = replace(intents[max(months)], plan=intents[max(months)].plan.continued())
    recoveries = tuple(
        _as_known(schedule, intents.get(number, going_on), span) for number, span in spans.items()
    )
    system, options = seat.system, seat.campaign.options
    gauge, typical = system.gauge(character.sheet, seat.table), system.recovery.typical_carer
    assumes = typical and any(_is_closed(schedule, intent) for intent in intents.values())
    return ShownOdds(
        _outlook(system, character.sheet, options, recoveries, len(months), in_full),
        gauge.value,
        gauge.top,
        typical.dice if typical and assumes else None,
    )


def _is_closed(schedule: Schedule, intent: Intent) -> bool:
    return intent.carer is not None and not access.may_read(schedule.seat, intent.carer)


def _as_known(schedule: Schedule, intent: Intent, span: Span) -> Recovery[Any, Any]:
    if _is_closed(schedule, intent):
        recovery = schedule.seat.system.recovery
        return recovery(span, intent.plan, recovery.typical_carer)
    return schedule.recovery(intent, span)
