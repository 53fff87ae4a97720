"""The Storyteller calls a roll, or gives an award, for several characters at once."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from campaign.bestiary.finding import improvised
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters import trace
from campaign.characters.models import Character
from campaign.characters.projection import ShownCharacter, ShownEntry, show_character, show_result
from campaign.play import prompts
from campaign.play.actions import action_named, build_action
from campaign.play.clock import approved
from campaign.play.views.actions import chosen_entity, filing_from
from campaign.play.views.prompts import roll_group
from sanity_rules.action import Encounter, name_of
from sanity_rules.errors import Illegal, RuleError
from sanity_rules.procedure import replay


@dataclass(frozen=True)
class Candidate:
    """One line of the call form."""

    shown: ShownCharacter
    exemptions: tuple[str, ...] = ()
    certain: ShownEntry | None = None  # what would happen before any die is rolled


@seated
@storyteller_only
def call_form(request: HttpRequest, seat: Seat) -> HttpResponse:
    entity, encounter, problem = chosen_entity(seat, request.GET), None, ""
    try:
        if entity is None and any(request.GET[n] for n in request.GET if n.startswith("rating.")):
            entity = improvised(seat.campaign, request.GET)
        if entity:
            encounter = build_action(seat.system, seat.system.encounter, request.GET, entity)
    except RuleError as error:
        problem = str(error)
    assert encounter is None or isinstance(encounter, Encounter)
    party = sorted((each for each in approved(seat) if each.is_in_play), key=lambda c: c.is_npc)
    return page(
        request,
        seat,
        "play/call.html",
        action=name_of(seat.system.encounter),
        entity=entity if request.GET.get("entity") else None,
        encounter=encounter,
        problem=problem,
        candidates=[_candidate(seat, character, encounter) for character in party],
    )


def _candidate(
    seat: Seat, character: Character, encounter: Encounter[Any, Any] | None
) -> Candidate:
    shown = show_character(seat, character)
    if encounter is None:
        return Candidate(shown)
    exemptions = encounter.exemptions(character.sheet, seat.table)
    offer = next(iter(encounter.offers(character.sheet, seat.table)), {})
    forced = replace(encounter, overruled=exemptions, **offer)
    so_far = replay(seat.system.resolve(forced, character.sheet, seat.table))
    return Candidate(shown, exemptions, show_result(seat, character, trace.records(so_far.trace)))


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
