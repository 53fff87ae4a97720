"""The planner's form. What it leaves out, being of another activity, stays as it was."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import inputs, stored
from campaign.campaigns.inputs import whole_number
from campaign.characters.models import Character
from campaign.downtime import planning
from campaign.downtime.schedule import Choice, Schedule
from campaign.words.refusals import Refusal
from sanity_rules.recovery import Plan


def read_choice(schedule: Schedule, form: QueryDict, before: Choice) -> Choice:
    return Choice(
        _plan(form, before.plan).under(schedule.seat.campaign.options),
        _carer(schedule, form.get("carer"), before.carer),
        _offer_id(schedule, form.get("tome"), before.offer_id),
    )


def _plan(form: QueryDict, before: Plan) -> Plan:
    # An unticked box and an empty list post nothing, so theirs is not a field left out.
    kept = {
        name: value
        for name, value in stored.dump(before).items()
        if name not in form and not isinstance(value, bool | list)
    }
    return inputs.build(type(before), form, **kept)


def _carer(schedule: Schedule, posted: str | None, before: Character | None) -> Character | None:
    if posted is None or posted == "same":  # such as one whom the player may not know
        return before
    if not posted:
        return None
    if whole_number(posted) not in planning.carers(schedule):
        raise Refusal(_("That character is not there to treat anyone."))
    return schedule.characters[whole_number(posted)]


def _offer_id(schedule: Schedule, posted: str | None, before: int | None) -> int | None:
    if posted is None:
        return before
    if posted and whole_number(posted) not in schedule.tomes:
        raise Refusal(_("That tome is no longer on offer."))
    return whole_number(posted) or None
