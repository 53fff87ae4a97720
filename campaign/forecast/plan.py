"""A campaign's story plan: the steps to come, in order, and those already called."""

from typing import Any

from django.db.models import Max, QuerySet

from campaign.bestiary.models import Entity, Status
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.forecast.models import PlannedStep
from campaign.prepared import prepared
from sanity_rules.action import Action, name_of
from sanity_rules.errors import Illegal
from sanity_rules.forecast import MOST_STEPS

MOST_NEXT = 3


def steps(campaign: Campaign) -> QuerySet[PlannedStep]:
    return _in_order(campaign.planned_steps.all())


def _in_order(planned: QuerySet[PlannedStep]) -> QuerySet[PlannedStep]:
    planned = planned.exclude(entity__status=Status.DELETED)
    return planned.select_related("entity").order_by("position", "pk")


@prepared
def whole(campaign_id: int) -> QuerySet[PlannedStep]:
    planned = _in_order(PlannedStep.objects.filter(campaign=campaign_id))
    return planned.defer("entity__notes", "entity__description")


def coming(campaign: Campaign) -> QuerySet[PlannedStep]:
    return steps(campaign).filter(called=False)


@prepared
def next_steps(campaign_id: int) -> QuerySet[PlannedStep]:
    return _in_order(PlannedStep.objects.filter(campaign=campaign_id, called=False))[:MOST_NEXT]


def add(campaign: Campaign, action: Action[Any, Any], entity: Entity | None = None) -> PlannedStep:
    """Put an award, or an encounter with `entity`, at the end of the plan."""
    if steps(campaign).count() >= MOST_STEPS:
        raise Illegal(f"A plan holds {MOST_STEPS} steps at most, called ones too. Remove some.")
    last = campaign.planned_steps.aggregate(last=Max("position", default=0))["last"]
    left_out = ("horror", "overruled", *action.choices)  # these are settled at the table
    return campaign.planned_steps.create(
        position=last + 1,
        entity=entity,
        award="" if entity else name_of(type(action)),
        inputs={name: value for name, value in stored.dump(action).items() if name not in left_out},
    )


def move(step: PlannedStep, place: int) -> None:
    """Make a step the one at `place`, counting from 1, among those to come."""
    order = list(coming(step.campaign).exclude(pk=step.pk))
    order.insert(place - 1, step)
    step.called = False
    for position, each in enumerate(order, 1):
        each.position = position
    PlannedStep.objects.bulk_update(order, ["position", "called"])
