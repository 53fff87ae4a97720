"""The story planner: the plan, and where it may leave each character."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from django.http import HttpRequest, HttpResponse

from campaign.bestiary.search import search
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.characters.models import Character
from campaign.forecast import charts, plan
from campaign.forecast.models import awards_of
from campaign.forecast.party import at_risk, ticked
from campaign.words.refusals import explain
from sanity_rules.action import AnyAction
from sanity_rules.bounds import Between
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.refusals import TooIntricate
from sanity_rules.odds.story import StoryOdds, anyone_lost, story_odds
from sanity_rules.secrecy import hints_of

# The page is drawn again at every change to its campaign. The key is every input, by value.
_forecast = lru_cache(maxsize=64)(story_odds)


class Amount(NamedTuple):
    """A number that an award takes."""

    name: str
    default: Any
    bounds: Between


@dataclass(frozen=True)
class Fate:
    character: Character
    now: int
    end: Distribution
    bars: list[charts.Bar]
    risks: tuple[float, ...]  # of having been lost: now, and after each step


@seated
@storyteller_only
def planner(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, system = seat.campaign, seat.system
    steps = plan.steps(campaign).defer("entity__notes", "entity__description")
    coming = [step for step in steps if not step.called]
    actions = tuple(step.action(system) for step in coming)
    everyone = at_risk(campaign)
    party = ticked(everyone, request.GET)
    forecasts: dict[Character, StoryOdds] = {}
    problem = ""
    try:
        if actions:
            forecasts = {each: _forecast(system, each.sheet, actions, seat.table) for each in party}
    except TooIntricate as refusal:
        problem = explain(refusal)
    fates = [_fate(seat, *pair) for pair in forecasts.items()]
    sought = request.GET.get("q", "").strip()[:100]
    return page(
        request,
        seat,
        "forecast/planner.html",
        coming=coming,
        called=[step for step in steps if step.called],
        everyone=everyone,
        party=party,
        problem=problem,
        fates=fates,
        scale=charts.risk_scale(fate.risks[-1] for fate in fates),
        anyone_lost=anyone_lost(list(forecasts.values())),
        sought=sought,
        found=search(campaign, sought),
        awards={name: _amounts(award) for name, award in awards_of(system).items()},
    )


def _fate(seat: Seat, character: Character, found: StoryOdds) -> Fate:
    gauge = seat.system.gauge(character.sheet, seat.table)
    bars = charts.bars(found.end, gauge.top)
    return Fate(character, gauge.value, found.end, bars, found.risks)


def _amounts(award: type[AnyAction]) -> list[Amount]:
    cls: type = award
    return [
        Amount(field.name, field.default, mark)
        for field in fields(cls)
        for mark in get_args(hints_of(cls)[field.name])
        if isinstance(mark, Between) and field.name not in award.choices
    ]
