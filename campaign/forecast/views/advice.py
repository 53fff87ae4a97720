"""Advice on a new horror's rating, for the party as it stands."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.forecast.party import at_risk, ticked
from campaign.words.refusals import Refusal, explain
from sanity_rules.bounds import Between, Line
from sanity_rules.errors import RuleError
from sanity_rules.odds.advice import RatingOdds, Wish, closest, rating_odds
from sanity_rules.secrecy import hints_of

MAX_SHOWN = 8

# A new wish only sorts the same trials again. The key is every input, by value.
_trials = lru_cache(maxsize=32)(rating_odds)


@dataclass(frozen=True)
class Asked:
    """A wish as the form has it, in percentages."""

    outcome: Line = ""
    chance: Annotated[float, Between(0, 100)] = 33
    limit: Annotated[float, Between(0, 100)] = 2


@seated
@storyteller_only
def advice(request: HttpRequest, seat: Seat) -> HttpResponse:
    everyone = at_risk(seat.campaign)
    party = ticked(everyone, request.GET)
    flags = {name: bool(request.GET.get(name)) for name in _flags(seat)}
    ranked: list[RatingOdds] = []
    wish, problem = _wish(seat, Asked()), ""
    try:
        wish = _wish(seat, inputs.build(Asked, request.GET))
        if party:
            sheets = tuple(each.sheet for each in party)
            ranked = closest(_trials(seat.system, sheets, seat.table, **flags), wish)
    except RuleError as error:
        problem = explain(error)
    return page(
        request,
        seat,
        "forecast/advice.html",
        everyone=everyone,
        party=party,
        flags=flags,
        defaults=Asked(),
        wish=wish,
        problem=problem,
        ranked=[(trial, _as_query(trial.rating)) for trial in ranked[:MAX_SHOWN]],
    )


def _wish(seat: Seat, asked: Asked) -> Wish:
    outcomes = seat.system.outcomes
    outcome = asked.outcome or outcomes[len(outcomes) // 2]
    if outcome not in outcomes[1:]:
        raise Refusal(f"An encounter cannot end in “{outcome}”. Pick an outcome from the list.")
    return Wish(outcome, asked.chance / 100, asked.limit / 100)


def _flags(seat: Seat) -> list[str]:
    """The yes-or-no columns of a rating that are in use, such as being of the Mythos."""
    unused = seat.system.unused_ratings(seat.campaign.options)
    columns = hints_of(seat.system.rating)
    return [name for name, hint in columns.items() if hint is bool and name not in unused]


def _as_query(rating: Any) -> str:
    """The call form's fields for improvising a horror of this rating."""
    values = {f"rating.{field.name}": getattr(rating, field.name) for field in fields(rating)}
    return urlencode({name: str(value) for name, value in values.items() if value})
