"""The form that calls a roll, with who is exempt and each character's odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from markupsafe import Markup

from campaign.bestiary.improvising import improvised
from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.inputs import build, whole_number
from campaign.campaigns.pages import page
from campaign.characters import records
from campaign.characters.models import Character
from campaign.characters.projection import ShownCharacter, ShownEntry, show_character, show_result
from campaign.forecast import party, plan
from campaign.forecast.models import PlannedStep
from campaign.play.actions import build_action
from campaign.play.forms import chosen_entity
from campaign.play.roll_orders import in_play
from campaign.words.joining import listed, semicolon
from campaign.words.refusals import explain
from sanity_rules.action import AnyEncounter, Encounter, Kind
from sanity_rules.errors import RuleError
from sanity_rules.odds.encounter import plainest
from sanity_rules.procedure import replay


@dataclass(frozen=True)
class Candidate:
    """One line of the call form."""

    shown: ShownCharacter
    is_ticked: bool
    exemptions: tuple[str, ...] = ()
    certain: ShownEntry | None = None  # what would happen before any die is rolled
    choices: Sequence[party.Choice] = ()  # the odds, unless there is to be no roll

    @property
    def why_exempt(self) -> Markup:
        return listed(map(self.shown.seat.presenter.exemption, self.exemptions), semicolon())


@seated
@storyteller_only
def call_form(request: HttpRequest, seat: Seat) -> HttpResponse:
    if "step" in request.GET and "entity" not in request.GET:
        horrors = plan.steps(seat.campaign).exclude(entity=None)
        step = get_object_or_404(horrors, pk=whole_number(request.GET["step"]))
        return redirect(form_for_step(seat, step))
    entity, encounter, problem = chosen_entity(seat, request.GET), None, ""
    is_improvised = entity is None
    try:
        if is_improvised and any(request.GET[n] for n in request.GET if n.startswith("rating.")):
            entity = _being_improvised(seat, request.GET)
        if entity:
            encounter = build_action(seat.system, seat.system.encounter, request.GET, entity)
    except RuleError as error:
        problem = explain(error)
    assert encounter is None or isinstance(encounter, Encounter)
    candidates = [_candidate(seat, each, encounter, request.GET) for each in in_play(seat)]
    return page(
        request,
        seat,
        "play/call.html",
        action=seat.system.encounter.id,
        entity=entity if request.GET.get("entity") else None,
        encounter=encounter,
        problem=problem,
        rerated=plan.rerated_steps(seat.campaign, entity) if is_improvised and entity else 0,
        candidates=candidates,
        party=[each.shown for each in candidates],
        asked=request.GET,
        together=party.together(seat.campaign, [c.choices for c in candidates if c.is_ticked]),
    )


def form_for_step(seat: Seat, step: PlannedStep) -> str:
    """The call form's address, filled in as a horror was planned."""
    assert step.entity
    ticks = {
        "characters": list(step.characters.values_list("pk", flat=True)),
        "forced": list(step.forced.values_list("pk", flat=True)),
    }
    asked = {name: "true" if value is True else value for name, value in step.inputs.items()}
    asked |= {"entity": step.entity.pk, "step": step.pk, "audience": step.audience, **ticks}
    # A tome or a spell is usually for one character, so by default nobody is ticked for it.
    if any(ticks.values()) or step.entity.kind in (Kind.TOME, Kind.SPELL):
        asked["ticked"] = "true"
    query = urlencode({name: value for name, value in asked.items() if value}, doseq=True)
    return f"{seat.url('play:call_form')}?{query}"


def _being_improvised(seat: Seat, asked: QueryDict) -> Entity:
    """A rating has its odds before the horror has a name."""
    if asked.get("name", "").strip():
        return improvised(seat.campaign, asked)
    entity = Entity(campaign=seat.campaign, kind=Kind.SITUATION)
    entity.set_rating(build(seat.system.rating, asked, prefix="rating."))
    return entity


def _candidate(
    seat: Seat, character: Character, encounter: AnyEncounter | None, asked: QueryDict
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
    certain = show_result(seat, character, records.of(so_far.trace))
    choices = party.choices(character, encounter) if is_ticked or not exemptions else ()
    return Candidate(shown, is_ticked, exemptions, certain, choices)
