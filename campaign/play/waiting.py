"""The open prompts, as one viewer may know them."""

from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from django.db.models import QuerySet

from campaign.campaigns.access import Seat
from campaign.characters import trace
from campaign.characters.models import Audience, Standing
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    ShownThrow,
    show_character,
    show_result,
)
from campaign.play.actions import AnyAction, action_of
from campaign.play.models import Prompt
from campaign.play.rolling import Rolling
from campaign.prepared import prepared
from sanity_rules.dice import Roll
from sanity_rules.errors import RuleError
from sanity_rules.procedure import Throw, drive


@dataclass(slots=True)
class ShownPrompt:
    seat: Seat
    id: int
    call: str
    stage: str
    action: str
    character: ShownCharacter
    result: ShownEntry  # the horror and the dice so far; the facts too, for the Storyteller
    # "queued" behind another, "open" to its player, with the "storyteller", or "held" for a word
    state: str = "open"
    offers: list[SimpleNamespace] = field(default_factory=list)
    typing: ShownThrow | None = None  # the roll for which this viewer may type real dice
    rulings: tuple[str, ...] = ()  # what the Storyteller may say in place of the dice
    ends: bool = False
    is_request: bool = False
    problem: str = ""
    heading: str = ""


def prompts_for(seat: Seat, prompt_id: int | None = None) -> list[Prompt]:
    """Those of the seat's characters, oldest first, whoever they are meant for."""
    prompts = seat.campaign.own(_prompts(seat.campaign.pk, seat.player_id, prompt_id))
    seat.campaign.own([prompt.character for prompt in prompts])
    return prompts


@prepared
def _prompts(campaign_id: int, player_id: int | None, pk: int | None) -> QuerySet[Prompt]:
    prompts = Prompt.objects.filter(campaign=campaign_id)
    if player_id is not None:
        prompts = prompts.filter(character__player=player_id)
    if pk is not None:
        prompts = prompts.filter(pk=pk)
    return prompts.select_related("character", "entity").order_by("pk")


def may_see(seat: Seat, prompt: Prompt) -> bool:
    return seat.is_storyteller or prompt.audience != Audience.STORYTELLER


def waiting(seat: Seat) -> list[ShownPrompt]:
    shown = []
    busy = set()
    for prompt in prompts_for(seat):
        if prompt.character.standing == Standing.RETIRED:
            continue
        is_queued = bool(prompt.call) and prompt.character_id in busy
        if prompt.call:
            busy.add(prompt.character_id)
        if may_see(seat, prompt):
            shown.append(_show(seat, prompt, is_queued))
    return shown


def _show(seat: Seat, prompt: Prompt, is_queued: bool) -> ShownPrompt:
    character = prompt.character
    result = show_result(seat, character, [], prompt.entity, prompt.horror)
    shown = ShownPrompt(
        seat,
        prompt.pk,
        prompt.call,
        prompt.stage,
        prompt.action,
        show_character(seat, character),
        result,
        is_request=prompt.is_request,
    )
    try:
        action = action_of(seat, prompt)
        shown.heading = action.heading()
        shown.rulings = tuple(action.rulings) if seat.is_storyteller else ()
        if is_queued:
            shown.state = "queued"
        elif prompt.started:
            _show_progress(seat, prompt, shown)
        else:
            _show_offers(seat, prompt, shown)
    except RuleError as error:
        shown.state, shown.problem = "storyteller", str(error) if seat.is_storyteller else ""
    return shown


def _show_offers(seat: Seat, prompt: Prompt, shown: ShownPrompt) -> None:
    offers = action_of(seat, prompt).offers(prompt.character.sheet, seat.table) or [{}]
    actions = [action_of(seat, prompt, **offer) for offer in offers]
    shown.offers = [
        SimpleNamespace(**{name: getattr(action, name) for name in action.choices})
        for action in actions
    ]
    rolls = [roll for action in actions if (roll := _first_roll(seat, prompt, action))]
    if rolls:
        shown.typing = typing_for(Rolling.of(seat, prompt, actions[0]), rolls[0])
        is_chosen = not rolls[0].step.shared and sum(r.step == rolls[0].step for r in rolls) > 1
        if shown.typing and is_chosen:
            shown.typing.count = 0  # The faces alone do not say which offer they answer.
        if seat.is_storyteller and prompt.storyteller_types and rolls[0].step.shared:
            shown.state = "storyteller"


def _first_roll(seat: Seat, prompt: Prompt, action: AnyAction) -> Roll[Any] | None:
    """The first roll that this viewer would make."""
    if seat.is_storyteller:
        return Rolling.of(seat, prompt, action).run().awaiting

    def skip_the_storytellers(roll: Roll[Any]) -> Throw | None:
        # Only a roll that comes before the player's is skipped: one shared by the group.
        return Throw(roll, (1,) * roll.count) if roll.step.shared else None

    procedure = seat.system.resolve(action, prompt.character.sheet, seat.table)
    return drive(procedure, skip_the_storytellers).awaiting


def _show_progress(seat: Seat, prompt: Prompt, shown: ShownPrompt) -> None:
    rolling = Rolling.of(seat, prompt, action_of(seat, prompt))
    resolution = rolling.run()
    roll = resolution.awaiting
    if roll is None:
        shown.state = "held"
    elif not (rolling.is_players(roll) and prompt.player_types):
        shown.state = "storyteller"
    # Until the Storyteller's word, a player is not told what a result would be.
    if seat.is_storyteller or shown.state == "open":
        records = trace.records(resolution.trace if seat.is_storyteller else resolution.throws)
        shown.result = show_result(seat, prompt.character, records, prompt.entity, prompt.horror)
        if roll:
            shown.typing = typing_for(rolling, roll)
        else:
            shown.ends = rolling.ends_character(resolution)


def typing_for(rolling: Rolling, roll: Roll[Any]) -> ShownThrow | None:
    """The roll as its field for real dice shows it, if this viewer may type them."""
    seat = rolling.seat
    if not (seat.is_storyteller or (seat.campaign.typed_dice and rolling.is_players(roll))):
        return None
    [throw] = show_result(seat, rolling.character, [trace.of_roll(roll)], rolling.entity).throws
    return throw
