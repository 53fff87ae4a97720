"""Changing the story plan."""

from dataclasses import dataclass
from typing import Annotated

from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.bestiary.search import callable_entities
from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.characters.cast import approved
from campaign.characters.models import Audience, Character
from campaign.forecast import plan
from campaign.forecast.models import awards_of
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between
from sanity_rules.odds.story import MAX_STEPS


@dataclass(frozen=True)
class Move:
    place: Annotated[int, Between(1, MAX_STEPS)]


@dataclass(frozen=True)
class Seen:
    audience: Audience | None = None


@changes
@storyteller_only
def add_encounter(request: HttpRequest, seat: Seat) -> str | None:
    """From the search in Story odds, or from the call form with all that was typed there."""
    form = request.POST
    if "improvised" in form:
        entity = plan.improvise(seat.campaign, form)
        entity.save()
    else:
        entities = callable_entities(seat.campaign)
        entity = get_object_or_404(entities, pk=inputs.whole_number(form.get("entity")))
    horror = stored.dump(entity.horror(seat.system))
    encounter = inputs.build(seat.system.encounter, form, horror=horror)
    step = plan.add(seat.campaign, encounter, entity, inputs.build(Seen, form).audience or "")
    if "done" not in form:
        return None
    step.characters.set(_ticked(seat, form, "characters"))
    step.forced.set(_ticked(seat, form, "forced"))
    return seat.url("forecast:planner")


def _ticked(seat: Seat, form: QueryDict, name: str) -> list[Character]:
    ids = set(map(inputs.whole_number, form.getlist(name)))
    return [character for character in approved(seat.campaign) if character.pk in ids]


@changes
@storyteller_only
def add_award(request: HttpRequest, seat: Seat) -> None:
    award = awards_of(seat.system).get(request.POST.get("award", ""))
    if award is None:
        raise Refusal(_("That is not an award that a plan can hold."))
    plan.add(seat.campaign, inputs.build(award, request.POST))


@changes
@storyteller_only
def move(request: HttpRequest, seat: Seat, step_id: int) -> None:
    """Moving a step that has been called puts it back among those to come."""
    step = get_object_or_404(plan.steps(seat.campaign), pk=step_id)
    plan.move(step, inputs.build(Move, request.POST).place)


@changes
@storyteller_only
def remove(request: HttpRequest, seat: Seat, step_id: int) -> None:
    get_object_or_404(plan.steps(seat.campaign), pk=step_id).delete()


@changes
@storyteller_only
def remove_called(request: HttpRequest, seat: Seat) -> None:
    seat.campaign.planned_steps.filter(called=True).delete()
