"""A prompt's life: started or called, answered, perhaps held, then written to the ledger."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import ledger, records
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character, Standing
from campaign.play.actions import action_of
from campaign.play.models import Prompt
from campaign.play.rolling import Rolling, Tap
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction
from sanity_rules.bases import BaseSheet
from sanity_rules.errors import RuleError
from sanity_rules.procedure import Resolution

MAX_QUEUED = 50


def _new_prompt(
    seat: Seat, character: Character, action: AnyAction, details: EntryDetails
) -> Prompt:
    if action.in_play and not character.is_in_play:
        is_draft = character.standing == Standing.DRAFT
        why = _("%(name)s has not been approved.") if is_draft else _("%(name)s is out of play.")
        raise Refusal(why % {"name": character})
    return Prompt(
        campaign=seat.campaign,
        character=character,
        action=action.id,
        inputs=stored.dump(action),
        audience=details.audience,
        reason=details.reason,
        entity=details.entity,
        horror=details.horror and stored.dump(details.horror),
    )


def act(
    seat: Seat,
    character: Character,
    action: AnyAction,
    details: EntryDetails,
    faces: str = "",
    target: Character | None = None,
) -> None:
    """Start an action now. It leaves a prompt behind only if it has to wait for someone."""
    prompt = _new_prompt(seat, character, action, details)
    prompt.started, prompt.target = True, target
    prompt.needs_approval = action.needs_approval and not seat.is_storyteller
    _advance(seat, prompt, action, Tap(faces))


def call(
    seat: Seat,
    character: Character,
    action: AnyAction,
    details: EntryDetails,
    *,
    real_dice: bool = False,
) -> None:
    """Queue an action for a character's player to answer."""
    prompt = _new_prompt(seat, character, action, details)
    prompt.call, prompt.storyteller_types = seat.key, real_dice
    _save(prompt)
    _release(seat, character)


def answer(seat: Seat, prompt: Prompt, tap: Tap, offer: int = 0) -> None:
    """Take a prompt's next step, and every step after it that needs nobody."""
    was_shared = bool(prompt.shared_throws)
    _answer(seat, prompt, tap, offer)
    if prompt.shared_throws and not was_shared:
        # Those who have already chosen were waiting only for the group's roll.
        for other in seat.campaign.prompts.filter(call=prompt.call, started=True).order_by("pk"):
            if not other.throws:
                _answer(seat, other, Tap())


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
            raise Refusal(_("That choice is no longer open."))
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
        raise Refusal(_("That roll has not been made yet."))
    action = action_of(seat, prompt)
    _finish(seat, prompt, action, Rolling.of(seat, prompt, action).confirmed(spare=spare))
    _release(seat, prompt.character)


def overrule(seat: Seat, prompt: Prompt, ruling: str) -> None:
    """Settle a waiting roll by one of its action's `rulings`, in place of any dice."""
    fields = action_of(seat, prompt).rulings.get(ruling)
    if fields is None:
        raise Refusal(_("This roll cannot be settled that way."))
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
    queue = list(_called(prompt.character)[:2])
    if prompt.call and queue[:1] != [prompt]:
        raise Refusal(
            _("%(name)s has an earlier roll to finish first.") % {"name": prompt.character}
        )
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


def _finish(
    seat: Seat, prompt: Prompt, action: AnyAction, resolution: Resolution[BaseSheet]
) -> None:
    character = prompt.character
    target = prompt.target if prompt.target and prompt.target.is_in_play else None
    aimed = action.aimed(character.sheet, seat.table) if target else None
    details = EntryDetails(
        action.topic,
        prompt.audience,
        prompt.reason,
        prompt.entity,
        records.load_horror(prompt.horror),
        aimed=bool(aimed),
    )
    caller = seat.under(prompt.call) if prompt.call else seat
    ledger.record(caller, character, resolution.trace, details, resolution.result)
    if character.is_lost and not character.is_in_play:
        character.prompts.all().delete()
    elif prompt.pk:
        prompt.delete()
    if target and aimed:
        call(seat, target, aimed, ledger.details_for(seat, aimed))


def _save(prompt: Prompt) -> None:
    if not prompt.pk and prompt.character.prompts.count() >= MAX_QUEUED:
        reason = _("%(name)s already has %(limit)s rolls waiting.")
        raise Refusal(reason % {"name": prompt.character, "limit": MAX_QUEUED})
    prompt.save()


def _next_in_queue(character: Character) -> Prompt | None:
    if prompt := _called(character).first():
        prompt.campaign = character.campaign
    return prompt


def _called(character: Character) -> QuerySet[Prompt]:
    return character.prompts.exclude(call="").order_by("pk")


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
