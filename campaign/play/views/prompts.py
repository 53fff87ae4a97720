"""Answering prompts. A button for one that has gone, or has moved on, does nothing."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.play import prompts
from campaign.play.models import Prompt
from campaign.play.rolling import Tap
from campaign.play.waiting import may_see, prompts_for


def _open_prompt(request: HttpRequest, seat: Seat, prompt_id: int) -> Prompt | None:
    for prompt in prompts_for(seat, prompt_id):
        if may_see(seat, prompt) and prompt.stage == request.POST.get("stage"):
            return prompt
    return None


@changes
def answer(request: HttpRequest, seat: Seat, prompt_id: int) -> str | None:
    """From `elsewhere`, a page that would not show the result, the player is led to the sheet."""
    form = request.POST
    if prompt := _open_prompt(request, seat, prompt_id):
        faces = form.get("faces", "").strip()
        tap = Tap(faces, form.get("step", "") if faces else "")
        prompts.answer(seat, prompt, tap, whole_number(form.get("offer")))
        if "elsewhere" in form:
            return seat.url("characters:sheet", prompt.character_id)
    return None


@changes
def withdraw(request: HttpRequest, seat: Seat, prompt_id: int) -> None:
    if prompt := _open_prompt(request, seat, prompt_id):
        if not prompt.is_request:
            raise PermissionDenied(_("Only a Storyteller can cancel that."))
        prompts.cancel(seat, prompt)


@changes
@storyteller_only
def rule_on(request: HttpRequest, seat: Seat, prompt_id: int) -> None:
    """The Storyteller's word: "confirm", "spare", "again", "cancel", or one of the rulings."""
    word = request.POST.get("word")
    if prompt := _open_prompt(request, seat, prompt_id):
        if word == "cancel":
            prompts.cancel(seat, prompt)
        elif word == "again":
            prompts.take_back_dice(prompt)
        elif word in ("confirm", "spare"):
            prompts.confirm(seat, prompt, spare=word == "spare")
        else:
            prompts.overrule(seat, prompt, word or "")


@changes
@storyteller_only
def answer_call(request: HttpRequest, seat: Seat) -> None:
    """Roll for, or cancel, everyone who has not yet answered a call."""
    call = request.POST.get("call") or "none"
    if request.POST.get("word") != "cancel":
        prompts.roll_call(seat, call)
        return
    for prompt in seat.campaign.prompts.filter(call=call):
        prompts.cancel(seat, prompt)
