"""Downtime in an example campaign, planned and resolved as a table would do it."""

from collections import deque
from collections.abc import Iterable, Mapping

from campaign.characters.models import Character
from campaign.demo.stage import Stage
from campaign.downtime import planning, resolving
from campaign.downtime.models import Downtime
from campaign.downtime.schedule import Choice, Schedule
from sanity_rules.calendar import Unit
from sanity_rules.recovery import Plan


def plan_downtime(
    stage: Stage,
    length: int,
    unit: Unit,
    plans: Mapping[Character, Plan],
    carers: Mapping[Character, Character] | None = None,
) -> Downtime:
    """Open a downtime from today. `carers` gives, by patient, who treats them."""
    downtime = planning.open_downtime(
        stage.seat, planning.Terms(stage.campaign.today, length, unit)
    )
    schedule = Schedule(stage.seat, downtime)
    for character, plan in plans.items():
        carer = carers.get(character) if carers else None
        planning.set_plan(schedule, schedule.characters[character.pk], 1, Choice(plan, carer))
    return downtime


def resolve_downtime(stage: Stage, downtime: Downtime, faces: Iterable[int] = ()) -> None:
    """The faces go month by month, and within a month by the characters' names."""
    stage.dice.loaded = deque(faces)
    resolving.pass_months(Schedule(stage.seat, downtime), len(downtime.spans))
    if stage.dice.loaded:
        raise RuntimeError("The downtime was given more faces than its rules rolled.")
