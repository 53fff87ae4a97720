"""A prompt's moves from state to state, and its two ways to end. Both leave a line in the log.

Nothing else saves a prompt's state, or deletes a prompt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import JsonValue

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.characters import holding, ledger, records
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character
from campaign.characters.records import Record
from campaign.play import requests, stories
from campaign.play.actions import action_named
from campaign.play.models import Prompt, State
from campaign.play.rolling import RecordedThrow
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact, Throw
from sanity_rules.secrecy import Secret

MAX_QUEUED = 50
TOPIC = "prompt"

# A new prompt can begin in any state, and any prompt can end.
MOVES = {
    State.CALLED: {State.HINDERED, State.ROLLING, State.HELD},
    State.REQUESTED: {State.ROLLING, State.HELD},
    State.HINDERED: {State.CALLED, State.ROLLING, State.HELD},
    State.ROLLING: {State.ROLLING, State.HELD},
    State.HELD: {State.ROLLING, State.HELD},  # with other dice, or left at the brink
}


class Ending(StrEnum):
    """Why a prompt ended with no result."""

    CANCELLED = "cancelled"
    DISCARDED = "discarded"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"
    LEFT_PLAY = "left_play"
    UNDONE = "undone"
    EXEMPT = "exempt"
    MOOT = "moot"


@dataclass(frozen=True)
class PromptEnded(Fact):
    id = "play.prompt_ended"

    action: str  # its id
    ending: Ending
    hindrance: str = ""  # the id of the one that exempts them


@dataclass(frozen=True)
class Recallable(Fact):
    """What is needed to call a roll again, if the undo that dropped it is taken back."""

    id = "play.recallable"
    secret = Secret.STORYTELLER

    call: str
    action: str  # its id
    inputs: JsonValue
    audience: Audience
    story: Annotated[int, Between(1, 10_000)] | None
    shared: dict[str, RecordedThrow] = field(default_factory=dict)  # with the rest of its call


@dataclass(frozen=True)
class SetAside(Fact):
    """The heading of a held result that the Storyteller did not let stand."""

    id = "play.set_aside"


@dataclass(frozen=True)
class Allowed(Fact):
    """The Storyteller overruled a rule that forbade the action."""

    id = "play.allowed"


def move(prompt: Prompt, state: State) -> None:
    if prompt.pk and state not in MOVES[State(prompt.state)]:
        raise RuntimeError(f"A prompt that is {prompt.state} cannot become {state}.")
    if not prompt.pk and prompt.character.prompts.count() >= MAX_QUEUED:
        reason = _("%(name)s already has %(limit)s rolls waiting.")
        raise Refusal(reason % {"name": prompt.character, "limit": MAX_QUEUED})
    prompt.state, prompt.stage = state, prompt.stage + 1
    prompt.save()


def finish(
    seat: Seat,
    prompt: Prompt,
    happened: Sequence[Throw | Record],
    sheet: BaseSheet,
    *,
    aimed: bool = False,
) -> None:
    """End a prompt with its result."""
    character, has_waited = prompt.character, bool(prompt.pk)
    if has_waited:
        prompt.delete()
    topic = action_named(seat.system, prompt.action).topic
    details = replace(details_of(seat, prompt), topic=topic, aimed=aimed, called=bool(prompt.call))
    happened = [Allowed(), *happened] if prompt.allowed else happened
    # Someone who was played on after one end is not played on after a second.
    is_second_end = character.is_lost and holding.ends(character, sheet)
    columns = {"stays_with_player": False} if is_second_end else {}
    caller = seat.under(prompt.call) if prompt.call else seat
    entry = ledger.record(caller, character, happened, details, sheet, **columns)
    if has_waited and entry is None:
        _log_ending(seat, prompt, Ending.MOOT)
    stories.catch_up(seat, prompt)


def end(seat: Seat, prompt: Prompt, ending: Ending, hindrance: str = "") -> None:
    """End a prompt with no result."""
    if prompt.state == State.HELD:
        set_aside(seat, prompt.character, details_of(seat, prompt))
    prompt.delete()
    _log_ending(seat, prompt, ending, hindrance)
    stories.catch_up(seat, prompt)


def set_aside(seat: Seat, character: Character, details: EntryDetails | None = None) -> None:
    """Stop holding a result, and keep it in the log for the Storytellers alone."""
    trace = holding.release(character).trace
    details = replace(details or EntryDetails(), topic=TOPIC, audience=Audience.STORYTELLER)
    ledger.record(_under_own_key(seat), character, [SetAside(), *trace], details)


def details_of(seat: Seat, prompt: Prompt) -> EntryDetails:
    horror, story = records.load_horror(prompt.horror), stories.past_story(seat, prompt)
    return EntryDetails(TOPIC, prompt.audience, prompt.reason, prompt.entity, horror, story=story)


def _log_ending(seat: Seat, prompt: Prompt, ending: Ending, hindrance: str = "") -> None:
    details = details_of(seat, prompt)
    if details.audience != Audience.STORYTELLER:
        # Whoever would have seen the result, only its own player knew that it was waiting.
        details = replace(details, audience=Audience.PLAYER)
    ended = PromptEnded(prompt.action, ending, hindrance)
    happened: list[Fact] = [*requests.asked_for(seat, prompt), ended]
    if ending is Ending.UNDONE:
        audience = Audience(prompt.audience)
        shared = stored.load(dict[str, RecordedThrow], prompt.shared_throws)
        kept = Recallable(prompt.call, prompt.action, prompt.inputs, audience, prompt.story, shared)
        happened, details = [kept, *happened], replace(details, undo_key=seat.idempotency_key)
    ledger.record(_under_own_key(seat), prompt.character, happened, details)


def _under_own_key(seat: Seat) -> Seat:
    """A prompt's last line is never undone, so it must not share a key with others."""
    return seat.under(new_idempotency_key())
