"""The open prompts, as one viewer may know them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from campaign.campaigns.access import Seat
from campaign.characters import records
from campaign.characters.models import Audience, Standing
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    show_character,
    show_result,
)
from campaign.play.actions import action_named, action_of
from campaign.play.models import Prompt
from campaign.play.rolling import Rolling
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.words.refusals import explain
from campaign.words.translation import Text, label_in
from sanity_rules.action import AnyAction
from sanity_rules.dice import AnyRoll, RollRecord, Working
from sanity_rules.errors import RuleError
from sanity_rules.procedure import Fact, Throw, drive

RULINGS = {"pass": label_in("ruling", "Pass"), "fail": label_in("ruling", "Fail")}


@dataclass
class ShownPrompt:
    seat: Seat
    id: int
    call: str
    stage: str
    action: type[AnyAction]
    character: ShownCharacter
    result: ShownEntry  # the horror and the dice so far; the facts too, for the Storyteller
    # "queued" behind another, "open" to its player, with the "storyteller", or "held" for a word
    state: str = "open"
    offers: list[Offer] = field(default_factory=list)
    typing: RollRecord[Working] | None = None  # the roll for which this viewer may type real dice
    rulings: dict[str, Text] = field(
        default_factory=dict
    )  # what the Storyteller may say in place of the dice
    ends: bool = False
    is_request: bool = False
    problem: str = ""
    heading: str = ""
    types_then_chooses: bool = False  # the faces alone do not say which offer they answer

    @cached_property
    def words(self) -> PromptWords:
        asked = Asked(self.action, self.heading, self.offers, self.typing, self.character.viewed)
        return self.seat.presenter.prompt(asked)


def prompts_for(seat: Seat, prompt_id: int | None = None) -> list[Prompt]:
    """Those of the seat's characters, oldest first, whoever they are meant for."""
    prompts = seat.campaign.prompts.select_related("character", "entity").order_by("pk")
    if not seat.is_storyteller:
        prompts = prompts.filter(character__player=seat.member)
    found = list(prompts if prompt_id is None else prompts.filter(pk=prompt_id))
    for prompt in found:
        prompt.character.campaign = seat.campaign  # to avoid a query for each
    return found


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
    result = _show_result(seat, prompt, [])
    shown = ShownPrompt(
        seat,
        prompt.pk,
        prompt.call,
        prompt.stage,
        action_named(seat.system, prompt.action),
        show_character(seat, character),
        result,
        is_request=prompt.is_request,
    )
    try:
        action = action_of(seat, prompt)
        shown.heading = action.heading()
        shown.rulings = {name: RULINGS[name] for name in action.rulings if seat.is_storyteller}
        if is_queued:
            shown.state = "queued"
        elif prompt.started:
            _show_progress(seat, prompt, shown)
        else:
            _show_offers(seat, prompt, shown)
    except RuleError as error:
        shown.state, shown.problem = "storyteller", explain(error) if seat.is_storyteller else ""
    return shown


def _show_offers(seat: Seat, prompt: Prompt, shown: ShownPrompt) -> None:
    offers = action_of(seat, prompt).offers(prompt.character.sheet, seat.table) or [{}]
    actions = [action_of(seat, prompt, **offer) for offer in offers]
    shown.offers = [{name: getattr(each, name) for name in each.choices} for each in actions]
    rolls = [roll for action in actions if (roll := _first_roll(seat, prompt, action))]
    if rolls:
        shown.typing = typing_for(Rolling.of(seat, prompt, actions[0]), rolls[0])
        is_chosen = not rolls[0].step.shared and sum(r.step == rolls[0].step for r in rolls) > 1
        if shown.typing and is_chosen:
            shown.types_then_chooses = True
        if seat.is_storyteller and prompt.storyteller_types and rolls[0].step.shared:
            shown.state = "storyteller"


def _first_roll(seat: Seat, prompt: Prompt, action: AnyAction) -> AnyRoll | None:
    """The first roll that this viewer would make."""
    if seat.is_storyteller:
        return Rolling.of(seat, prompt, action).run().awaiting

    def skip_the_storytellers(roll: AnyRoll) -> Throw | None:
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
        trace = resolution.trace if seat.is_storyteller else resolution.throws
        shown.result = _show_result(seat, prompt, trace)
        if roll:
            shown.typing = typing_for(rolling, roll)
        else:
            shown.ends = rolling.ends_character(resolution)


def _show_result(seat: Seat, prompt: Prompt, trace: Iterable[Throw | Fact]) -> ShownEntry:
    horror = records.load_horror(prompt.horror)
    return show_result(seat, prompt.character, records.of(trace), prompt.entity, horror)


def typing_for(rolling: Rolling, roll: AnyRoll) -> RollRecord[Working] | None:
    """The roll as its field for real dice shows it, if this viewer may type them."""
    seat = rolling.seat
    if not (seat.is_storyteller or (seat.campaign.typed_dice and rolling.is_players(roll))):
        return None
    [throw] = show_result(seat, rolling.character, [roll.record()], rolling.entity).throws
    return throw
