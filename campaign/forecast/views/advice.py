"""Advice on a new horror's rating, for the party as it stands."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.forecast.party import at_risk, ticked
from campaign.presenters.fields import field_label
from campaign.words.refusals import Refusal, explain
from campaign.words.translation import Text
from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between, Line
from sanity_rules.errors import RuleError
from sanity_rules.odds.advice import RatingOdds, Wish, closest, rating_odds
from sanity_rules.secrecy import hints_of

MAX_SHOWN = 8
CLOSE_ENOUGH = 0.1  # to the chance that is wished for

# A new wish only sorts the same odds again. The key is every input, by value.
_rating_odds = lru_cache(maxsize=32)(rating_odds)


@dataclass(frozen=True)
class WishForm:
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
    wish, problem = _wish(seat, WishForm()), ""
    try:
        wish = _wish(seat, inputs.build(WishForm, request.GET))
        if party:
            sheets = tuple(each.sheet for each in party)
            ranked = closest(_rating_odds(seat.system, sheets, seat.table, **flags), wish)
    except RuleError as error:
        problem = explain(error)
    return page(
        request,
        seat,
        "forecast/advice.html",
        everyone=everyone,
        party=party,
        flags=[(_flag_label(seat, name), name, on) for name, on in flags.items()],
        typed={name: request.GET.get(name, value) for name, value in vars(WishForm()).items()},
        wish=wish,
        problem=problem,
        ranked=[(odds, _as_query(odds.rating)) for odds in ranked[:MAX_SHOWN]],
        is_close=bool(ranked) and wish.distance(ranked[0]) <= CLOSE_ENOUGH,
    )


def _wish(seat: Seat, form: WishForm) -> Wish:
    outcomes = seat.system.outcomes
    outcome = form.outcome or outcomes[len(outcomes) // 2]
    if outcome not in outcomes[1:]:
        reason = _("An encounter cannot end in “%(outcome)s”. Pick an outcome from the list.")
        raise Refusal(reason % {"outcome": outcome})
    return Wish(outcome, form.chance / 100, form.limit / 100)


def _flags(seat: Seat) -> list[str]:
    """The yes-or-no columns of a rating that are in use, such as being of the Mythos."""
    unused = seat.system.unused_ratings(seat.campaign.options)
    columns = hints_of(seat.system.rating)
    return [name for name, hint in columns.items() if hint is bool and name not in unused]


def _flag_label(seat: Seat, name: str) -> Text:
    return seat.presenter.odds.flags.get(name, field_label(name))


def _as_query(rating: BaseRating) -> str:
    """The call form's fields for improvising a horror of this rating."""
    values = {f"rating.{field.name}": getattr(rating, field.name) for field in fields(rating)}
    return urlencode({name: str(value) for name, value in values.items() if value})
