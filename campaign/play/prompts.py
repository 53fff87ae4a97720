"""A prompt's life: started or called, answered, perhaps held, then written to the ledger."""

from typing import Any

from django.db.models import QuerySet

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.ledger import Filing
from campaign.characters.models import Character, Standing
from campaign.play.actions import AnyAction, action_of
from campaign.play.models import Prompt
from campaign.play.rolling import Rolling, Tap
from campaign.prepared import prepared
from sanity_rules.action import name_of
from sanity_rules.errors import Illegal, RuleError
from sanity_rules.procedure import Resolution

MOST_QUEUED = 50


def _new_prompt(seat: Seat, character: Character, action: AnyAction, filing: Filing) -> Prompt:
    if action.in_play and not character.is_in_play:
        why = "has not been approved" if character.standing == Standing.DRAFT else "is out of play"
        raise Illegal(f"{character} {why}.")
    return Prompt(
        campaign=seat.campaign,
        character=character,
        action=name_of(type(action)),
        inputs=stored.dump(action),
        audience=filing.audience,
        reason=filing.reason,
        entity=filing.entity,
        horror=filing.horror,
    )


def act(
    seat: Seat,
    character: Character,
    action: AnyAction,
    filing: Filing,
    faces: str = "",
    target: Character | None = None,
) -> None:
    """Start an action now. It leaves a prompt behind only if it has to wait for someone."""
    prompt = _new_prompt(seat, character, action, filing)
    prompt.started, prompt.target = True, target
    prompt.needs_approval = action.needs_approval and not seat.is_storyteller
    _advance(seat, prompt, action, Tap(faces))


def call(
    seat: Seat,
    character: Character,
    action: AnyAction,
    filing: Filing,
    *,
    real_dice: bool = False,
) -> None:
    """Queue an action for a character's player to answer."""
    prompt = _new_prompt(seat, character, action, filing)
    prompt.call, prompt.storyteller_types = seat.key, real_dice
    _save(prompt)
    _release(seat, character)


def answer(seat: Seat, prompt: Prompt, tap: Tap, offer: int = 0) -> None:
    """Take a prompt's next step, and every step after it that needs nobody."""
    was_shared = bool(prompt.shared_throws)
    _answer(seat, prompt, tap, offer)
    if prompt.shared_throws and not was_shared:
        # Those who have already chosen were waiting only for the group's roll.
        for other in seat.campaign.own(_chosen(seat.campaign.pk, prompt.call)):
            if not other.throws:
                _answer(seat, other, Tap())


@prepared
def _chosen(campaign_id: int, call: str) -> QuerySet[Prompt]:
    return Prompt.objects.filter(campaign=campaign_id, call=call, started=True).order_by("pk")


def _answer(seat: Seat, prompt: Prompt, tap: Tap, offer: int = 0) -> None:
    behind = _take_turn(prompt)
    action = action_of(seat, prompt)
    if seat.is_storyteller and not tap.faces.strip():
        prompt.player_types = False  # rolling for someone means not waiting for them
    if not prompt.started:
        offers = action.offers(prompt.character.sheet, seat.table)
        if seat.is_storyteller and tap.faces.strip():
            plainest = action_of(seat, prompt, **offers[0]) if offers else action
            if _throw_for_group(seat, prompt, plainest, tap):
                return
        if offer >= len(offers):
            raise Illegal("That choice is no longer open.")
        action = action_of(seat, prompt, **offers[offer])
        prompt.inputs, prompt.started = stored.dump(action), True
    _advance(seat, prompt, action, tap)
    if behind:
        _release(seat, prompt.character)


def roll_call(seat: Seat, call: str) -> None:
    """Roll for everyone in a call, after any earlier rolls that they have queued."""
    group = seat.campaign.prompts.filter(call=call).order_by("pk")
    for last, character_id in list(group.values_list("pk", "character_id")):
        character = seat.campaign.characters.get(pk=character_id)
        previous = None
        while (prompt := _next_in_queue(character)) and prompt.pk <= last:
            if prompt.pk == previous:
                break  # It is held, or waits for real dice.
            previous = prompt.pk
            answer(seat, prompt, Tap())


def confirm(seat: Seat, prompt: Prompt, *, spare: bool = False) -> None:
    """Give the Storyteller's word on a held result."""
    if not prompt.started:
        raise Illegal("That roll has not been made yet.")
    action = action_of(seat, prompt)
    _finish(seat, prompt, action, Rolling.of(seat, prompt, action).confirmed(spare=spare))
    _release(seat, prompt.character)


def overrule(seat: Seat, prompt: Prompt, ruling: str) -> None:
    """Settle a waiting roll by one of its action's `rulings`, in place of any dice."""
    fields = action_of(seat, prompt).rulings.get(ruling)
    if fields is None:
        raise Illegal("This roll cannot be settled that way.")
    behind = _take_turn(prompt)
    action = action_of(seat, prompt, **fields)
    prompt.inputs, prompt.started, prompt.throws = stored.dump(action), True, []
    _advance(seat, prompt, action, None)
    if behind:
        _release(seat, prompt.character)


def take_back_dice(prompt: Prompt) -> None:
    """Let the Storyteller roll or type the last dice of a held result again."""
    prompt.throws, prompt.shared_throws = prompt.throws[:-1], {}
    prompt.save(update_fields=["throws", "shared_throws"])


def cancel(seat: Seat, prompt: Prompt) -> None:
    prompt.delete()
    _release(seat, prompt.character)


def _take_turn(prompt: Prompt) -> list[Prompt]:
    """Refuse a called roll that is not its character's next, and give the start of the rest."""
    queue = _first_two_called(prompt.character_id)
    if prompt.call and queue[:1] != [prompt]:
        raise Illegal(f"{prompt.character} has an earlier roll to finish first.")
    return [each for each in queue if each != prompt]


def _advance(seat: Seat, prompt: Prompt, action: AnyAction, tap: Tap | None) -> None:
    rolling = Rolling.of(seat, prompt, action)
    resolution = rolling.run(tap)
    _share(prompt, rolling)
    if resolution.awaiting or prompt.needs_approval or rolling.ends_character(resolution):
        prompt.throws = rolling.throws
        prompt.player_types = rolling.player_types
        prompt.storyteller_types = rolling.storyteller_types
        _save(prompt)
    else:
        _finish(seat, prompt, action, resolution)


def _finish(seat: Seat, prompt: Prompt, action: AnyAction, resolution: Resolution[Any]) -> None:
    character = prompt.character
    target = prompt.target if prompt.target and prompt.target.is_in_play else None
    aimed = action.aimed(character.sheet, seat.table) if target else None
    filing = Filing(
        action.topic,
        prompt.audience,
        prompt.reason,
        prompt.entity,
        prompt.horror,
        aimed=bool(aimed),
    )
    caller = seat.under(prompt.call) if prompt.call else seat
    ledger.record(caller, character, resolution.trace, filing, resolution.result)
    if character.is_lost and not character.is_in_play:
        character.prompts.all().delete()
    elif prompt.pk:
        prompt.delete()
    if target and aimed:
        call(seat, target, aimed, ledger.filing_for(seat, aimed))


def _save(prompt: Prompt) -> None:
    if not prompt.pk and prompt.character.prompts.count() >= MOST_QUEUED:
        raise Illegal(f"{prompt.character} already has {MOST_QUEUED} rolls waiting.")
    prompt.save()


def _next_in_queue(character: Character) -> Prompt | None:
    for prompt in character.campaign.own(_first_two_called(character.pk)):
        prompt.character = character
        return prompt
    return None


@prepared
def _first_two_called(character_id: int) -> QuerySet[Prompt]:
    return Prompt.objects.filter(character=character_id).exclude(call="").order_by("pk")[:2]


def _release(seat: Seat, character: Character) -> None:
    """Resolve the next queued prompts, for as long as they need no dice and no choice."""
    while (prompt := _next_in_queue(character)) and not prompt.started:
        action = action_of(seat, prompt)
        offers = action.offers(character.sheet, seat.table)
        if len(offers) > 1 and not action.is_moot(character.sheet, seat.table):
            return
        action = action_of(seat, prompt, **offers[0]) if offers else action
        try:
            resolution = Rolling.of(seat, prompt, action).run()
        except RuleError:
            return  # The Storyteller's page shows why, and offers to cancel it.
        if resolution.awaiting or resolution.throws:
            return
        prompt.inputs, prompt.started = stored.dump(action), True
        _advance(seat, prompt, action, None)


def _throw_for_group(seat: Seat, prompt: Prompt, action: AnyAction, tap: Tap) -> bool:
    """Take the Storyteller's faces for a roll that the group shares, leaving choices open."""
    first = Rolling.of(seat, prompt, action).run().awaiting
    if not (first and first.step.shared):
        return False
    rolling = Rolling.of(seat, prompt, action)
    rolling.run(tap, once=True)
    _share(prompt, rolling)
    return True


def _share(prompt: Prompt, rolling: Rolling) -> None:
    if prompt.call and rolling.shared != prompt.shared_throws:
        prompt.shared_throws = rolling.shared
        group = Prompt.objects.filter(campaign_id=prompt.campaign_id, call=prompt.call)
        group.update(shared_throws=rolling.shared)
