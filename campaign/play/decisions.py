"""The Storyteller's word on a prompt. Each is for prompts in certain states."""

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import holding
from campaign.play import prompts, requests, transitions
from campaign.play.actions import action_named, action_of
from campaign.play.models import Prompt, State
from campaign.play.rolling import Rolling
from campaign.play.transitions import Ending
from campaign.words.refusals import Refusal
from sanity_rules.targets import AttackOnCharacter

ENDINGS = {State.HELD: Ending.DISCARDED, State.REQUESTED: Ending.REFUSED}


def confirm(seat: Seat, prompt: Prompt) -> None:
    """Let a held result stand, grant a request, or allow what a rule forbids."""
    if prompt.state == State.REQUESTED:
        requests.refuse_changed_terms(seat, prompt, action_of(seat, prompt))
        prompts.advance(seat, prompt)
    elif prompt.state == State.HINDERED:
        prompt.allowed = True
        if prompt.call:
            transitions.move(prompt, State.CALLED)
        else:
            prompts.advance(seat, prompt)
    else:
        _require_held(prompt)
        held = holding.release(prompt.character)
        prompts.finish(seat, prompt, action_of(seat, prompt), [*held.trace], held.sheet)
    prompts.release(seat, prompt.character)


def spare(seat: Seat, prompt: Prompt) -> None:
    """Leave the character at the brink. The roll goes on from the same dice."""
    _set_aside(seat, prompt)
    prompt.spared = True
    prompts.advance(seat, prompt)
    prompts.release(seat, prompt.character)


def change_wounds(seat: Seat, prompt: Prompt, amounts: dict[str, int]) -> None:
    """Give a character these wounds in place of those that a held attack deals."""
    if not issubclass(action_named(seat.system, prompt.action), AttackOnCharacter):
        raise Refusal(_("This roll cannot be settled that way."))
    _set_aside(seat, prompt)
    prompt.inputs, prompt.spared = prompt.inputs | {"ruled": amounts}, False
    prompts.advance(seat, prompt)
    prompts.release(seat, prompt.character)


def change_dice(seat: Seat, prompt: Prompt, throw: int) -> None:
    """Reopen a held roll at one of its throws, counted from 0. Those after it go too."""
    if throw >= len(prompt.throws):
        raise Refusal(_("This roll has no such dice."))
    _set_aside(seat, prompt)
    prompt.throws, prompt.shared_throws, prompt.spared = prompt.throws[:throw], {}, False
    transitions.move(prompt, State.ROLLING)


def overrule(seat: Seat, prompt: Prompt, ruling: str) -> None:
    """Settle a waiting roll by one of its action's `rulings`, in place of any dice."""
    fields = action_of(seat, prompt).rulings.get(ruling)
    if fields is None or prompt.state not in (State.CALLED, State.ROLLING):
        raise Refusal(_("This roll cannot be settled that way."))
    prompts.take_turn(prompt)
    action = action_of(seat, prompt, **fields)
    prompt.inputs, prompt.throws = stored.dump(action), []
    rolling = Rolling.of(seat, prompt, action)
    prompts.settle(seat, prompt, rolling, rolling.run())
    prompts.release(seat, prompt.character)


def cancel(seat: Seat, prompt: Prompt) -> None:
    prompts.dismiss(seat, prompt, ENDINGS.get(State(prompt.state), Ending.CANCELLED))


def cancel_card(seat: Seat, call: str, action_id: str) -> None:
    """Cancel one action of a call for all who have not finished it. Held results still wait."""
    card = seat.campaign.prompts.filter(call=call, action=action_id).exclude(state=State.HELD)
    for prompt in card.order_by("pk"):
        cancel(seat, prompt)


def _set_aside(seat: Seat, prompt: Prompt) -> None:
    _require_held(prompt)
    transitions.set_aside(seat, prompt.character, transitions.details_of(seat, prompt))


def _require_held(prompt: Prompt) -> None:
    if prompt.state != State.HELD:
        raise Refusal(_("That roll has not been made yet."))
