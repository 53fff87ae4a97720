"""Answering prompts. A button for one that has gone, or has moved on, is refused."""

from dataclasses import dataclass, field

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import build, whole_number
from campaign.play import decisions, prompts
from campaign.play.models import Prompt, State
from campaign.play.rolling import Tap
from campaign.play.transitions import Ending
from campaign.play.waiting import may_see, prompts_for
from campaign.words.refusals import Refusal
from sanity_rules.targets import Amounts


@dataclass(frozen=True)
class Wounds:
    ruled: Amounts = field(default_factory=dict)


def _open_prompt(request: HttpRequest, seat: Seat, prompt_id: int) -> Prompt:
    for prompt in prompts_for(seat, prompt_id):
        if may_see(seat, prompt) and str(prompt.stage) == request.POST.get("stage"):
            return prompt
    raise Refusal(_("That was already answered or cancelled. The log says how."))


@changes
def answer(request: HttpRequest, seat: Seat, prompt_id: int) -> str | None:
    """From `elsewhere`, a page that would not show the result, the player is led to the sheet.

    A button can insist on whose `dice` they are: "typed", or the "server"'s for the named step.
    """
    form = request.POST
    prompt = _open_prompt(request, seat, prompt_id)
    by_server = form.get("dice") == "server"
    faces = "" if by_server else form.get("faces", "").strip()
    if form.get("dice") == "typed" and not faces:
        raise Refusal(_("Type the faces of your dice first."))
    tap = Tap(faces, form.get("step", "") if faces or by_server else "")
    prompts.answer(seat, prompt, tap, whole_number(form.get("offer")), form)
    if "elsewhere" in form:
        return seat.url("characters:sheet", prompt.character_id)
    return None


@changes
def withdraw(request: HttpRequest, seat: Seat, prompt_id: int) -> None:
    prompt = _open_prompt(request, seat, prompt_id)
    if prompt.state != State.REQUESTED:
        raise PermissionDenied(_("Only a Storyteller can cancel that."))
    prompts.dismiss(seat, prompt, Ending.WITHDRAWN)


@changes
@storyteller_only
def rule_on(request: HttpRequest, seat: Seat, prompt_id: int) -> None:
    """The Storyteller's word: "confirm", "spare", "again", "wounds", "cancel", or a ruling."""
    prompt = _open_prompt(request, seat, prompt_id)
    match request.POST.get("word", ""):
        case "confirm":
            decisions.confirm(seat, prompt)
        case "spare":
            decisions.spare(seat, prompt)
        case "again":
            decisions.change_dice(seat, prompt, whole_number(request.POST.get("throw")))
        case "wounds":
            decisions.change_wounds(seat, prompt, build(Wounds, request.POST).ruled)
        case "cancel":
            decisions.cancel(seat, prompt)
        case ruling:
            decisions.overrule(seat, prompt, ruling)


@changes
@storyteller_only
def answer_call(request: HttpRequest, seat: Seat) -> None:
    """Roll for, or cancel, everyone on one card who has not yet answered."""
    call, action_id = request.POST.get("call") or "none", request.POST.get("action", "")
    if request.POST.get("word") == "cancel":
        decisions.cancel_card(seat, call, action_id)
    else:
        prompts.roll_call(seat, call, action_id)
