"""The Storyteller calls a roll, or gives an award, for several characters at once."""

from dataclasses import replace

from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.bestiary.search import mark_met
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.characters.cast import approved
from campaign.characters.ledger import details_for
from campaign.forecast import party, plan
from campaign.forecast.models import awards_of
from campaign.play import prompts, victories
from campaign.play.actions import action_named, build_action
from campaign.play.forms import chosen_entity, details_from
from campaign.play.views.call_form import form_for_step
from campaign.words.refusals import Refusal
from sanity_rules.action import Encounter


@changes
@storyteller_only
def call(request: HttpRequest, seat: Seat) -> str | None:
    form = request.POST
    campaign, action_id = seat.campaign, form.get("action", "")
    entity = plan.improvise(campaign, form) if "improvised" in form else chosen_entity(seat, form)
    if entity:
        mark_met(campaign, entity)
        if action_id == seat.system.encounter.id:
            plan.mark_called(campaign, entity, whole_number(form.get("step")))
        elif action_id in awards_of(seat.system) and "again" not in form:
            victories.refuse_repeat(campaign, entity)
    call_group(seat, form, action_id, entity)
    if "now" in form:
        prompts.roll_call(seat, seat.idempotency_key, action_id)
    return seat.home if "done" in form else None


@changes
@storyteller_only
def call_planned(request: HttpRequest, seat: Seat, step_id: int) -> str | None:
    """Give a planned award to everyone present. A horror is called from its form, filled in."""
    step = get_object_or_404(plan.steps(seat.campaign), pk=step_id)
    if step.called:
        raise Refusal(_("That step has already been called."))
    if step.entity:
        return form_for_step(seat, step)
    present = party.present(seat.campaign)
    if not present:
        raise Refusal(_("Nobody is present to call it for."))
    action = step.action(seat.system)
    for character in present:
        prompts.call(seat, character, action, details_for(seat, action))
    step.called = True
    step.save(update_fields=["called"])
    return None


def call_group(
    seat: Seat, form: QueryDict, name: str, entity: Entity | None = None, prefix: str = ""
) -> None:
    """Call for the ticked `characters`, and for those in `forced` whatever exempts them."""
    action = build_action(seat.system, action_named(seat.system, name), form, entity, prefix)
    details = details_from(seat, form, action, entity)
    forced = set(map(whole_number, form.getlist("forced")))
    ticked = forced | set(map(whole_number, form.getlist("characters")))
    called = [character for character in approved(seat.campaign) if character.pk in ticked]
    if not called:
        raise Refusal(_("Tick at least one character."))
    for character in called:
        own = action
        if isinstance(action, Encounter) and character.pk in forced:
            own = replace(action, overruled=action.exemptions(character.sheet, seat.table))
        prompts.call(seat, character, own, details, real_dice="real_dice" in form)
