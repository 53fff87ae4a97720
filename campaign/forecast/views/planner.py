"""Story odds: the plan, and where it may leave each character."""

from dataclasses import fields
from functools import partial
from typing import NamedTuple, get_args

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

from campaign.bestiary.search import search
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.characters.models import Character
from campaign.forecast import plan
from campaign.forecast.models import PlannedStep
from campaign.forecast.party import at_risk, ticked
from campaign.forecast.projection import ShownStep, show_fates
from campaign.jobs.odds import Pending, work_out
from campaign.presenters.fields import field_label
from campaign.words.refusals import explain
from campaign.words.translation import Text
from sanity_rules.action import AnyAction
from sanity_rules.bounds import Between
from sanity_rules.odds.refusals import TooIntricate
from sanity_rules.odds.story import StoryOdds, anyone_lost, story_odds
from sanity_rules.secrecy import hints_of


class Amount(NamedTuple):
    """A number that an award takes."""

    name: str
    label: Text
    default: object
    bounds: Between


@seated
@storyteller_only
def planner(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, system = seat.campaign, seat.system
    query = request.GET.get("q", "").strip()[:100]
    horrors = [(horror, horror.rating(system)) for horror in search(campaign, query)]
    if HtmxDetails(request).trigger == "seek":  # A long plan is too much to draw at each key.
        return page(request, seat, "forecast/found.html", query=query, found=horrors)
    steps = plan.steps(campaign).defer("entity__notes", "entity__description")
    steps = steps.prefetch_related("characters", "forced")
    coming = [step for step in steps if not step.called]
    everyone = at_risk(campaign)
    party = ticked(everyone, request.GET)
    odds: dict[Character, StoryOdds] = {}
    problem, pending = "", None
    try:
        if coming:
            found = _party_odds(seat, party, coming)
            odds, pending = ({}, found) if isinstance(found, Pending) else (found, None)
    except TooIntricate as refusal:
        problem = explain(refusal)
    return page(
        request,
        seat,
        "forecast/planner.html",
        coming=[ShownStep(seat, step) for step in coming],
        called=[ShownStep(seat, step) for step in steps if step.called],
        everyone=everyone,
        party=party,
        problem=problem,
        pending=pending,
        fates=show_fates(seat, odds),
        anyone_lost=anyone_lost(list(odds.values())),
        query=query,
        found=horrors,
        awards={award.id: _amounts(award) for award in system.awards},
    )


def _party_odds(
    seat: Seat, party: list[Character], steps: list[PlannedStep]
) -> dict[Character, StoryOdds] | Pending:
    odds: dict[Character, StoryOdds] = {}
    progress = 0.0
    asked = [step.actions_for(party) for step in steps]
    for character in party:
        actions = tuple(of_step.get(character) for of_step in asked)
        story = partial(story_odds, seat.system, character.sheet, actions, seat.table)
        found = work_out(story, slot=("story", character.pk))
        if isinstance(found, Pending):
            progress += found.progress
        else:
            odds[character] = found
    return odds if len(odds) == len(party) else Pending((len(odds) + progress) / len(party))


def _amounts(award: type[AnyAction]) -> list[Amount]:
    cls: type = award
    return [
        Amount(field.name, field_label(field.name), field.default, mark)
        for field in fields(cls)
        for mark in get_args(hints_of(cls)[field.name])
        if isinstance(mark, Between) and field.name not in award.choices
    ]
