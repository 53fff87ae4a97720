"""The Storyteller calls a roll, or gives an award, for several characters at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404

from campaign.bestiary.finding import improvised
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import build, whole_number
from campaign.campaigns.pages import page
from campaign.characters import trace
from campaign.characters.ledger import filing_for
from campaign.characters.models import Character
from campaign.characters.projection import ShownCharacter, ShownEntry, show_character, show_result
from campaign.forecast import party, plan
from campaign.play import prompts
from campaign.play.actions import action_named, build_action
from campaign.play.clock import approved
from campaign.play.views.actions import chosen_entity, filing_from
from campaign.play.views.prompts import roll_group
from sanity_rules.action import Encounter, Kind, name_of
from sanity_rules.errors import Illegal, RuleError
from sanity_rules.procedure import replay
from sanity_rules.prospect import plainest


@dataclass(frozen=True)
class Candidate:
    """One line of the call form."""

    shown: ShownCharacter
    is_ticked: bool
    exemptions: tuple[str, ...] = ()
    certain: ShownEntry | None = None  # what would happen before any die is rolled
    choices: Sequence[party.Choice] = ()  # the odds, unless there is to be no roll


@seated
@storyteller_only
def call_form(request: HttpRequest, seat: Seat) -> HttpResponse:
    entity, encounter, problem = chosen_entity(seat, request.GET), None, ""
    try:
        if entity is None and any(request.GET[n] for n in request.GET if n.startswith("rating.")):
            entity = _being_improvised(seat, request.GET)
        if entity:
            encounter = build_action(seat.system, seat.system.encounter, request.GET, entity)
    except RuleError as error:
        problem = str(error)
    assert encounter is None or isinstance(encounter, Encounter)
    in_play = sorted((each for each in approved(seat) if each.is_in_play), key=lambda c: c.is_npc)
    candidates = [_candidate(seat, character, encounter, request.GET) for character in in_play]
    return page(
        request,
        seat,
        "play/call.html",
        action=name_of(seat.system.encounter),
        entity=entity if request.GET.get("entity") else None,
        encounter=encounter,
        problem=problem,
        candidates=candidates,
        together=party.together(seat.campaign, [c.choices for c in candidates if c.is_ticked]),
    )


def _being_improvised(seat: Seat, asked: QueryDict) -> Entity:
    """A rating has its odds before the horror has a name."""
    if asked.get("name", "").strip():
        return improvised(seat.campaign, asked)
    entity = Entity(campaign=seat.campaign, kind=Kind.SITUATION)
    entity.set_rating(build(seat.system.rating, asked, prefix="rating."))
    return entity


def _candidate(
    seat: Seat, character: Character, encounter: Encounter[Any, Any] | None, asked: QueryDict
) -> Candidate:
    shown = show_character(seat, character)
    is_ticked = bool(party.ticked([character], asked))
    if encounter is None:
        return Candidate(shown, is_ticked)
    exemptions = encounter.exemptions(character.sheet, seat.table)
    if exemptions:
        is_ticked = str(character.pk) in asked.getlist("forced")
        encounter = replace(encounter, overruled=exemptions)
    action = plainest(encounter, character.sheet, seat.table)
    so_far = replay(seat.system.resolve(action, character.sheet, seat.table))
    certain = show_result(seat, character, trace.records(so_far.trace))
    choices = party.choices(character, encounter) if is_ticked or not exemptions else ()
    return Candidate(shown, is_ticked, exemptions, certain, choices)


@changes
@storyteller_only
def call(request: HttpRequest, seat: Seat) -> str | None:
    form = request.POST
    entity = improvised(seat.campaign, form) if "improvised" in form else chosen_entity(seat, form)
    if entity:
        prompts.mark_met(seat, entity)
    call_group(seat, form, form.get("action", ""), entity)
    if "now" in form:
        roll_group(seat, seat.key)
    return seat.home if "done" in form else None


@changes
@storyteller_only
def call_planned(request: HttpRequest, seat: Seat, step_id: int) -> None:
    """Call a step of the story plan for everyone present. The log says who was exempt, and why."""
    step = get_object_or_404(plan.steps(seat.campaign), pk=step_id)
    if step.called:
        raise Illegal("That step has already been called.")
    present = party.present(seat.campaign)
    if not present:
        raise Illegal("Nobody is present to call it for.")
    if step.entity:
        prompts.mark_met(seat, step.entity)
    action = step.action(seat.system)
    for character in present:
        prompts.call(seat, character, action, filing_for(seat, action, step.entity))
    step.called = True
    step.save(update_fields=["called"])


def call_group(
    seat: Seat, form: QueryDict, name: str, entity: Entity | None = None, prefix: str = ""
) -> None:
    """Call for the ticked `characters`, and for those in `forced` whatever exempts them."""
    action = build_action(seat.system, action_named(seat.system, name), form, entity, prefix)
    filing = filing_from(seat, form, action, entity)
    forced = set(map(whole_number, form.getlist("forced")))
    ticked = forced | set(map(whole_number, form.getlist("characters")))
    called = [character for character in approved(seat) if character.pk in ticked]
    if not called:
        raise Illegal("Tick at least one character.")
    for character in called:
        own = action
        if isinstance(action, Encounter) and character.pk in forced:
            own = replace(action, overruled=action.exemptions(character.sheet, seat.table))
        prompts.call(seat, character, own, filing, real_dice="real_dice" in form)
