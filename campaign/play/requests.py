"""What a player asks the Storyteller for. It is granted on the terms they saw, or not at all."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.stored import Json
from campaign.play.actions import action_named
from campaign.play.models import Prompt, State
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction, Terms
from sanity_rules.procedure import Fact
from sanity_rules.secrecy import Secret


@dataclass(frozen=True)
class Requested(Fact):
    id = "play.requested"

    action: str  # its id
    terms: Terms
    secret: Secret = field(default=Secret.NONE)  # type: ignore[misc]  # that of the terms


def terms_now(seat: Seat, prompt: Prompt, action: AnyAction) -> Json:
    return stored.dump(action.terms(prompt.character.sheet, seat.table))


def asked_for(seat: Seat, prompt: Prompt) -> list[Requested]:
    """The request that a prompt began as, if any."""
    if prompt.terms is None:
        return []
    secret = action_named(seat.system, prompt.action).secret_terms
    return [Requested(prompt.action, stored.load(Terms, prompt.terms), secret)]


def refuse_repeat(prompt: Prompt) -> None:
    waiting = prompt.character.prompts.filter(state=State.REQUESTED, action=prompt.action)
    if any(each.terms == prompt.terms for each in waiting):
        raise Refusal(_("You have already asked for that. Wait for the Storyteller's answer."))


def refuse_changed_terms(seat: Seat, prompt: Prompt, action: AnyAction) -> None:
    if prompt.terms != terms_now(seat, prompt, action):
        reason = _("The sheet has changed since %(name)s asked, so this would buy something else.")
        raise Refusal(reason % {"name": prompt.character})
