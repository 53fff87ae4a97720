"""Starting, calling and answering prompts. A character's called rolls are made in order."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import holding, ledger
from campaign.characters.foes import get_foe, record_foe
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character, Standing
from campaign.characters.records import Record
from campaign.play import requests, transitions
from campaign.play.actions import action_of, with_answers
from campaign.play.models import Prompt, State
from campaign.play.rolling import Rolling, Tap
from campaign.play.transitions import Ending
from campaign.words.refusals import Refusal, explain
from sanity_rules.action import AnyAction
from sanity_rules.bases import BaseSheet
from sanity_rules.errors import Hindrance, RuleError
from sanity_rules.procedure import Resolution, Throw
from sanity_rules.targets import FoeStruck, Targeted, struck


def act(
    seat: Seat,
    character: Character,
    action: AnyAction,
    details: EntryDetails,
    faces: str = "",
    target: Character | None = None,
) -> None:
    """Start an action now. It leaves a prompt behind only if it has to wait for someone."""
    prompt = new_prompt(seat, character, action, details)
    prompt.target = target
    if hindrance := action.hindrance(character.sheet, seat.table):
        if not seat.is_storyteller:
            reason = _("%(why)s The Storyteller can overrule this.")
            raise Refusal(reason % {"why": explain(hindrance)})
        _await_word(seat, prompt, action, faces, State.HINDERED)
    elif action.needs_approval and not seat.is_storyteller:
        prompt.terms = requests.terms_now(seat, prompt, action)
        requests.refuse_repeat(prompt)
        _await_word(seat, prompt, action, faces, State.REQUESTED)
    elif action.answers_call and (called := _called(character).filter(action=action.id).first()):
        if called.state != State.CALLED:
            reason = _("%(name)s has already begun that roll.")
            raise Refusal(reason % {"name": character})
        _choose(called, action)
        advance(seat, called, Tap(faces))
        release(seat, character)
    else:
        rolling = Rolling.of(seat, prompt, action)
        resolution = rolling.run(Tap(faces))
        if faces.strip() and not (resolution.throws or resolution.awaiting):
            raise Refusal(_("This needs no roll, so your real dice would not count. Clear them."))
        changes_sheet = resolution.result not in (None, character.sheet)
        settle(seat, prompt, rolling, resolution)
        if changes_sheet:
            release(seat, character)  # A save that was called may no longer be needed.


def call(
    seat: Seat,
    character: Character,
    action: AnyAction,
    details: EntryDetails,
    *,
    real_dice: bool = False,
    shared: stored.Document | None = None,
) -> None:
    """Queue an action for a character's player to answer, with any throws `shared` already."""
    prompt = new_prompt(seat, character, action, details)
    prompt.shared_throws = shared or {}
    prompt.call, prompt.storyteller_types = seat.idempotency_key, real_dice
    transitions.move(prompt, State.HINDERED if _hindrance(seat, prompt) else State.CALLED)
    release(seat, character)


def answer(
    seat: Seat, prompt: Prompt, tap: Tap, offer: int = 0, form: QueryDict | None = None
) -> None:
    """Take a prompt's next step, and every step after it that needs nobody.

    The `form` may answer the action's own questions.
    """
    is_for_seat = seat.is_storyteller or prompt.player_types
    if not (prompt.state == State.CALLED or (prompt.state == State.ROLLING and is_for_seat)):
        return
    was_shared, behind = bool(prompt.shared_throws), take_turn(prompt)
    if seat.is_storyteller and not tap.faces.strip() and not tap.step:
        prompt.player_types = False  # rolling for someone means not waiting for them
    if prompt.state == State.ROLLING:
        advance(seat, prompt, tap)
    else:
        _begin(seat, prompt, tap, offer, form)
    if behind:
        release(seat, prompt.character)
    if prompt.shared_throws and not was_shared:
        _go_on_with_group(seat, prompt.call)


def roll_call(seat: Seat, call: str, action_id: str) -> None:
    """Roll for everyone on one card of a call, after any earlier rolls that they have queued.

    The Storyteller's own real dice are still waited for. Whoever a rule hinders is exempt.
    """
    group = seat.campaign.prompts.filter(call=call, action=action_id).order_by("pk")
    for last, character_id in list(group.values_list("pk", "character_id")):
        character = seat.campaign.characters.get(pk=character_id)
        previous = None
        with _or_leave_waiting():
            while (prompt := _next_in_queue(character)) and previous != prompt.pk <= last:
                previous = prompt.pk
                if prompt.pk == last and (hindrance := _hindrance(seat, prompt)):
                    transitions.end(seat, prompt, Ending.EXEMPT, hindrance.id)
                    release(seat, character)
                else:
                    answer(seat, prompt, Tap(for_player=True))


def dismiss(seat: Seat, prompt: Prompt, ending: Ending) -> None:
    """End a prompt with no result, and let its character's queue move up."""
    transitions.end(seat, prompt, ending)
    release(seat, prompt.character)


def dismiss_all(seat: Seat, character: Character, **signal: object) -> None:
    """Nothing waits for a character who has left play."""
    for prompt in character.prompts.order_by("pk"):
        transitions.end(seat, prompt, Ending.LEFT_PLAY)


def take_turn(prompt: Prompt) -> list[Prompt]:
    """Refuse a called roll that is not its character's next, and give the start of the rest."""
    queue = list(_called(prompt.character)[:2])
    if prompt.call and queue[:1] != [prompt]:
        raise Refusal(
            _("%(name)s has an earlier roll to finish first.") % {"name": prompt.character}
        )
    return [each for each in queue if each != prompt]


def advance(seat: Seat, prompt: Prompt, tap: Tap | None = None) -> None:
    """Go on with a roll whose choices are made, until it ends or waits for real dice."""
    rolling = Rolling.of(seat, prompt, action_of(seat, prompt))
    settle(seat, prompt, rolling, rolling.run(tap) if tap else rolling.go_on())


def settle(seat: Seat, prompt: Prompt, rolling: Rolling, resolution: Resolution[BaseSheet]) -> None:
    """Keep a roll that waits for dice, hold one that needs the Storyteller, or finish it."""
    _share(prompt, rolling)
    _keep_dice(prompt, rolling)
    if resolution.result is None:
        holding.refuse_if_held(seat, prompt.character)
        transitions.move(prompt, State.ROLLING)
    elif rolling.ends_character(resolution) or rolling.needs_confirming(resolution):
        holding.hold(seat, prompt.character, resolution.trace, resolution.result)
        transitions.move(prompt, State.HELD)
    else:
        finish(seat, prompt, rolling.action, list(resolution.trace), resolution.result)


def finish(
    seat: Seat, prompt: Prompt, action: AnyAction, happened: list[Throw | Record], sheet: BaseSheet
) -> None:
    """Write a result, wound any foe that it struck, and call on whoever it was aimed at."""
    target = prompt.target if prompt.target and prompt.target.is_in_play else None
    aimed = action.aimed(prompt.character.sheet, seat.table) if target else None
    is_cause = bool(aimed) or isinstance(action, Targeted)
    transitions.finish(seat, prompt, happened, sheet, aimed=is_cause)
    for fact in happened:
        if isinstance(fact, FoeStruck) and fact.wounds:
            foe = get_foe(seat, fact.foe.key)
            record_foe(seat, replace(foe, harm=struck(seat.system.foes, foe, fact.wounds)))
    if target and aimed:
        call(seat, target, aimed, ledger.details_for(seat, aimed))


def release(seat: Seat, character: Character) -> None:
    """Resolve the next waiting prompts, for as long as they need no dice and no choice."""
    while character.held_result is None:
        for prompt in _unblocked(character):
            if outcome := unaided(seat, prompt):
                _choose(prompt, outcome[0].action)
                settle(seat, prompt, *outcome)
                break
        else:
            return


def unaided(seat: Seat, prompt: Prompt) -> tuple[Rolling, Resolution[BaseSheet]] | None:
    """How a prompt ends on today's sheet, if it needs nothing more from anyone.

    That may be true of one that has begun: a knock-out cuts a rest short between its dice.
    """
    if prompt.state not in (State.CALLED, State.ROLLING):
        return None
    sheet, action = prompt.character.sheet, action_of(seat, prompt)
    if prompt.state == State.CALLED:
        offers = action.offers(sheet, seat.table)
        if len(offers) > 1 and not action.is_moot(sheet, seat.table):
            return None
        action = action_of(seat, prompt, **offers[0]) if offers else action
    rolling = Rolling.of(seat, prompt, action)
    try:
        resolution = rolling.run()
    except RuleError:
        return None  # The Storyteller's page shows why, and offers to cancel it.
    if resolution.awaiting or (resolution.throws and prompt.state == State.CALLED):
        return None
    return rolling, resolution


def require_in_play(character: Character, action: AnyAction) -> None:
    if action.in_play and not character.is_in_play:
        is_draft = character.standing == Standing.DRAFT
        why = _("%(name)s has not been approved.") if is_draft else _("%(name)s is out of play.")
        raise Refusal(why % {"name": character})


def new_prompt(
    seat: Seat, character: Character, action: AnyAction, details: EntryDetails
) -> Prompt:
    require_in_play(character, action)
    return Prompt(
        campaign=seat.campaign,
        character=character,
        action=action.id,
        inputs=stored.dump(action),
        audience=details.audience,
        reason=details.reason,
        story=details.story,
        entity=details.entity,
        horror=details.horror and stored.dump(details.horror),
    )


def _await_word(seat: Seat, prompt: Prompt, action: AnyAction, faces: str, state: State) -> None:
    """The server rolls nothing before the Storyteller's word, but typed faces are kept for it."""
    rolling = Rolling.of(seat, prompt, action)
    rolling.run(Tap(faces) if faces.strip() else None, once=True)  # refuses what cannot be done
    _keep_dice(prompt, rolling)
    transitions.move(prompt, state)


def _begin(seat: Seat, prompt: Prompt, tap: Tap, offer: int, form: QueryDict | None) -> None:
    if _hindrance(seat, prompt):
        transitions.move(prompt, State.HINDERED)
        return
    action = action_of(seat, prompt)
    offers = action.offers(prompt.character.sheet, seat.table)
    if seat.is_storyteller and (tap.faces.strip() or tap.step):
        plainest = action_of(seat, prompt, **offers[0]) if offers else action
        if _throw_for_group(seat, prompt, plainest, tap):
            return
    if offer >= len(offers):
        raise Refusal(_("That choice is no longer open."))
    action = with_answers(action_of(seat, prompt, **offers[offer]), form)
    _choose(prompt, action)
    rolling = Rolling.of(seat, prompt, action)
    settle(seat, prompt, rolling, rolling.run(replace(tap, for_player=not tap.step)))


def _hindrance(seat: Seat, prompt: Prompt) -> Hindrance | None:
    """The rule that forbids a roll that has not begun, unless the Storyteller has overruled it."""
    if prompt.allowed or prompt.state not in (State.CALLED, State.HINDERED):
        return None
    return action_of(seat, prompt).hindrance(prompt.character.sheet, seat.table)


def _choose(prompt: Prompt, action: AnyAction) -> None:
    prompt.inputs = stored.dump(action)


def _keep_dice(prompt: Prompt, rolling: Rolling) -> None:
    prompt.throws = rolling.throws
    prompt.player_types, prompt.storyteller_types = rolling.player_types, rolling.storyteller_types


def _next_in_queue(character: Character) -> Prompt | None:
    if prompt := _called(character).first():
        prompt.campaign = character.campaign
    return prompt


def _unblocked(character: Character) -> list[Prompt]:
    """The character's next called roll, and those that they began by themselves."""
    waiting = list(character.prompts.filter(~Q(call="") | Q(state=State.ROLLING)).order_by("pk"))
    first_called = next((each for each in waiting if each.call), None)
    found = [each for each in waiting if each is first_called or not each.call]
    for prompt in found:
        prompt.campaign = character.campaign
    return found


def _called(character: Character) -> QuerySet[Prompt]:
    return character.prompts.exclude(call="").order_by("pk")


@contextmanager
def _or_leave_waiting() -> Iterator[None]:
    """One character who cannot roll does not stop the rest. Their card says why."""
    with suppress(RuleError), transaction.atomic():
        yield


def _throw_for_group(seat: Seat, prompt: Prompt, action: AnyAction, tap: Tap) -> bool:
    """Take the Storyteller's faces for a roll that the group shares, leaving choices open."""
    first = Rolling.of(seat, prompt, action).run().awaiting
    if not (first and first.step.shared):
        return False
    rolling = Rolling.of(seat, prompt, action)
    rolling.run(tap, once=True)
    _share(prompt, rolling)
    return True


def _go_on_with_group(seat: Seat, call: str) -> None:
    """Those who have already chosen were waiting only for the group's roll."""
    for other in seat.campaign.prompts.filter(call=call, state=State.ROLLING).order_by("pk"):
        if not other.throws:
            with _or_leave_waiting():
                advance(seat, other)
                release(seat, other.character)


def _share(prompt: Prompt, rolling: Rolling) -> None:
    if prompt.call and rolling.shared != prompt.shared_throws:
        prompt.shared_throws = rolling.shared
        group = Prompt.objects.filter(campaign_id=prompt.campaign_id, call=prompt.call)
        group.update(shared_throws=rolling.shared)
