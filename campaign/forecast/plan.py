"""A campaign's story plan: the steps to come, in order, and those already called."""

from django.db.models import Max, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary.improvising import improvised
from campaign.bestiary.models import Entity, Status
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.forecast.models import PlannedStep
from campaign.words.refusals import Refusal
from sanity_rules.action import Action, O, S
from sanity_rules.odds.story import MAX_STEPS


def steps(campaign: Campaign) -> QuerySet[PlannedStep]:
    planned = campaign.planned_steps.exclude(entity__status=Status.DELETED)
    return planned.select_related("entity").order_by("position", "pk")


def coming(campaign: Campaign) -> QuerySet[PlannedStep]:
    return steps(campaign).filter(called=False)


def add(
    campaign: Campaign, action: Action[S, O], entity: Entity | None = None, audience: str = ""
) -> PlannedStep:
    """Put an award, or an encounter with `entity`, at the end of the plan."""
    if steps(campaign).count() >= MAX_STEPS:
        reason = _("A plan holds %(limit)s steps at most, called ones too. Remove some.")
        raise Refusal(reason % {"limit": MAX_STEPS})
    last = campaign.planned_steps.aggregate(last=Max("position", default=0))["last"]
    left_out = ("horror", "overruled", *action.choices)  # these are settled at the table
    return campaign.planned_steps.create(
        position=last + 1,
        entity=entity,
        audience=audience,
        award="" if entity else action.id,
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


def mark_called(campaign: Campaign, entity: Entity, step_id: int = 0) -> None:
    """However a horror is called, its next step has been, or else the step that was named."""
    of_horror = coming(campaign).filter(entity=entity)
    if not step_id:
        step = of_horror.first()
    elif not (step := of_horror.filter(pk=step_id).first()):
        raise Refusal(_("That step has already been called."))
    if step:
        step.called = True
        step.save(update_fields=["called"])


def rerated_steps(campaign: Campaign, entity: Entity) -> int:
    """How many steps to come would change if this unsaved rating were kept."""
    if not entity.pk:
        return 0
    system, planned = campaign.system, coming(campaign).filter(entity=entity)
    return sum(
        each.entity is not None and each.entity.rating(system) != entity.rating(system)
        for each in planned
    )


def improvise(campaign: Campaign, form: QueryDict) -> Entity:
    """A name used before is the same horror, so a new rating for a planned one is asked about."""
    entity = improvised(campaign, form)
    if "rerate" not in form and rerated_steps(campaign, entity):
        reason = _(
            "%(horror)s is in the plan with another rating. "
            "Tick “Re-rate it in the plan too”, or use another name."
        )
        raise Refusal(reason % {"horror": entity})
    return entity
